import { Dice } from "#islands/kit/dice/Die.tsx";
import type { Game } from "#rules/six-hours/game.ts";
import { SPOTS } from "#rules/six-hours/spots.ts";
import { Mask } from "../../character/Mask.tsx";
import styles from "./PracticeReserves.module.css";

/** The hero's and the Rival's masks and reserves. */
export const PracticeReserves = ({ game }: { game: Game }) => (
  <div class={styles.root}>
    <div>
      <Mask name={game.hero.mask} />
      <div>
        <p class="eyebrow" aria-hidden="true">
          Your reserve
        </p>
        <Dice label="Your reserve" faces={game.reserve} sorted spot={SPOTS.reserve} />
      </div>
    </div>
    <div>
      <Mask name="The Rival" unknown={!game.rival} />
      <div>
        <p class="eyebrow" aria-hidden="true">
          The Rival’s
        </p>
        <Dice
          label="The Rival's reserve"
          faces={game.rivalReserve}
          sorted
          rival
          spot={SPOTS.rival}
        />
      </div>
    </div>
    {game.heldDangers.length > 0 && (
      <p class="quiet" dir="auto">{`Held back: ${game.heldDangers.join("; ")}`}</p>
    )}
  </div>
);

import { DiceHeap } from "#islands/kit/dice/DiceHeap.tsx";
import { Token, TokenGroup } from "#islands/kit/Token.tsx";
import { range } from "#rules/dice.ts";
import { FEWEST_PLAYERS, MOST_PLAYERS, startingKitty } from "#rules/midnight-and-sea/tables.ts";
import type { SetupAdapter } from "#state/midnight-and-sea/setup/adapter.ts";
import { resized } from "#state/midnight-and-sea/setup/seats.ts";
import { Scenery } from "../Scenery.tsx";
import styles from "./PlayerCount.module.css";

/** How many are playing, and the kitty that they make. */
export const PlayerCount = ({ setup }: { setup: SetupAdapter }) => (
  <div class={styles.root} data-world="midnight" data-theme="dark">
    <Scenery side="midnight" />
    <TokenGroup legend="How many are playing?">
      {range(FEWEST_PLAYERS, MOST_PLAYERS).map((size) => (
        <Token
          label={`${size} players`}
          pressed={size === setup.value.seats.length}
          onClick={() => setup.update((latest) => resized(latest, size))}
        >
          {size}
        </Token>
      ))}
    </TokenGroup>
    <DiceHeap
      label="Dice in the kitty:"
      count={startingKitty(setup.value.seats.length, setup.value.shorterNight)}
      most={startingKitty(MOST_PLAYERS)}
    />
  </div>
);

import { Dice } from "#islands/kit/dice/Die.tsx";
import type { Game } from "#rules/six-hours/game.ts";
import { SPOTS } from "#rules/six-hours/spots.ts";
import styles from "./Reserves.module.css";

/** How many dice of a reserve fit in the bar. The sheet shows them all. */
const PLACES = 4;

/** Both reserves, small enough for the bar. */
export const Reserves = ({ game }: { game: Game }) => (
  <span class={styles.root}>
    <Dice label="Your reserve" sorted places={PLACES} faces={game.reserve} spot={SPOTS.reserve} />
    <span aria-hidden="true">v.</span>
    <Dice
      label="The Rival's reserve"
      sorted
      places={PLACES}
      faces={game.rivalReserve}
      spot={SPOTS.rival}
      rival
    />
  </span>
);

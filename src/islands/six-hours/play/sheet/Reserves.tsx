import { Die } from "#islands/kit/dice/Die.tsx";
import { highestFirst, type Face } from "#rules/dice.ts";
import type { Game } from "#rules/six-hours/game.ts";
import { SPOTS } from "#rules/six-hours/spots.ts";
import dieStyles from "#islands/kit/dice/Die.module.css";
import styles from "./Reserves.module.css";

/** Past this many, the bar shows the best dice and counts the rest. The sheet shows them all. */
const ROOM = 5;

function Reserve({ dice, spot, rival }: { dice: Face[]; spot: string; rival?: boolean }) {
  const sorted = highestFirst(dice);
  const shown = sorted.length > ROOM + 1 ? sorted.slice(0, ROOM) : sorted;
  const label = `${rival ? "The Rival's" : "Your"} reserve: ${sorted.join(" ") || "empty"}`;
  return (
    <span class={dieStyles.dice} data-part="dice" role="img" aria-label={label} data-spot={spot}>
      {shown.map((face) => (
        <Die face={face} rival={rival} />
      ))}
      {!dice.length && (
        <span class={`${dieStyles.root} ${dieStyles.vacant}`} data-part="die empty-die" />
      )}
      {shown.length < dice.length && <b>{`+${dice.length - shown.length}`}</b>}
    </span>
  );
}

/** Both reserves, small enough for the bar. */
export const Reserves = ({ game }: { game: Game }) => (
  <span class={styles.root}>
    <Reserve dice={game.reserve} spot={SPOTS.reserve} />
    <span aria-hidden="true">v.</span>
    <Reserve dice={game.rivalReserve} spot={SPOTS.rival} rival />
  </span>
);

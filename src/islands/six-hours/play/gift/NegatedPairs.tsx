import { Die, EmptyDie } from "#islands/kit/dice/Die.tsx";
import { ranked } from "#rules/dice.ts";
import { faceOn } from "#rules/six-hours/core.ts";
import { planOf, standingIn } from "#rules/six-hours/moves/gift.ts";
import { namesOf } from "#rules/six-hours/names.ts";
import { SPOTS } from "#rules/six-hours/spots.ts";
import type { DeskProps } from "../props.ts";
import styles from "./NegatedPairs.module.css";

/** Each of the Rival's dice, with the die of the hero's that negates it. */
export function NegatedPairs({
  desk: { game },
  onTap,
}: DeskProps & { onTap(rival: number): void }) {
  const plan = planOf(game);
  const standing = standingIn(plan);
  const rivalName = namesOf(game).rival.name;
  const legend = standing
    ? `${standing} of ${rivalName}'s dice still ${standing > 1 ? "stand" : "stands"}`
    : `You negate all ${rivalName}'s dice`;
  return (
    <fieldset class={styles.root} data-part="gift-pairs">
      <legend class="eyebrow">{legend}</legend>
      {ranked(game.rivalReserve).map((rival) => {
        const theirs = game.rivalReserve[rival] ?? 1;
        const yours = faceOn(game.reserve, plan.negating[rival]);
        return (
          <button
            type="button"
            aria-label={`Rival's ${theirs}, ${yours ? `negated by your ${yours}` : "stands"}`}
            onClick={() => onTap(rival)}
          >
            <Die face={theirs} rival />
            <span data-spot={SPOTS.negating(rival)}>
              {yours ? <Die face={yours} /> : <EmptyDie />}
            </span>
          </button>
        );
      })}
    </fieldset>
  );
}

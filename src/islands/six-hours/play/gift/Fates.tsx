import type { ComponentChildren } from "preact";
import { Die, EmptyDie } from "#islands/kit/dice/Die.tsx";
import type { Cast } from "#rules/six-hours/cast.ts";
import { faceOn, type GameCore } from "#rules/six-hours/core.ts";
import { fatesOf } from "#rules/six-hours/ending.ts";
import { planOf } from "#rules/six-hours/moves/gift.ts";
import { namesOf } from "#rules/six-hours/names.ts";
import { SPOTS } from "#rules/six-hours/spots.ts";
import { Mask } from "../../character/Mask.tsx";
import styles from "./Fates.module.css";

interface Props {
  core: GameCore;
  /** Without it, the fates are only shown. */
  onTap?(outcome: number): void;
  /** What to show under the fates of each of the three parts. */
  below?(whose: keyof Cast): ComponentChildren;
}

/** The seven outcomes, as people and what becomes of them. A Lover who is the Rival appears once. */
export function Fates({ core, onTap, below }: Props) {
  const names = namesOf(core);
  const fates = fatesOf(core);
  const { outcomes } = planOf(core);
  const personOf = (whose: keyof Cast) =>
    whose === "rival" && core.rival?.isLover ? "lover" : whose;
  // While dice are spent, the scheme comes first, because it decides who wins.
  const parts: (keyof Cast)[] = onTap ? ["rival", "hero", "lover"] : ["hero", "rival", "lover"];
  const people = [...new Set(parts.map(personOf))];
  const Row = onTap ? "button" : "div";
  return (
    <div class={styles.root}>
      {people.map((whose) => (
        <div class={styles.person}>
          <div class={styles.who}>
            <Mask name={core[whose]?.mask || names[whose].name} unknown={!core[whose]} />
            <p dir="auto">{names[whose].Name}</p>
          </div>
          <div class={styles.list}>
            {fates.map(({ outcome, won, text, words, ...fate }) => {
              const face = faceOn(core.reserve, outcomes[outcome]);
              return (
                personOf(fate.whose) === whose && (
                  <Row
                    class={styles.fate}
                    data-won={won || undefined}
                    {...(onTap && { type: "button", onClick: () => onTap(outcome) })}
                  >
                    <span data-spot={SPOTS.outcome(outcome)}>
                      {face ? <Die face={face} /> : onTap && <EmptyDie />}
                    </span>
                    <span class={styles.fateWords}>
                      <span class="sr-only">{names[whose].Name}</span>{" "}
                      <span class={styles.fateText}>{text}</span>{" "}
                      {words && <small dir="auto">{words}</small>}
                      <span class="sr-only">
                        {`, ${won ? "won" : "lost"}${face ? ` with a ${face}` : ""}`}
                      </span>
                    </span>
                  </Row>
                )
              );
            })}
          </div>
          {below && (
            <div class={styles.below}>
              {parts.filter((part) => personOf(part) === whose).map(below)}
            </div>
          )}
        </div>
      ))}
    </div>
  );
}

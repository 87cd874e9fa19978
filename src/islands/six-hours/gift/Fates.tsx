import { fatesOf } from "../../../rules/six-hours/ending.ts";
import { planOf } from "../../../rules/six-hours/gift-moves.ts";
import { SPOTS } from "../../../rules/six-hours/spots.ts";
import { faceOn, type Table } from "../../../rules/six-hours/table.ts";
import { voices } from "../../../rules/six-hours/voice.ts";
import { Die } from "../../common/kit/Die.tsx";
import { Mask } from "../Mask.tsx";
import "./Fates.css";

interface Props {
  table: Table;
  /** Without it, the fates are only shown. */
  onTap?(outcome: number): void;
}

/** The seven outcomes, as three people and what becomes of them. */
export function Fates({ table, onTap }: Props) {
  const names = voices(table);
  const people = { ...table, rival: table.rival?.isLover ? table.lover : table.rival };
  const fates = fatesOf(table);
  const { outcomes } = planOf(table);
  const Row = onTap ? "button" : "div";
  return (
    <div class="fates">
      {(["hero", "rival", "lover"] as const).map((whose) => (
        <div class="fates-person">
          <div class="fates-who">
            <Mask name={people[whose]?.mask || names[whose].name} veiled={!people[whose]} />
            <p dir="auto">{names[whose].Name}</p>
          </div>
          <div class="fates-list">
            {fates.map(({ outcome, won, text, words, ...fate }) => {
              const face = faceOn(table.reserve, outcomes[outcome]);
              return (
                fate.whose === whose && (
                  <Row
                    class="fate"
                    data-won={won || undefined}
                    {...(onTap && { type: "button", onClick: () => onTap(outcome) })}
                  >
                    <span data-spot={SPOTS.outcome(outcome)}>
                      {face ? <Die face={face} /> : <span class="die die-vacant" />}
                    </span>
                    <span class="fate-words">
                      <span class="sr-only">{names[whose].Name}</span>{" "}
                      <span class="fate-text">{text}</span>{" "}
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
        </div>
      ))}
    </div>
  );
}

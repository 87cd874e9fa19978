import { useState } from "preact/hooks";
import { ranked } from "../../rules/dice.ts";
import { inHand, outcomesWon, planOf, type GiftMove } from "../../rules/six-hours/gift-moves.ts";
import { giftNeeds, OUTCOMES } from "../../rules/six-hours/gift.ts";
import { faceOn, type Table } from "../../rules/six-hours/table.ts";
import { named } from "../../rules/six-hours/voice.ts";
import { capital } from "../../rules/words.ts";
import type { Desk } from "../../state/desk.ts";
import { Die } from "../common/Die.tsx";
import { Group } from "../common/Fields.tsx";
import { MoveButton } from "../common/MoveButton.tsx";
import { DieButton, Place } from "../common/Place.tsx";
import { useActing } from "../common/Refused.tsx";

/** A Lover who is the Rival chooses the scheme, not themselves. */
const lostAs = (lost: string, { rival }: Table) =>
  lost === "the Rival" && rival?.isLover ? "the scheme" : lost;

export function GiftBoard({ desk }: { desk: Desk<Table, GiftMove> }) {
  const table = desk.game;
  const [chosen, pick] = useState<number | null>(null);
  const [negating, claiming] = [useActing(desk), useActing(desk)];
  const plan = planOf(table);
  const hand = inHand(table);
  const won = outcomesWon(table);
  const needs = giftNeeds(table.switches);
  const picked = hand.find((die) => die === chosen) ?? null;
  const cheapestWinner = hand.findLast((die) => (table.reserve[die] ?? 0) >= needs) ?? null;

  function claim(outcome: number) {
    const die = picked ?? (plan.outcomes[outcome] === null ? cheapestWinner : null);
    if (die === null && plan.outcomes[outcome] === null)
      claiming.refuse({
        reason: `No die of ${needs} or more is left. Tap an outcome to take its die back.`,
      });
    else if (claiming.act({ type: "claim", outcome, die }).ok) pick(null);
  }

  return (
    <>
      <Group
        legend={named(
          "Negation: the Rival's dice above, yours below. Tap a pair to change it.",
          table,
        )}
      >
        {ranked(table.rivalReserve).map((rival) => {
          const [theirs = 1, yours] = [
            table.rivalReserve[rival],
            faceOn(table.reserve, plan.negating[rival]),
          ];
          return (
            <button
              type="button"
              class="pair"
              aria-label={`Rival's ${theirs}, ${yours ? `negated by your ${yours}` : "stands"}`}
              onClick={() => negating.act({ type: "negate", rival, die: picked }).ok && pick(null)}
            >
              <span class="rival">
                <Die face={theirs} />
              </span>
              {yours ? <Die face={yours} /> : <span class="die vacant" />}
              <small>{yours ? "negated" : "stands"}</small>
            </button>
          );
        })}
        <MoveButton desk={desk} class="plain" move={{ type: "negate-best" }}>
          Start over from the best pairs
        </MoveButton>
        {negating.refusal}
      </Group>
      <Group legend={hand.length ? "Still in your hand" : "Your hand is empty."}>
        {hand.map((die) => (
          <DieButton
            key={die}
            face={table.reserve[die] ?? 1}
            label="Your die"
            picked={picked === die}
            onClick={() => pick(picked === die ? null : die)}
          />
        ))}
      </Group>
      <Group legend={`Outcomes: each needs a ${needs} or more. Tap one to spend a die on it.`}>
        <div class="pairs tight">
          {OUTCOMES.map((outcome, place) => (
            <Place
              face={faceOn(table.reserve, plan.outcomes[place])}
              verdict={won[place] ? "good" : "bad"}
              onClick={() => claim(place)}
            >
              <b>{capital(named(outcome.stake, table))}</b>
              <small>
                {named(
                  won[place] ? `won: ${outcome.won}` : `lost: ${lostAs(outcome.lost, table)}`,
                  table,
                )}
              </small>
            </Place>
          ))}
        </div>
        {claiming.refusal}
      </Group>
    </>
  );
}

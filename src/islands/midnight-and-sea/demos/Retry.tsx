import { useState } from "preact/hooks";
import { useDemoDesk } from "#islands/demo/use-demo-desk.ts";
import { Dice } from "#islands/kit/dice/Die.tsx";
import type { Face } from "#rules/dice.ts";
import { SPOT } from "#rules/midnight-and-sea/events.ts";
import { playerAt, type Game } from "#rules/midnight-and-sea/game.ts";
import { play, type Move } from "#rules/midnight-and-sea/play.ts";
import { capitalize } from "#rules/words.ts";
import { rollDice } from "#state/random.ts";
import { after, ANGRY, DESPERATE, FAILED_LEAP, roll, SCARED, WREN } from "./parts/demo-games.ts";
import { LabelledDice, PlayerEntryRow } from "./parts/LabelledDice.tsx";
import { describeRoll, type DemoOutcome } from "./parts/outcome.ts";
import { DemoRow, WorldDemo } from "./parts/WorldDemo.tsx";

/** The faces that each slot will roll when it is tried. */
type FacesBySlot = Record<number, Face[]>;
const INITIAL_FACES: FacesBySlot = { [ANGRY]: [5, 2], [DESPERATE]: [3] };

const retry = (slot: number, facesBySlot: FacesBySlot): Move[] => [
  { type: "retry", slot },
  { type: "impose", item: slot === ANGRY ? "Gang Leader" : "Cultist" },
  roll(facesBySlot[slot] ?? []),
];

function outcomeOf(game: Game): DemoOutcome {
  const { entry, won, headline, tone } = describeRoll(game);
  const liability = playerAt(game, WREN).sheet.liabilities.at(-1);
  if (!liability)
    return { headline: "The stake still stands.", note: "She has two Reactions left to risk." };
  const result = won ? `She ${entry}, and gets out.` : `“${capitalize(entry)}” burns as well.`;
  const note = `${result} For the retry, Osei sets the ${liability.item} on her: a Liability worth ${liability.value}.`;
  return { headline, note, tone };
}
const STATIC_OUTCOME = outcomeOf(after(FAILED_LEAP, ...retry(ANGRY, INITIAL_FACES)));

export function Retry() {
  const desk = useDemoDesk("midnight-and-sea", play, FAILED_LEAP);
  const [facesBySlot, setFacesBySlot] = useState(INITIAL_FACES);
  const { game } = desk;
  const { faces, stake, won, emphasis } = describeRoll(game);
  function again() {
    const rerolled = Object.entries(facesBySlot).map(([slot, { length }]) => [
      slot,
      rollDice(length),
    ]);
    setFacesBySlot(Object.fromEntries(rerolled) as FacesBySlot);
    desk.replay();
  }
  return (
    <WorldDemo
      desk={desk}
      question="Wren has fallen, and the Priest is on the stairs. What else has she got?"
      outcome={outcomeOf(game)}
      staticNote={
        game === FAILED_LEAP
          ? `She tries her anger. ${STATIC_OUTCOME.headline} ${STATIC_OUTCOME.note}`
          : ""
      }
      hint="Tap an entry to try it."
      button={{ label: "Other dice", onClick: again }}
    >
      <div>
        {[SCARED, ANGRY, DESPERATE].map((slot) => (
          <PlayerEntryRow
            game={game}
            slot={slot}
            chosen={won && slot === game.situation.slot}
            burning={game !== FAILED_LEAP && slot === game.situation.slot}
            onClick={() =>
              won ? desk.replay(...retry(slot, facesBySlot)) : desk.actAll(retry(slot, facesBySlot))
            }
          />
        ))}
      </div>
      <DemoRow>
        <Dice
          faces={faces}
          size="m"
          label="Her last roll"
          emphasis={emphasis}
          rolled={game !== FAILED_LEAP && game}
        />
        <LabelledDice label={`Stake ${stake}`} count={stake} spot={SPOT.stake} />
      </DemoRow>
    </WorldDemo>
  );
}

import { useState } from "preact/hooks";
import { useDemoDesk } from "#islands/demo/use-demo-desk.ts";
import { Dice } from "#islands/kit/dice/Die.tsx";
import type { Face } from "#rules/dice.ts";
import { SPOT } from "#rules/midnight-and-sea/events.ts";
import { playerAt, type Game } from "#rules/midnight-and-sea/game.ts";
import { play, type Move } from "#rules/midnight-and-sea/play.ts";
import { capitalize } from "#rules/words.ts";
import { rollDice } from "#state/random.ts";
import { after, ANGRY, DESPERATE, FALLEN, roll, SCARED, WREN } from "./parts/demo-games.ts";
import { LabelledDice, PlayerEntryRow } from "./parts/LabelledDice.tsx";
import { describeRoll, type DemoOutcome } from "./parts/outcome.ts";
import { WorldDemo } from "./parts/WorldDemo.tsx";
import worldDemoStyles from "./parts/WorldDemo.module.css";

/** The dice that wait behind each line. */
type Fates = Record<number, Face[]>;
const FATES: Fates = { [ANGRY]: [5, 2], [DESPERATE]: [3] };

const retry = (slot: number, fates: Fates): Move[] => [
  { type: "retry", slot },
  { type: "impose", item: slot === ANGRY ? "Gang Leader" : "Cultist" },
  roll(fates[slot] ?? []),
];

function outcomeOf(game: Game): DemoOutcome {
  const { entry, won, headline, tone } = describeRoll(game);
  const price = playerAt(game, WREN).sheet.liabilities.at(-1);
  if (!price)
    return { headline: "The stake still stands.", note: "She has two Reactions left to risk." };
  const result = won ? `She ${entry}, and gets out.` : `“${capitalize(entry)}” burns as well.`;
  const note = `${result} For the retry, Osei sets the ${price.item} on her: a Liability worth ${price.value}.`;
  return { headline, note, tone };
}
const TOLD = outcomeOf(after(FALLEN, ...retry(ANGRY, FATES)));

export function Retry() {
  const desk = useDemoDesk("midnight-and-sea", play, FALLEN);
  const [fates, setFates] = useState(FATES);
  const { game } = desk;
  const { faces, stake, won, mood } = describeRoll(game);
  function again() {
    const fresh = Object.entries(fates).map(([slot, { length }]) => [slot, rollDice(length)]);
    setFates(Object.fromEntries(fresh) as Fates);
    desk.replay();
  }
  return (
    <WorldDemo
      desk={desk}
      asks="But Wren did fall, and the Priest is on the stairs. What else has she got?"
      outcome={outcomeOf(game)}
      untapped={game === FALLEN ? `She tries her anger. ${TOLD.headline} ${TOLD.note}` : ""}
      hint="Tap a line to try it."
      again={{ label: "Other dice", onClick: again }}
    >
      <div>
        {[SCARED, ANGRY, DESPERATE].map((slot) => (
          <PlayerEntryRow
            game={game}
            slot={slot}
            chosen={won && slot === game.situation.slot}
            burning={game !== FALLEN && slot === game.situation.slot}
            onClick={() =>
              won ? desk.replay(...retry(slot, fates)) : desk.actAll(retry(slot, fates))
            }
          />
        ))}
      </div>
      <div class={worldDemoStyles.row}>
        <Dice
          faces={faces}
          size="m"
          label="Her last roll"
          mood={mood}
          rolled={game !== FALLEN && game}
        />
        <LabelledDice label={`Stake ${stake}`} count={stake} spot={SPOT.stake} />
      </div>
    </WorldDemo>
  );
}

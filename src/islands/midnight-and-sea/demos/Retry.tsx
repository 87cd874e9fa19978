import { useState } from "preact/hooks";
import type { Face } from "../../../rules/dice.ts";
import { playerAt, type Game } from "../../../rules/midnight-and-sea/game.ts";
import { SPOT } from "../../../rules/midnight-and-sea/happenings.ts";
import { play, type Move } from "../../../rules/midnight-and-sea/play.ts";
import { capital } from "../../../rules/words.ts";
import { rollDice } from "../../../state/random.ts";
import { useScene } from "../../common/demo/scene.ts";
import { Dice } from "../../common/kit/Die.tsx";
import { Moment } from "./parts/Moment.tsx";
import { rollIn, type Outcome } from "./parts/outcome.ts";
import { Line, Pile } from "./parts/pieces.tsx";
import { after, ANGRY, DESPERATE, FALLEN, roll, SCARED, WREN } from "./parts/story.ts";

/** The dice that wait behind each line. */
type Fates = Record<number, Face[]>;
const FATES: Fates = { [ANGRY]: [5, 2], [DESPERATE]: [3] };

const retry = (slot: number, fates: Fates): Move[] => [
  { type: "retry", slot },
  { type: "impose", item: slot === ANGRY ? "Gang Leader" : "Cultist" },
  roll(fates[slot] ?? []),
];

function outcomeOf(game: Game): Outcome {
  const { entry, won, headline, tone } = rollIn(game);
  const price = playerAt(game, WREN).sheet.liabilities.at(-1);
  if (!price)
    return { headline: "The stake still stands.", note: "She has two Reactions left to risk." };
  const result = won ? `She ${entry}, and gets out.` : `“${capital(entry)}” burns as well.`;
  const note = `${result} For the retry, Osei sets the ${price.item} on her: a Liability worth ${price.value}.`;
  return { headline, note, tone };
}
const TOLD = outcomeOf(after(FALLEN, ...retry(ANGRY, FATES)));

export function Retry() {
  const scene = useScene("midnight-and-sea", play, FALLEN);
  const [fates, setFates] = useState(FATES);
  const { game } = scene;
  const { faces, stake, won, mood } = rollIn(game);
  function again() {
    const fresh = Object.entries(fates).map(([slot, { length }]) => [slot, rollDice(length)]);
    setFates(Object.fromEntries(fresh) as Fates);
    scene.replay();
  }
  return (
    <Moment
      scene={scene}
      asks="But Wren did fall, and the Priest is on the stairs. What else has she got?"
      outcome={outcomeOf(game)}
      untapped={game === FALLEN ? `She tries her anger. ${TOLD.headline} ${TOLD.note}` : ""}
      hint="Tap a line to try it."
      again={{ label: "Other dice", onClick: again }}
    >
      <div>
        {[SCARED, ANGRY, DESPERATE].map((slot) => (
          <Line
            game={game}
            slot={slot}
            chosen={won && slot === game.situation.slot}
            burning={game !== FALLEN && slot === game.situation.slot}
            onClick={() => (won ? scene.replay : scene.run)(...retry(slot, fates))}
          />
        ))}
      </div>
      <div class="moment-row">
        <Dice
          faces={faces}
          size="m"
          label="Her last roll"
          mood={mood}
          rolled={game !== FALLEN && game}
        />
        <Pile label={`Stake ${stake}`} count={stake} spot={SPOT.stake} />
      </div>
    </Moment>
  );
}

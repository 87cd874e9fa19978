import { useDemoDesk } from "#islands/demo/use-demo-desk.ts";
import { Dice, EmptyDice } from "#islands/kit/dice/Die.tsx";
import { SPOT } from "#rules/midnight-and-sea/events.ts";
import { currentList, type Game } from "#rules/midnight-and-sea/game.ts";
import { play, type Move } from "#rules/midnight-and-sea/play.ts";
import { capitalize, nDice } from "#rules/words.ts";
import { drawFrom, rollDice } from "#state/random.ts";
import {
  after,
  ANGRY,
  choose,
  DESPERATE,
  frame,
  NEW_GAME,
  roll,
  SCARED,
  stake,
} from "./parts/demo-games.ts";
import { LabelledDice, PlayerEntryRow } from "./parts/LabelledDice.tsx";
import { describeRoll, type DemoOutcome } from "./parts/outcome.ts";
import { DemoRow, WorldDemo } from "./parts/WorldDemo.tsx";

const FRAMED = after(NEW_GAME, frame("Duelist", "Megahighway", "Transit Docs"));
/** The stakes that the demo's Navigator picks from. */
const STAKES = [2, 3, 4, 5];

function outcomeOf(game: Game): DemoOutcome {
  const { phase, situation } = game;
  if (phase === "choose")
    return { headline: "First she chooses.", note: "Only then does Osei set the stake." };
  if (!situation.rolled)
    return {
      headline: `The stake is ${situation.stake}.`,
      note: `One of her dice must show more than ${situation.stake}.`,
    };
  const { entry, won, headline, tone } = describeRoll(game);
  const note = won
    ? `She ${entry}, and gets past. She wins ${nDice(situation.rolled.stake)}, and owes Osei a present.`
    : `“${capitalize(entry)}” burns. Try another entry if she has one, or give up.`;
  return { headline, note, tone };
}

/** A situation from the choice to the last retry, with fresh dice. Its Navigator asks no price. */
export function YourTurn() {
  const desk = useDemoDesk("midnight-and-sea", play, FRAMED);
  const { game } = desk;
  const { slot, rolled } = game.situation;
  const staked = rolled?.stake ?? game.situation.stake;
  const dice = currentList(game).slots[slot]?.dice ?? 0;

  function pick(slot: number) {
    const retry: Move[] = [{ type: "retry", slot }, { type: "spare" }];
    if (game.phase === "failed") desk.actAll(retry);
    else desk.replay(choose(slot), stake(drawFrom(STAKES)));
  }
  return (
    <WorldDemo
      desk={desk}
      question="A Duelist bars the Megahighway, and asks for Wren’s papers. What does she do?"
      outcome={outcomeOf(game)}
      staticNote="Pick one of her entries, roll its dice against a stake of 3, and say what happens."
      hint={game.phase === "roll" ? "Say how, then roll." : "Tap an entry."}
      button={
        game.phase === "roll"
          ? { label: `Roll ${nDice(dice)}`, onClick: () => desk.act(roll(rollDice(dice))) }
          : { label: "Start again", onClick: () => desk.replay() }
      }
    >
      <div>
        {[SCARED, ANGRY, DESPERATE].map((row) => (
          <PlayerEntryRow
            game={game}
            slot={row}
            chosen={!["choose", "failed"].includes(game.phase) && row === slot}
            burning={game.phase === "failed" && row === slot}
            onClick={() => pick(row)}
          />
        ))}
      </div>
      <DemoRow data-size="m">
        {rolled ? (
          <Dice
            faces={rolled.faces}
            label="Her roll"
            emphasis={describeRoll(game).emphasis}
            rolled={rolled}
          />
        ) : (
          <EmptyDice count={dice || 1} />
        )}
        <LabelledDice
          label={staked ? `Stake ${staked}` : "No stake yet"}
          count={staked}
          spot={SPOT.stake}
        />
      </DemoRow>
    </WorldDemo>
  );
}

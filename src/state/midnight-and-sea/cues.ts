import { READY_MADE } from "#data/midnight-and-sea/characters.data.ts";
import {
  INTRODUCTION_QUESTIONS,
  PORTRAITS,
  TELLING_QUESTIONS,
  type Moment,
} from "#data/midnight-and-sea/telling.data.ts";
import { sum } from "#rules/dice.ts";
import { currentList, navigatorSeat, playerAt, type Game } from "#rules/midnight-and-sea/game.ts";
import { epilogueSides } from "#rules/midnight-and-sea/moves/end-of-turn.ts";
import { deciderOf } from "#rules/midnight-and-sea/seats.ts";
import type { Sheet } from "#rules/midnight-and-sea/sheet/sheet.ts";
import { IDENTITY, type Side } from "#rules/midnight-and-sea/tables.ts";
import type { Interlude, PastSituation, Question } from "#rules/midnight-and-sea/telling.ts";
import { hashOf } from "../random.ts";
import { fillNames } from "./fill-names.ts";

/** Who speaks now, and what they are asked. */
export interface Cue {
  speaker: number;
  question: Question;
  /** The setting whose person the speaker must use, where that matters. */
  person?: Side;
}

/** The seats that play waits for: a whole Audience, or else one, or none once the game has ended. */
export const awaitedSeats = (game: Game): number[] =>
  game.phase === "audience" ? game.waiting : game.phase === "ended" ? [] : [deciderOf(game)];

/** What we wrote about a ready-made character, for each side that is still as we made it. */
export function portraitOf(sheet: Sheet) {
  const at = READY_MADE.findIndex(({ name }) => name === sheet.name);
  const [made, portrait] = [READY_MADE[at], PORTRAITS[at]];
  const textOf = (side: Side) =>
    IDENTITY.every((key) => sheet[side][key] === made?.[side][key]) ? portrait?.[side] : undefined;
  const midnight = textOf("midnight");
  const question = portrait && midnight ? { id: portrait.id, text: portrait.question } : undefined;
  return { midnight, sea: textOf("sea"), question };
}

const nameAt = (game: Game, seat: number) => playerAt(game, seat).sheet.name;
const leftOf = (game: Game, seat: number) => navigatorSeat({ ...game, voyager: seat });
const inTurn = <T>(list: T[], nth: number) => list[nth % list.length] as T;

/** The question that ties a character to the one in the next seat. */
export function introductionOf(game: Game, seat: number): Question {
  const names = { name: nameAt(game, seat), other: nameAt(game, leftOf(game, seat)) };
  const { id, text } =
    portraitOf(playerAt(game, seat).sheet).question ??
    inTurn(INTRODUCTION_QUESTIONS, hashOf(nameAt(game, 0)) + seat);
  return { id: `meet/${id}`, text: fillNames(text, names) };
}

/** How often such a moment has come, so that its questions are asked in turn. */
function timesOf({ past = [], players, turn }: Game, moment: Moment, side: Side): number {
  const ended = (...outcomes: PastSituation["outcome"][]) =>
    past.filter((one) => one.side === side && outcomes.includes(one.outcome)).length;
  if (moment === "burn") return sum(players.map(({ sheet }) => sheet[side].burned.length));
  if (moment === "give-up") return ended("given-up");
  if (moment === "success" || moment === "gift") return ended("resolved");
  if (moment === "slip") return past.filter(({ outcome }) => outcome === SLIPS_INTO[side]).length;
  return turn;
}
const SLIPS_INTO = { midnight: "lost", sea: "suspended" } as const;

/** It depends only on the game, so every device asks the same. The first situation sets the start. */
export function questionFor(game: Game, moment: Moment, side: Side, about: number): Question {
  const start = hashOf((game.past?.[0] ?? game.situation).items.join());
  const nth = start + timesOf(game, moment, side);
  const { id, text } = inTurn(TELLING_QUESTIONS[moment][side], nth);
  return { id: `${moment}/${side}/${id}`, text: fillNames(text, { name: nameAt(game, about) }) };
}

function interludeCue(game: Game, { type, seat, side }: Interlude): Cue {
  if (type === "meet") return { speaker: seat, question: introductionOf(game, seat) };
  const navigator = leftOf(game, seat);
  if (type === "gift" || type === "unburn")
    return { speaker: seat, question: questionFor(game, type, side, navigator) };
  const question = questionFor(game, type, side, seat);
  return type === "give-up"
    ? { speaker: navigator, question }
    : { speaker: seat, question, person: side };
}

function momentOf(game: Game): Moment | undefined {
  const { slot, rolled, stake, last } = game.situation;
  switch (game.phase) {
    case "stake":
      return currentList(game).slots[slot] ? "chosen" : "blank";
    case "roll":
      // The kitty's only die is staked with no step of its own.
      return last && stake === 1 ? "chosen" : undefined;
    case "penalty":
      return "retry";
    case "failed":
      return rolled && "burn";
    case "divide":
      return deciderOf(game) === game.voyager ? "success" : "helped";
    default:
      return undefined;
  }
}

/** What is being told now, if anything. A situation's own question is in the Navigator's draft. */
export function cueOf(game: Game): Cue | undefined {
  const [interlude] = game.interludes ?? [];
  if (interlude) return interludeCue(game, interlude);
  if (game.situation.slipCalled || game.situation.faded) return undefined;

  if (game.phase === "epilogue") {
    const speaker = deciderOf(game);
    const sides = epilogueSides(playerAt(game, speaker).sheet);
    const text = sides.map((side) => questionFor(game, "epilogue", side, speaker).text).join(" ");
    return { speaker, question: { id: "epilogue", text } };
  }

  const moment = momentOf(game);
  if (!moment) return undefined;
  const speaker = moment === "helped" ? deciderOf(game) : game.voyager;
  const person = playerAt(game, speaker).setting;
  return { speaker, person, question: questionFor(game, moment, person, speaker) };
}

/**
 * The game as the bar, the scenery and the seats show it. While an interlude is told they stay on its
 * turn and setting, and wait for its speaker, although the rules have moved on.
 */
export function gameOnStage(game: Game): Game {
  const [interlude] = game.interludes ?? [];
  if (!interlude) return game;
  const { seat, turn, type } = interlude;
  if (type === "meet") return { ...game, phase: "choose", waiting: [seat] };
  const phase = type === "give-up" ? "penalty" : "choose";
  return { ...game, voyager: seat, turn, phase, waiting: [] };
}

// What the stage shows of a move: short labels, addressed to the player, and never a sentence of story.
import { isFace, lookUp, type Face } from "#rules/dice.ts";
import type { Game } from "#rules/six-hours/game.ts";
import { namesOf } from "#rules/six-hours/names.ts";
import type { Move } from "#rules/six-hours/play.ts";
import { SECOND_DANGERS, STAKES, type Verdict } from "#rules/six-hours/roll-tables.ts";
import { UNMASKS } from "#rules/six-hours/tables.ts";
import { withoutFullStop } from "#rules/words.ts";
import type { Facts, JournalEntryData } from "#saves/save.ts";
import { ACTS, type Result } from "#state/six-hours/story/labels.ts";
import { heldDangerText } from "#state/six-hours/story/rolls.ts";
import type { RollMove } from "./reworded.ts";

export interface Mark {
  dice?: Face[];
  text: string;
  result?: string;
  tone?: Verdict;
}

const GOAL_RESULTS: Record<Result, string> = { good: "yes", mixed: "in part", bad: "no", held: "" };
const DANGER_RESULTS: Record<Result, string> = {
  good: "averted",
  mixed: "in part",
  bad: "it happens",
  held: "held back",
};

function stakeMark(roll: RollMove, place: number, result: Result): Omit<Mark, "dice"> {
  const tone = result === "held" ? "mixed" : result;
  if (place === 0) {
    const unnamed = roll.opposing ? `stop ${lookUp(ACTS, roll.opposing)}` : "your goal";
    return { text: withoutFullStop(roll.goal) || unnamed, result: GOAL_RESULTS[result], tone };
  }
  const stake = place === 1 ? roll.danger : roll.second;
  if (!isFace(stake))
    return { text: withoutFullStop(stake) || "the danger", result: DANGER_RESULTS[result], tone };
  const listed = lookUp(SECOND_DANGERS, stake);
  const isPlain = result === "good" || result === "bad";
  return { text: listed.stake, result: isPlain ? listed[result] : DANGER_RESULTS[result], tone };
}

/** Each stake with its die and its result, and then what was banked. */
function rollMarks(roll: RollMove, { lines = [] }: JournalEntryData, facts: Facts): Mark[] {
  const results = (facts.stakes ?? "").split(" ") as Result[];
  const banked = lines.slice(STAKES).flatMap(({ dice = [] }) => dice);
  return [
    ...results.map((result, at) => ({ dice: lines[at]?.dice, ...stakeMark(roll, at, result) })),
    ...(banked.length ? [{ dice: banked, text: "banked for midnight" }] : []),
    ...(roll.opposing && results[0] === "mixed"
      ? [{ text: "Whether that stops the Rival is for you to say, under More." }]
      : []),
  ];
}

const good = (text: string, result: string): Mark => ({ text, result, tone: "good" });
const bad = (text: string, result: string): Mark => ({ text, result, tone: "bad" });
const label = (text: string, result = ""): Mark => ({ text, result: withoutFullStop(result) });

export interface PlayedEntry {
  entry: JournalEntryData;
  move: Move;
  facts: Facts;
  /** For a settled roll, the move that threw its dice. */
  roll?: RollMove;
}

export function marksOf({ entry, move, facts, roll }: PlayedEntry, game: Game): Mark[] {
  const { lover, rival } = namesOf(game);
  switch (move.type) {
    case "settle":
      return roll ? rollMarks(roll, entry, facts) : [];
    case "bank":
      return [{ dice: [move.face], text: `banked: ${move.trigger}` }];
    case "rival-acts": {
      const text = `The Rival's act, ${lookUp(ACTS, move.act)}`;
      return [move.succeeds ? bad(text, "it succeeds") : good(text, "stopped")];
    }
    case "lover-acts": {
      const name = move.isLover ? lover.Name : facts.who || "A lover";
      const text = `${name}'s act, ${lookUp(ACTS, move.act)}`;
      const mark = facts.benefits === "hero" ? good(text, "for you") : bad(text, "against you");
      return [{ ...mark, dice: [move.face] }];
    }
    case "impress":
      return [good(lover.Name, "impressed")];
    case "disappoint":
      return [bad(lover.Name, "disappointed")];
    case "meet-lover":
      return [label("The Lover", lover.name)];
    case "take-lover":
      return [label(move.lover ? "A lover" : "A lover no more", facts.who)];
    case "reveal":
      return [bad("The Rival", rival.name)];
    case "unmask": {
      const text = `In the power of ${move.suspect.name || (move.suspect.isLover ? lover.name : "a lover")}`;
      const slips = move.face <= UNMASKS;
      const mark = slips ? bad(text, "the Rival, and you are hurt") : good(text, "no mask slips");
      return [{ ...mark, dice: [move.face] }];
    }
    case "thwart":
      return [{ dice: [move.face], text: "the Rival's die, rerolled" }];
    case "end-hour":
      return move.faces.length ? [{ dice: move.faces, text: "to the Rival's reserve" }] : [];
    case "bring-in":
      return [bad(heldDangerText(facts.text ?? ""), "it strikes now")];
    case "gain":
      return [label(move.list === "assets" ? "An asset" : "A condition", move.text)];
    case "lose":
      return [label("Gone from your sheet", facts.text)];
    case "aim":
      return [label(move.whose === "lover" ? "The Lover's goal" : "The Rival's scheme", move.text)];
    case "roll-event":
    case "pick-event":
    case "keep-guest":
    case "answer":
    case "decline":
    case "open-gift":
    case "end":
      return [];
    default:
      // What the other moves log is bookkeeping, and names no actor.
      return (entry.lines ?? []).filter(({ story }) => !story);
  }
}

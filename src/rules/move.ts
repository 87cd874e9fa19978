import { isFace, type Face } from "./dice.ts";
import { nDice } from "./words.ts";

/** Where a rule stands in its game's book, as chapter and anchor. */
export type Rule = `${string}#${string}`;

/** One sentence of what happened. A `story` line belongs to the fiction, not the bookkeeping. */
export interface Line {
  text: string;
  dice?: Face[];
  story?: boolean;
}

export interface Refusal {
  ok: false;
  reason: string;
  rule: Rule;
}

/** Dice that went from one spot on the table to another. Each game names its own spots. */
export interface DiceMoved {
  type: "dice";
  from: string;
  to: string;
  count: number;
  /** Where their faces matter. */
  faces?: Face[];
}

/** Every kind of happening, by its `type`. Each game declares its own kinds into this interface. */
export interface Happenings {
  dice: DiceMoved;
}

/** What happened, as data that a screen can animate without reading the sentences. */
export type Happening = Happenings[keyof Happenings];

/** The result of a legal move. */
export interface Accepted<Game> {
  ok: true;
  game: Game;
  lines: Line[];
  events: Happening[];
}

export type Played<Game> = Accepted<Game> | Refusal;

export interface Log {
  note(text: string, dice?: readonly Face[]): void;
  tell(text: string, dice?: readonly Face[]): void;
  show(event: Happening): void;
}

/** One function for each type of move. Each edits a private copy of the game, and may refuse at any point. */
export type Handlers<Game, Move extends { type: string }> = {
  [Type in Move["type"]]: (game: Game, move: Extract<Move, { type: Type }>, log: Log) => void;
};

/** Not an Error: every faded button is refused on every render, and needs no stack trace. */
class Refused {
  readonly refusal: Refusal;
  constructor(reason: string, rule: Rule) {
    this.refusal = { ok: false, reason, rule };
  }
}

export function refuseUnless(condition: unknown, reason: string, rule: Rule): asserts condition {
  if (!condition) throw new Refused(reason, rule);
}

export function requireFaces(faces: readonly Face[], wanted: number, rule: Rule): void {
  refuseUnless(faces.every(isFace), "A die shows a number from 1 to 6.", rule);
  refuseUnless(faces.length === wanted, `This takes ${nDice(wanted)}, not ${faces.length}.`, rule);
}

export const copy = <T>(value: T): T => JSON.parse(JSON.stringify(value)) as T;

/** Runs a change on a copy of the game, so that a refusal leaves no trace. */
export function applyToCopy<Game>(
  game: Game,
  change: (next: Game, log: Log) => void,
): Played<Game> {
  const next = copy(game);
  const lines: Line[] = [];
  const events: Happening[] = [];
  const line = (text: string, dice?: readonly Face[]): Line =>
    dice?.length ? { text, dice: [...dice] } : { text };
  try {
    change(next, {
      note: (text, dice) => lines.push(line(text, dice)),
      tell: (text, dice) => lines.push({ ...line(text, dice), story: true }),
      show: (event) => events.push(event),
    });
    return { ok: true, game: next, lines, events };
  } catch (error) {
    if (error instanceof Refused) return error.refusal;
    throw error;
  }
}

export function dispatch<Game, Move extends { type: string }>(
  handlers: Handlers<Game, Move>,
  game: Game,
  move: Move,
  log: Log,
): void {
  const handler = handlers[move.type as Move["type"]] as (g: Game, m: Move, l: Log) => void;
  handler(game, copy(move), log);
}

/** Plays several moves as one. Returns all that they did, or the first refusal. */
export function playAll<Game, Move>(
  play: (game: Game, move: Move) => Played<Game>,
  game: Game,
  moves: readonly Move[],
): Played<Game> {
  const all: Accepted<Game> = { ok: true, game, lines: [], events: [] };
  for (const move of moves) {
    const played = play(all.game, move);
    if (!played.ok) return played;
    all.game = played.game;
    all.lines.push(...played.lines);
    all.events.push(...played.events);
  }
  return all;
}

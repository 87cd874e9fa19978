import type { Line } from "../rules/move.ts";
import type { Drafts } from "./desk.ts";
import { makeMove } from "../saves/history.ts";
import { newSave, type Playable, type Save } from "../saves/save.ts";

/** One moment of a worked example: the moves that lead to it, and why they were made. */
export interface Beat<Move> {
  moves: Move[];
  fiction?: string;
  why: string;
  /** What is filled in on screen at this moment. */
  drafts?: Drafts;
}

export interface Example<Game, Move> {
  title: string;
  start: Game;
  opening: Line[];
  beats: Beat<Move>[];
}

export interface Moment<Game> {
  save: Save<Game>;
  lines: Line[];
  fiction?: string;
  why: string;
}

/** Plays an example through the rules. One that breaks a rule throws, and so fails the build. */
export function momentsOf<Game, Move extends { type: string }>(
  kind: Playable<Game, Move>,
  example: Example<Game, Move>,
): Moment<Game>[] {
  let save = newSave(kind, example.title, example.start, example.opening);
  return example.beats.map(({ moves, fiction, why, drafts = {} }, beat) => {
    const lines = beat ? [] : [...example.opening];
    moves.forEach((move, at) => {
      const made = makeMove(kind, save, move, {
        prose: at === moves.length - 1 ? fiction : undefined,
      });
      if (!made.played.ok)
        throw new Error(
          `content/${kind.id}/example.ts, step ${beat + 1}: “${move.type}” breaks a rule. ${made.played.reason}`,
        );
      lines.push(...made.played.lines);
      save = made.save;
    });
    return { save: { ...save, drafts }, lines, fiction, why };
  });
}

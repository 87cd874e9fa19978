import type { Happening, Line } from "../rules/move.ts";
import type { Drafts, StoryDesk } from "./desk.ts";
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
  /** What the last of its moves did. */
  events: Happening[];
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
    let events: Happening[] = [];
    moves.forEach((move, at) => {
      const made = makeMove(kind, save, move, {
        prose: at === moves.length - 1 ? fiction : undefined,
      });
      if (!made.played.ok)
        throw new Error(
          `content/${kind.id}/example.ts, step ${beat + 1}: “${move.type}” breaks a rule. ${made.played.reason}`,
        );
      lines.push(...made.played.lines);
      events = made.played.events;
      save = made.save;
    });
    return { save: { ...save, drafts }, lines, events, fiction, why };
  });
}

/** A moment to look at: its moves can be checked, and nothing on it changes. */
export function momentDesk<Game, Move>(
  kind: Playable<Game, Move>,
  { save, events }: Moment<Game>,
): StoryDesk<Game, Move> {
  const check = (move: Move) => kind.play(save.game, move);
  const ignore = () => undefined;
  return {
    book: kind.id,
    game: save.game,
    drafts: save.drafts,
    events,
    save,
    writing: "",
    check,
    act: check,
    draft: ignore,
    write: ignore,
    editProse: ignore,
    addProse: (after) => after,
    undo: ignore,
    redo: ignore,
  };
}

import type { Example } from "#content-types.ts";
import type { Happening, Line } from "#rules/move.ts";
import { addProse } from "#saves/journal/journal.ts";
import { makeMove } from "#saves/journal/undo.ts";
import { newSave, type GameDefinition, type Save, type StoryQuestion } from "#saves/save.ts";
import { storyDesk, type StoryDesk } from "./story-desk.ts";

export interface ExamplePosition<Game> {
  save: Save<Game>;
  lines: Line[];
  /** What the last of its moves did. */
  events: Happening[];
  question?: StoryQuestion;
  fiction?: string;
  why: string;
}

/** Plays an example through the rules. One that breaks a rule throws, and so fails the build. */
export function playExample<Game, Move extends { type: string }>(
  definition: GameDefinition<Game, Move>,
  example: Example<Game, Move>,
): ExamplePosition<Game>[] {
  let save = newSave(definition, example.title, example.start, example.opening);
  return example.beats.map(({ moves, fiction, question, why }, beat) => {
    const lines = beat ? [] : [...example.opening];
    let events: Happening[] = [];
    moves.forEach((move, at) => {
      const told = at === moves.length - 1 ? { prose: fiction, question } : {};
      const made = makeMove(definition, save, move, told);
      if (!made.played.ok)
        throw new Error(
          `content/${definition.id}/example.yaml, step ${beat + 1}: “${move.type}” breaks a rule. ${made.played.reason}`,
        );
      lines.push(...made.played.lines);
      events = made.played.events;
      save = made.save;
    });
    if (fiction && !moves.length)
      save = addProse(save, definition.partOf(save.game), fiction, undefined, question);
    return { save, lines, events, question, fiction, why };
  });
}

/** A desk that shows one position. Its moves can be checked, and nothing is stored. */
export const exampleDesk = <Game, Move extends { type: string }>(
  definition: GameDefinition<Game, Move>,
  { save, events }: ExamplePosition<Game>,
): StoryDesk<Game, Move> =>
  storyDesk(definition, {
    read: () => save,
    update: (change) => void change(save),
    lastMove: { events },
  });

import { readFileSync } from "node:fs";
import { READY_MADE } from "#data/midnight-and-sea/characters.data.ts";
import { newGame as newTable } from "#rules/midnight-and-sea/new-game.ts";
import { BLANK_HERO } from "#rules/six-hours/cast.ts";
import { opening } from "#rules/six-hours/describe.ts";
import { newGame } from "#rules/six-hours/game.ts";
import { KEEP_QUESTION, partsOf, writeOpenPassage } from "#saves/journal/journal.ts";
import { makeMove, redo, undo } from "#saves/journal/undo.ts";
import { newSave } from "#saves/save.ts";
import { midnightAndSea } from "#state/midnight-and-sea/definition.ts";
import { sixHours } from "#state/six-hours/definition.ts";

export const frozen = (name) => readFileSync(`tests/fixtures/${name}.json`, "utf8");

export function newEvening() {
  const game = newGame({ ...BLANK_HERO, name: "Ada", pronouns: "she", goal: "Win" });
  return newSave(sixHours, sixHours.titleOf(game), game, opening(game));
}

export function newVoyage(players = 3) {
  const { game, lines } = newTable(
    READY_MADE.slice(0, players).map((sheet) => ({ name: "", sheet })),
  );
  return newSave(midnightAndSea, midnightAndSea.titleOf(game), game, lines);
}

const kindOf = (save) => (save.kind === sixHours.id ? sixHours : midnightAndSea);

/** Things that a player does, each a function from one save to the next. */
export const does = {
  undo: (save) => undo(kindOf(save), save),
  redo: (save) => redo(kindOf(save), save),
  write: (prose, question) => (save) =>
    writeOpenPassage(save, kindOf(save).partOf(save.game), prose, question),
  keep: (question) => does.move({ type: KEEP_QUESTION }, { question }),
  type: (drafts) => (save) => ({ ...save, drafts: { ...save.drafts, ...drafts } }),
  move: (move, extras) => (save) => {
    const made = makeMove(kindOf(save), save, move, extras);
    if (!made.played.ok) throw new Error(`${move.type} was refused: ${made.played.reason}`);
    return made.save;
  },
  /** Types into a form, and makes the move that puts that text in the story. */
  tell: (move, form, prose) => (save) =>
    does.move(move, { form, prose })(does.type({ [`${form}.text`]: prose })(save)),
  correct: (group, label, value) => does.move({ type: "correct", group, label, value }),
};

export const after = (save, ...actions) =>
  actions.flat().reduce((now, action) => action(now), save);

/** The headings of the parts of a journal that are not blank. */
export const headingsOf = (save) =>
  partsOf(save.journal)
    .filter(({ entries }) => entries.some(({ lines, prose }) => lines?.length || prose?.trim()))
    .map(({ id }) => kindOf(save).headingOf(id));

/** A journal without its bookkeeping, a line or a passage at a time. */
export const toldIn = ({ journal }) =>
  journal
    .flatMap(({ prose, lines }) => prose ?? lines.flatMap(({ text, story }) => (story ? text : [])))
    .filter((text) => text.trim());

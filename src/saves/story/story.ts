import { GAMES, type GameId } from "#games.ts";
import type { Line } from "#rules/move.ts";
import { withoutFullStop } from "#rules/words.ts";
import type { Save } from "../save.ts";
import { arranged, NO_EDITS, TITLE } from "./manuscript.ts";
import { bodyOf, endingOf, proseKey, rowOf, type Row, type StoryPassage } from "./passages.ts";
import type { Portrait, StorySource } from "./source.ts";

/** A story with the player's edits. The page and every export draw `approved(story)`. */
export interface Story<Art = unknown> {
  game: GameId;
  /** Its rows are the title, the epigraph, and a caption for each of `cast`. */
  cover: StoryPassage<Art>;
  cast: Portrait<Art>[];
  body: StoryPassage<Art>[];
  /** Empty until the game is over. */
  ending: StoryPassage<Art>[];
}

export const passagesIn = <Art>({ cover, body, ending }: Story<Art>) => [cover, ...body, ...ending];

function mapPassages<Art>(
  story: Story<Art>,
  change: (passage: StoryPassage<Art>) => StoryPassage<Art>,
): Story<Art> {
  const { cover, body, ending } = story;
  return { ...story, cover: change(cover), body: body.map(change), ending: ending.map(change) };
}

export function buildStory<Art>(save: Save, source: StorySource<Art>): Story<Art> {
  const manuscript = save.manuscript ?? NO_EDITS;
  const { art, epigraph = "" } = source.cover;
  const cast = source.cover.cast.filter(({ name }) => name.trim());
  const rows = [
    rowOf(TITLE, save.title, "Title"),
    rowOf("epigraph", epigraph.trim(), "Under the title"),
    ...cast.map(({ id, name, about }) => rowOf(`cast.${id}`, about, name)),
  ];
  const story: Story<Art> = {
    game: save.kind,
    cover: { key: "cover", kind: "cover", entry: 0, art, rows },
    cast,
    body: arranged(bodyOf(save, source), manuscript),
    ending: endingOf(save, source),
  };
  const { wording, omitted } = manuscript;
  return mapPassages(story, (passage) => ({
    ...passage,
    rows: passage.rows.map((row) => ({ ...row, text: wording[row.key] ?? row.text })),
    omitted: omitted[passage.key] || omitted[passage.answer ?? ""],
  }));
}

/** New text by the key of its row. Undefined stands for the row's original. */
export type Retyped = Map<string, string | undefined>;

export const withRetyped = (row: Row, retyped: Retyped): Row =>
  retyped.has(row.key) ? { ...row, text: retyped.get(row.key) ?? row.original } : row;

/** The rows whose text differs between two saves, or null if anything else in the story does. */
export function retypedRows(before: Save, after: Save): Retyped | null {
  const [old, edits] = [before.manuscript ?? NO_EDITS, after.manuscript ?? NO_EDITS];
  const isSame = before.game === after.game && before.journal.length === after.journal.length;
  if (!isSame || old.omitted !== edits.omitted || old.moved !== edits.moved) return null;
  const rows: Retyped = new Map();
  if (before.title !== after.title) rows.set(TITLE, after.title);
  for (const key of Object.keys({ ...old.wording, ...edits.wording }))
    if (old.wording[key] !== edits.wording[key]) rows.set(key, edits.wording[key]);
  const isOnlyProse = after.journal.every((entry, at) => {
    const was = before.journal[at];
    if (entry === was) return true;
    rows.set(proseKey(entry.id), entry.prose);
    // A passage that becomes blank, or stops being blank, takes its question with it.
    return (
      was?.id === entry.id && was.part === entry.part && was.prose?.trim() && entry.prose?.trim()
    );
  });
  return isOnlyProse ? rows : null;
}

const signatureOf = (passage: StoryPassage) => JSON.stringify({ ...passage, art: undefined });

/**
 * The story of `after`, given that of `before`. Passages that have not changed stay the same objects,
 * so they are not drawn again. If only text differs, the journal is not read again.
 */
export function updateStory<Art>(
  story: Story<Art>,
  [before, after]: [Save, Save],
  sourceOf: () => StorySource<Art>,
): Story<Art> {
  const retyped = retypedRows(before, after);
  if (retyped?.size === 0) return story;
  if (retyped) {
    const isRetyped = ({ key }: Row) => retyped.has(key);
    const withText = (row: Row) => withRetyped(row, retyped);
    return mapPassages(story, (passage) =>
      passage.rows.some(isRetyped) ? { ...passage, rows: passage.rows.map(withText) } : passage,
    );
  }
  const old = new Map(story.body.map((passage) => [passage.key, passage]));
  return mapPassages(buildStory(after, sourceOf()), (passage) => {
    const was = old.get(passage.key);
    // Pictures cannot be compared, and change only with the game.
    const hasSameArt = !was?.art || before.game === after.game;
    return was && hasSameArt && signatureOf(was) === signatureOf(passage) ? was : passage;
  });
}

/** A row that was only ever a label is shown. One whose text the player erased is not. */
export const isShown = ({ text, label, original }: Row): boolean =>
  !!(text.trim() || (label && !original));

/**
 * What a reader sees: nothing left out or blank, and no chapter that is only a label. The passage
 * that is `open` for writing stays, even if it is blank.
 */
export function approved<Art>(story: Story<Art>, open?: string): Story<Art> {
  const isRead = ({ key, kind, name, rows, omitted }: StoryPassage) =>
    !omitted && (key === open || kind === "heading" || name || rows.some(isShown));
  const body = story.body.filter(isRead).filter(({ kind, name }, at, all) => {
    const isEmpty = kind === "heading" && (all[at + 1]?.kind ?? "heading") === "heading";
    return !isEmpty || name;
  });
  return { ...story, body, ending: story.ending.filter(isRead) };
}

export const withoutDice = <Art>(story: Story<Art>): Story<Art> =>
  mapPassages(story, (passage) => ({ ...passage, mark: undefined }));

export const titleOf = ({ cover, game }: Story): string =>
  cover.rows[0]?.text.trim() || GAMES[game].name;

/** The lines behind a passage's mark. They quote its rows, and so follow their rewording. */
export function detailOf({ mark, rows }: StoryPassage): Line[] {
  const reworded = rows.filter(({ text, original }) => original.trim() && text !== original);
  return (mark?.lines ?? []).map((line) => ({
    ...line,
    text: reworded.reduce(
      (text, row) => text.replaceAll(withoutFullStop(row.original), () => row.text.trim() || "…"),
      line.text,
    ),
  }));
}

/** A fate's first sentence without the name, if it begins with the name, so that the two can run on. */
export function afterName({ name = "", rows }: StoryPassage): string | undefined {
  const first = rows[0]?.text.trim() ?? "";
  if (/^\p{Ll}/u.test(first)) return ` ${first}`;
  const rest = first.slice(name.length);
  return first.startsWith(name) && /^[^\p{L}\p{N}]/u.test(rest) ? rest : undefined;
}

/** The words at the foot of the last page. `book` is the game's name, which is set in italics. */
export function creditOf({ game, body }: Story) {
  const { name, designer } = GAMES[game];
  const asks = body.some(({ kind }) => kind === "question");
  return {
    before: "Played with ",
    book: name,
    after: `${designer ? `, by ${designer}` : ""}. ${asks ? "The questions are from Two Midnights. " : ""}`,
    invitation: "Play it yourself",
  };
}

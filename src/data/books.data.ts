import { existsSync, readdirSync } from "node:fs";
import * as v from "valibot";
import { GAME_IDS, GAMES, isGameId, type World } from "../games.ts";
import type { Rule } from "../rules/move.ts";
import { factsOf } from "./facts.ts";
import { mistake } from "./mistakes.ts";
import { fields, id, list, listWithIds, rule, words } from "./schemas.ts";
import { readYaml } from "./yaml.ts";

export interface Ruling {
  id: string;
  question: string;
  /** One line, which makes sense without the question. */
  answer: string;
  detail?: string;
  /** A switch's second reading. */
  other?: string;
  why: string;
  rule: Rule;
}

export interface GlossaryEntry {
  id: string;
  term: string;
  /** Other forms of the word, beyond a plural in s. */
  also?: string[];
  means: string;
  rule: Rule;
}

/** One folder of content/. Only those in `GAMES` have a stage. */
export interface Book {
  id: string;
  name: string;
  pitch: string;
  players?: string;
  length?: string;
  needs?: string;
  credit?: string;
  world: World;
  glossary: GlossaryEntry[];
  rulings: Ruling[];
}

/** The site's own first-level addresses. */
const TAKEN = ["about", "games", "glossary", "start", "pagefind", "previews", "relay"];

function readBook(folder: string): Book {
  const fileOf = (name: string) => `content/${folder}/${name}.yaml`;
  if (!v.is(id, folder) || TAKEN.includes(folder))
    throw mistake(
      fileOf("game"),
      1,
      `Rename this folder. Its name is the book's address: use small letters, digits and hyphens, and none of ${TAKEN.join(", ")}.`,
    );
  if (!existsSync(fileOf("game")))
    throw mistake(fileOf("game"), 1, "Add this file, with the lines “name: …” and “pitch: …”.");

  const text = words({ facts: factsOf(folder) });
  const optional = v.optional(text);
  const game = fields({
    name: text,
    pitch: text,
    players: optional,
    length: optional,
    needs: optional,
    credit: optional,
  });
  const term = fields({ id, term: text, also: v.optional(list(text)), means: text, rule });
  const ruling = fields({
    id,
    question: text,
    answer: text,
    detail: optional,
    other: optional,
    why: text,
    rule,
  });
  const entries = <Entry extends { id: string }>(
    name: string,
    entry: v.GenericSchema<unknown, Entry>,
  ) => (existsSync(fileOf(name)) ? readYaml(fileOf(name), listWithIds(entry)) : []);
  return {
    id: folder,
    ...readYaml(fileOf("game"), game),
    world: isGameId(folder) ? GAMES[folder].world : "sea",
    glossary: entries("glossary", term),
    rulings: entries("rulings", ruling),
  };
}

const folders = readdirSync("content", { withFileTypes: true })
  .filter((entry) => entry.isDirectory() && entry.name !== "originals")
  .map(({ name }) => name);

/** Every book: the games that can be played here, then the others by their folders' names. */
export const BOOKS: Book[] = [...new Set([...GAME_IDS, ...folders.sort()])].map(readBook);

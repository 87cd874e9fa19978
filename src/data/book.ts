import { existsSync } from "node:fs";
import * as v from "valibot";
import { worldOf, type World } from "../games.ts";
import type { Rule } from "../rules/move.ts";
import { factsOf } from "./facts.ts";
import { referenceSchema, type Reference } from "./reference.ts";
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
  shortName: string;
  pitch: string;
  players?: string;
  length?: string;
  needs?: string;
  credit?: string;
  world: World;
  glossary: GlossaryEntry[];
  rulings: Ruling[];
  reference?: Reference;
}

/** Reads the YAML files that any book may have. Only game.yaml is required. */
export function readBook(folder: string): Book {
  const fileOf = (name: string) => `content/${folder}/${name}.yaml`;
  const readIfThere = <Output>(name: string, schema: v.GenericSchema<unknown, Output>) =>
    existsSync(fileOf(name)) ? readYaml(fileOf(name), schema) : undefined;
  const text = words({ facts: factsOf(folder) });
  const optional = v.optional(text);
  const game = fields({
    name: text,
    shortName: optional,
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
  const about = readYaml(fileOf("game"), game);
  return {
    id: folder,
    ...about,
    shortName: about.shortName ?? about.name,
    world: worldOf(folder),
    glossary: readIfThere("glossary", listWithIds(term)) ?? [],
    rulings: readIfThere("rulings", listWithIds(ruling)) ?? [],
    reference: readIfThere("reference", referenceSchema(factsOf(folder))),
  };
}

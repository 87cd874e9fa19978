import * as v from "valibot";
import { SIDES } from "#rules/midnight-and-sea/tables.ts";
import { each, fields, words } from "../schemas.ts";
import { readYaml } from "../yaml.ts";
import { SHEETS_BY_ID } from "./characters.ts";
import { PROMPTS_FOLDER, questions } from "./prompts.ts";

const MOMENTS = [
  "chosen",
  "blank",
  "retry",
  "success",
  "helped",
  "burn",
  "give-up",
  "gift",
  "unburn",
  "crossing",
  "slip",
  "last-scene",
  "epilogue",
] as const;
export type Moment = (typeof MOMENTS)[number];

export const TELLING_QUESTIONS = readYaml(
  `${PROMPTS_FOLDER}/telling.yaml`,
  each(MOMENTS, each(SIDES, questions("name"))),
);

const portrait = fields({
  midnight: words(),
  sea: words(),
  question: words({ blanks: ["name", "other"] }),
});

const introductions = readYaml(
  `${PROMPTS_FOLDER}/introductions.yaml`,
  fields({
    characters: each([...SHEETS_BY_ID.keys()], v.optional(portrait)),
    questions: questions("name", "other"),
  }),
);

export const INTRODUCTION_QUESTIONS = introductions.questions;

/** What is told of each ready-made character, in the order of `READY_MADE`. */
export const PORTRAITS = [...SHEETS_BY_ID.keys()].map((id) => {
  const written = introductions.characters[id];
  return written ? { id, ...written } : null;
});

import { each, fields, list, words } from "../schemas.ts";
import { readYaml } from "../yaml.ts";
import { FACTS } from "./facts.ts";

const TOPICS = [
  "frame",
  "circled",
  "grow",
  "choose",
  "sea",
  "stake",
  "roll",
  "tokens",
  "divide",
  "reward",
  "failed",
  "penalty",
  "audience",
  "slip",
] as const;

const text = words({ facts: FACTS });

export const {
  readAloud: READ_ALOUD,
  themes: THEMES,
  dreams: DREAMS,
  tips: TIPS,
} = readYaml(
  "content/midnight-and-sea/teaching.yaml",
  fields({
    readAloud: list(text),
    themes: text,
    dreams: text,
    tips: each(TOPICS, words({ facts: FACTS, blanks: ["voyager", "navigator", "decider"] })),
  }),
);

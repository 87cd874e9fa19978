import * as v from "valibot";
import { STAKES } from "#rules/six-hours/roll-tables.ts";
import { each, fields, list, words } from "../schemas.ts";
import { readYaml } from "../yaml.ts";

const texts = <Key extends string>(...keys: Key[]) => each(keys, words());
const door = texts("label", "text");

/** The words of the newcomer's scene at /start/. */
export const START = readYaml(
  "content/start.yaml",
  fields({
    hero: words(),
    suppose: words(),
    scene: texts("title", "text", "ask"),
    risk: texts("title", "text", "want", "fear", "button"),
    dice: texts("title", "text", "ask"),
    answer: texts("title", "placeholder", "button", "skip"),
    end: fields({
      ...texts("title", "text", "ask", "themes", "again").entries,
      alone: door,
      friends: door,
    }),
    attempts: list(
      fields({
        label: words(),
        stakes: v.pipe(
          v.array(texts("label", "good", "bad", "question")),
          v.length(STAKES, `Write ${STAKES} stakes: what you want, then what you fear.`),
        ),
      }),
    ),
  }),
);

export type StartScript = typeof START;
export type Attempt = StartScript["attempts"][number];

import * as v from "valibot";
import { itemsOf } from "#rules/midnight-and-sea/lists.ts";
import { SIDES, type Side } from "#rules/midnight-and-sea/tables.ts";
import { each, fields, list, words } from "../schemas.ts";
import { readYaml } from "../yaml.ts";
import { CHOICE_IDS } from "./choices.ts";

const FOLDER = "content/midnight-and-sea/suggestions";

/** A suggestion that mentions list items is not offered at a table that has struck one of them. */
export type Suggestion = string | { text: string; mentions: string[] };

function withMentions(text: string): Suggestion {
  const mentions = SIDES.flatMap(itemsOf).filter((item) =>
    new RegExp(`\\b${item.replace(/^The /, "")}s?\\b`, "i").test(text),
  );
  return mentions.length ? { text, mentions } : text;
}

const suggestions = list(v.pipe(words(), v.transform(withMentions)));

function suggestionsOf(side: Side) {
  const { entries, ...identity } = readYaml(
    `${FOLDER}/${side}.yaml`,
    fields({
      who: suggestions,
      seeks: suggestions,
      shuns: suggestions,
      entries: each(CHOICE_IDS[side], suggestions),
    }),
  );
  return { ...identity, entries: CHOICE_IDS[side].map((choice) => entries[choice]) };
}

export const SUGGESTIONS = { midnight: suggestionsOf("midnight"), sea: suggestionsOf("sea") };
export const NAMES = readYaml(`${FOLDER}/names.yaml`, list(words()));

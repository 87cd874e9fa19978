import * as v from "valibot";
import type { Person } from "#rules/six-hours/cast.ts";
import { PROMPTS } from "#rules/six-hours/tables.ts";
import { each, list, words } from "../schemas.ts";
import { readYaml } from "../yaml.ts";

const fileOf = (name: string) => `content/six-hours/sparks/${name}.yaml`;
const texts = list(words());

export const NAMES: Person[] = Object.entries(
  readYaml(fileOf("names"), v.record(v.string(), texts)),
).flatMap(([pronouns, names]) => names.map((name) => ({ name, pronouns })));

export const GOALS = Object.values(readYaml(fileOf("goals"), each(PROMPTS.theme, texts))).flat();

export const { stations: STATIONS, masks: DOMINOES } = readYaml(
  fileOf("guests"),
  each(["stations", "masks"], texts),
);

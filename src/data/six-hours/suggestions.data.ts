import * as v from "valibot";
import { FACES } from "#rules/dice.ts";
import { each, fields, list, words } from "../schemas.ts";
import { readYaml } from "../yaml.ts";
import { blanksFor } from "./blanks.ts";

const fileOf = (name: string) => `content/six-hours/sparks/${name}.yaml`;
const suggestions = list(words({ blanks: blanksFor(["lover", "rival", "other"]) }));

export const {
  goals: ROLL_GOALS,
  dangers: DANGERS,
  conditions: CONDITIONS,
  invocations: NEW_INVOCATIONS,
} = readYaml(
  fileOf("blanks"),
  each(["goals", "dangers", "conditions", "invocations"], suggestions),
);

export const { threads: OPEN_QUESTIONS, ...DISCOVERIES } = readYaml(
  fileOf("answers"),
  each(["loverGoal", "scheme", "desire", "hatred", "secret", "threads"], suggestions),
);

const answers = each(["barely", "clearly"], words());
export const { likelihoods: LIKELIHOODS, ...ORACLE_ANSWERS } = readYaml(
  fileOf("oracle"),
  fields({
    likelihoods: list(fields({ id: words(), name: words(), yesFrom: v.picklist(FACES) })),
    whenYes: answers,
    whenNo: answers,
  }),
);

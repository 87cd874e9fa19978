import { AIMS, SIDES } from "#rules/midnight-and-sea/tables.ts";
import { each } from "../schemas.ts";
import { readYaml } from "../yaml.ts";
import { PROMPTS_FOLDER, questions } from "./prompts.ts";

export const SITUATION_QUESTIONS = readYaml(
  `${PROMPTS_FOLDER}/situations.yaml`,
  each(SIDES, each(AIMS, questions("name"))),
);

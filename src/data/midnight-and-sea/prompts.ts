import { fields, id, listWithIds, words } from "../schemas.ts";

export const PROMPTS_FOLDER = "content/midnight-and-sea/prompts";

/** A list of our questions, which may hold these blanks. */
export const questions = (...blanks: string[]) =>
  listWithIds(fields({ id, text: words({ blanks }) }));

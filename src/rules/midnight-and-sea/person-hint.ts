import type { Side } from "./tables.ts";

const WRONG_PERSON: Record<Side, RegExp> = {
  midnight: /(?<![\p{L}\d])(?:I|me|my|mine|myself)(?![\p{L}\d])/iu,
  sea: /(?<![\p{L}\d])(?:she|he|her|hers|him|his|herself|himself)(?![\p{L}\d])/iu,
};

/** Speech in any common quotation marks. One that is still open runs to the end of its line. */
const SPEECH =
  /"[^"\n]*"?|[“„][^”“\n]*[”“]?|«[^»\n]*»?|(?<![\p{L}\d])['‘](?:[^'’\n]|['’](?=\p{L}))*['’]?/gu;

/** The first word outside quoted speech that is in the wrong person for the setting, if any. */
export const wrongPerson = (narration: string, setting: Side): string | undefined =>
  WRONG_PERSON[setting].exec(narration.replace(SPEECH, " "))?.[0];

// The public `heldDangers` is a list of texts, which a player can also write by hand. So a danger
// from the table has no id there, and is known again only by being exactly what was written for it.
import { FACES, lookUp, type Face } from "../dice.ts";
import { withoutFullStop } from "../words.ts";
import { BLANK_HERO } from "./cast.ts";
import type { Stake } from "./core.ts";
import { secondDangerTexts } from "./narration.ts";
import { SECOND_DANGERS } from "./roll-tables.ts";
import { readStake, stakeText } from "./stakes.ts";

export const UNNAMED_DANGER = "an unnamed danger";

/** What the game holds for a danger that was held back on this face. */
export function heldText(stake: Stake, face: Face, secondDangers = SECOND_DANGERS): string {
  const text = withoutFullStop(stakeText(stake, secondDangers));
  if (!stake.row) return text || UNNAMED_DANGER;
  return `${text}: ${withoutFullStop(readStake(stake, 1, face, secondDangers).means)}`;
}

/** Stands for the hero's name, which may have been corrected since. */
const ANY_NAME = "\0";

/** The row of the second dangers' table that a held danger came from. One in the player's words has none. */
export function listedDangerOf(held: string): Face | undefined {
  const hero = { ...BLANK_HERO, name: ANY_NAME };
  const tables = [secondDangerTexts({ hero, lover: null, rival: null }), SECOND_DANGERS];
  const row = FACES.find((one) =>
    tables.some((table) => held.startsWith(lookUp(table, one).stake)),
  );
  if (!row) return undefined;
  const stake = { text: "", row, onGoalBands: true, held: true };
  const isWritten = (text: string) => {
    const [before = "", after] = text.split(ANY_NAME);
    return after === undefined ? held === text : held.startsWith(before) && held.endsWith(after);
  };
  const texts = tables.flatMap((table) => FACES.map((face) => heldText(stake, face, table)));
  return texts.some(isWritten) ? row : undefined;
}

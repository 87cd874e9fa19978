import { BARE, PREPOSITIONS, PROMPTS } from "../../../content/midnight-and-sea/prompts.ts";
import type { Scene } from "../../rules/midnight-and-sea/game.ts";
import { KINDS, LISTS, type Kind } from "../../rules/midnight-and-sea/lists.ts";
import type { Sheet } from "../../rules/midnight-and-sea/sheet.ts";
import type { Side } from "../../rules/midnight-and-sea/tables.ts";
import { capital, listed, stopped } from "../../rules/words.ts";
import { drawFrom } from "../random.ts";

/** One of a setting's lists, less what the table has struck. */
export const unstruck = (side: Side, kind: Kind, struck: readonly string[] = []): string[] =>
  LISTS[side][kind].filter((item) => !struck.includes(item));

/** One item from each of a setting's lists that has any left. */
export const drawItems = (side: Side, struck: readonly string[] = []): string[] =>
  KINDS.map((kind) => unstruck(side, kind, struck))
    .filter((items) => items.length)
    .map(drawFrom);

const the = (item: string) =>
  BARE.includes(item) ? item.replace("Someone", "someone") : `the ${item.replace(/^The /, "")}`;

/** Drawn items, joined in a sentence to what this character seeks or shuns. */
export function drawSituation(sheet: Sheet, side: Side, struck: readonly string[] = []): Scene {
  const items = drawItems(side, struck);
  const [who, place, thing] = items;
  const aim = drawFrom(["seeks", "shuns"] as const);
  const opening =
    who && place && thing
      ? drawFrom(PROMPTS[side][aim])({
          name: sheet.name,
          who: the(who),
          where: `${PREPOSITIONS[place] ?? "at"} ${the(place)}`,
          thing: the(thing),
        })
      : `the way past ${listed(items.map(the))} leads ${sheet.name} to one thing`;
  return { items, text: stopped(`${capital(opening)}: ${sheet[side][aim]}`) };
}

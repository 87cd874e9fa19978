import { ITEM_PHRASES, PREPOSITIONS, PROMPTS } from "#content/midnight-and-sea/prompts.ts";
import type { FramedSituation } from "#rules/midnight-and-sea/game.ts";
import type { Sheet } from "#rules/midnight-and-sea/sheet/sheet.ts";
import type { Side } from "#rules/midnight-and-sea/tables.ts";
import { capitalize, joinWithAnd, withFullStop } from "#rules/words.ts";
import { drawFrom } from "../random.ts";
import { drawItems } from "./items.ts";

const phraseFor = (item: string) => ITEM_PHRASES[item] ?? `the ${item}`;

/** Drawn items, joined in a sentence to what this character seeks or shuns. */
export function drawSituation(
  sheet: Sheet,
  side: Side,
  struck: readonly string[] = [],
): FramedSituation {
  const items = drawItems(side, struck);
  const [who, place, thing] = items;
  const aim = drawFrom(["seeks", "shuns"] as const);
  const opening =
    who && place && thing
      ? drawFrom(PROMPTS[side][aim])({
          name: sheet.name,
          who: phraseFor(who),
          where: `${PREPOSITIONS[place] ?? "at"} ${phraseFor(place)}`,
          thing: phraseFor(thing),
        })
      : `the way past ${joinWithAnd(items.map(phraseFor))} leads ${sheet.name} to one thing`;
  return { items, text: withFullStop(`${capitalize(opening)}: ${sheet[side][aim]}`) };
}

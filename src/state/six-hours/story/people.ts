import {
  BLANK_DETAILS,
  type Cast,
  type GuestDetails,
  type Lover,
  type Person,
} from "#rules/six-hours/cast.ts";
import { namesOf } from "#rules/six-hours/names.ts";
import { HERO_TRAITS, type LOVER_TRAITS } from "#rules/six-hours/tables.ts";
import { DOMINOES } from "#data/six-hours/people.data.ts";
import { joinWithAnd } from "#rules/words.ts";
import type { RecordRow, StoryRecord } from "#saves/story/source.ts";

/** A record whose `art` is the name of a mask. */
export type MaskedRecord = StoryRecord<string>;

/** The row, unless it has no text. */
export const filled = (id: string, label: string | undefined, text = ""): RecordRow[] =>
  text.trim() ? [{ id, label, text: text.trim() }] : [];

const LISTED_MASKS: readonly string[] = [...HERO_TRAITS.mask, ...DOMINOES];

/** The picture says enough of a mask from the lists. One that the player typed is given in words. */
const maskRow = (mask: string) => (LISTED_MASKS.includes(mask) ? [] : filled("mask", "Mask", mask));

/** Words from the rules' lists are capitalised there, and not in a phrase. */
const LISTED_TRAITS: readonly string[] = Object.values(HERO_TRAITS).flat();
const traits = (...words: string[]) =>
  joinWithAnd(
    words
      .filter((word) => word.trim())
      .map((word) => (LISTED_TRAITS.includes(word) ? word.toLowerCase() : word)),
  );

export function heroRows({
  circumstance,
  mask,
  reputation,
  quality,
  flaw,
  goal,
}: Cast["hero"]): RecordRow[] {
  return [
    ...filled("circumstance", "Tonight", circumstance),
    ...maskRow(mask),
    ...filled("reputation", "Said to be", traits(reputation)),
    ...filled("nature", "In truth", traits(quality, flaw)),
    ...filled("goal", "Goal", goal),
  ];
}

export function heroRecord(cast: Cast): MaskedRecord {
  return {
    id: "hero",
    name: namesOf(cast).hero.Name,
    art: cast.hero.mask,
    rows: [
      { id: "role", text: "our hero, at a masked ball" },
      ...heroRows(cast.hero),
      { id: "rival", label: "The Rival", text: "someone here, not yet unmasked" },
    ],
  };
}

/** Someone's first appearance has their details. A later one has only the `added` rows. */
export function personRecord(
  person: Pick<Person, "name"> & Partial<GuestDetails>,
  isNew: boolean,
  added: RecordRow[] = [],
): MaskedRecord {
  const { name, mask, station, want, secret } = { ...BLANK_DETAILS, ...person };
  const details = [
    ...filled("station", undefined, station),
    ...maskRow(mask),
    ...filled("want", "Wants", want),
    ...filled("secret", "Secret", secret),
  ];
  return { id: "person", name, art: mask || name, rows: [...(isNew ? details : []), ...added] };
}

/** The list's single words, as a reader would be told them. */
const RESISTANCE_PHRASES = new Map<string, string>(
  Object.entries({
    "higher born": "born too high",
    "lower born": "born too low",
    protected: "under another's protection",
    promised: "promised to another",
    sworn: "bound by an oath",
    forbidden: "forbidden to love",
  } satisfies Record<(typeof LOVER_TRAITS.resistance)[number], string>),
);

export function loverRows(
  cast: Cast,
  { virtue, fault, resistance, heroResists }: Lover,
): RecordRow[] {
  const resisting = namesOf(cast)[heroResists ? "hero" : "lover"];
  const reason = RESISTANCE_PHRASES.get(resistance) ?? resistance;
  return [
    { id: "lover", label: "The Lover", text: traits(virtue, fault) },
    ...filled("resistance", `${resisting.Name} resists`, reason),
  ];
}

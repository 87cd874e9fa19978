// Up to version 2, a draft stored a choice from one of the game's lists as that entry's wording.
// These tables are a frozen copy of that wording. They must not follow changes to the rules' text.

type Drafts = Record<string, string>;
type IdsByWording = Map<string, string>;

const byFace = (...entries: string[]): IdsByWording =>
  new Map(entries.map((entry, at) => [entry, String(at + 1)]));

const SECOND_DANGERS = byFace(
  "a device: it malfunctions, or it breaks for good",
  "control: it slips a little, or it is lost",
  "what passes between you: something physical, or something emotional",
  "knowledge: you know something, or you are taunted",
  "harm: you hurt them, or they hurt you",
  "a Flaw: it gets in the way, or it brings disaster",
);
const ACTS = byFace(
  "moves towards a goal",
  "embarrasses you",
  "seduces or impresses the Lover",
  "learns something of use",
  "reveals an ally or asset already in place",
  "puts you in a bad position",
);
const PLACES = byFace(
  "ballroom floor",
  "garden maze",
  "secret machine room",
  "drawing room",
  "kitchen",
  "balcony",
);
const MOTIFS = byFace(
  "masks beneath masks",
  "missing guest of honor",
  "mysterious Gift",
  "venomous serpent",
  "assignation",
  "duel",
);
const TRIGGERS: IdsByWording = new Map([
  ["take the Lover", "takeLover"],
  ["rebuff the Lover", "rebuffLover"],
  ["move towards your goal", "pursueGoal"],
  ["protect your secret", "protectSecret"],
  ["help a lover", "helpLover"],
  ["hinder the Rival", "hinderRival"],
  ["put yourself in a lover's power", "enterPower"],
]);
/** The other likelihoods have their wording as their id. */
const LIKELIHOODS: IdsByWording = new Map([["all but sure", "nearCertain"]]);

const IDS_BY_DRAFT = new Map([
  ["roll.row", SECOND_DANGERS],
  ["roll.progress0", TRIGGERS],
  ["roll.progress1", TRIGGERS],
  ["bank.trigger", TRIGGERS],
  ["rival.act", ACTS],
  ["act.act", ACTS],
  ["prompt.place", PLACES],
  ["prompt.motif", MOTIFS],
  ["oracle.odds", LIKELIHOODS],
]);

/** Replaces stored wording with its id or die face. Every other draft is unchanged. */
export const draftsFromVersion2 = (drafts: Drafts): Drafts =>
  Object.fromEntries(
    Object.entries(drafts).map(([key, value]) => [key, IDS_BY_DRAFT.get(key)?.get(value) ?? value]),
  );

// What the ball remembers: the people and things that a later question can return to.
import type { Occasion } from "#data/six-hours/questions.data.ts";
import { castMembers, type CastMember } from "#rules/six-hours/cast-members.ts";
import type { Game } from "#rules/six-hours/game.ts";
import type { Move } from "#rules/six-hours/play.ts";
import { triggerId } from "#rules/six-hours/roll-tables.ts";
import type { Save } from "#saves/save.ts";
import { heldDangerText } from "../story/rolls.ts";
import type { Someone } from "./guests.ts";

/** What a question is to be about. */
export interface Subject {
  occasion: Occasion;
  someone?: Someone;
  /** The player's own words for a thing, such as a held danger. They stand above the question. */
  lead?: string;
}

export const subjectKey = ({ occasion, someone, lead }: Subject): string =>
  `${occasion} ${lead ?? someone?.name ?? ""}`;

function triggersOf(move: Move) {
  if (move.type === "bank") return [triggerId(move.trigger)];
  return move.type === "roll" ? (move.progress ?? []).map(triggerId) : [];
}

/** The Lover, if last rebuffed or disappointed, and any guest who was given up as a lover. */
function slightedIn({ game, journal }: Save<Game>): CastMember[] {
  let loverIsSlighted = false;
  const formerLovers = new Set<string | undefined>();
  for (const entry of journal) {
    const move = entry.move as Move | undefined;
    if (!move) continue;
    const triggers = triggersOf(move);
    if (move.type === "impress" || triggers.includes("takeLover")) loverIsSlighted = false;
    if (move.type === "disappoint" || triggers.includes("rebuffLover")) loverIsSlighted = true;
    if (move.type === "take-lover" && !move.lover) formerLovers.add(entry.facts?.who);
  }
  return castMembers(game).filter((one) =>
    one.isLover ? loverIsSlighted : !one.lover && formerLovers.has(one.name),
  );
}

const things = (occasion: Occasion, leads: (string | undefined)[]): Subject[] =>
  leads.flatMap((lead) => (lead ? { occasion, lead } : []));

const people = (occasion: Occasion, members: CastMember[]): Subject[] =>
  members.map((someone) => ({ occasion, someone }));

const guestsOf = (game: Game) => castMembers(game).filter(({ guest }) => guest !== undefined);
const loversOf = (game: Game) => castMembers(game).filter(({ isLover }) => isLover);

/** What has been left unsettled: held dangers, open questions and slighted lovers. */
export const looseEndsOf = (save: Save<Game>): Subject[] => [
  ...things("danger", save.game.heldDangers.map(heldDangerText)),
  ...people("slighted", slightedIn(save)),
  ...things("thread", save.game.threads ?? []),
];

/** Everyone who has been met, and the hero's goal and secret. */
export const familiarIn = (game: Game): Subject[] => [
  ...people("guest", guestsOf(game)),
  ...people("lover", loversOf(game)),
  ...(game.rival && !game.rival.isLover ? [{ occasion: "rival" as const }] : []),
  ...things("ownSecret", [game.answers.secret]),
  ...things("errand", [game.hero.goal]),
];

/** What comes due at midnight, the most pressing first. */
export const dueAtMidnight = (game: Game): Subject[] => [
  ...things("dangerDue", game.heldDangers.map(heldDangerText)),
  ...things("threadDue", game.threads ?? []),
  ...people("loverDue", loversOf(game)),
  ...things("secretDue", [game.answers.secret]),
  ...people("guestDue", guestsOf(game)),
];

// Draws the next question. Nothing here changes a save: the stage holds a spark as a draft.
import {
  EVENT_QUESTIONS,
  QUESTIONS,
  SECRETS,
  WANTS,
  type Occasion,
  type Prompts,
} from "#data/six-hours/questions.data.ts";
import type { Face } from "#rules/dice.ts";
import { castMembers } from "#rules/six-hours/cast-members.ts";
import { MIDNIGHT, type Game } from "#rules/six-hours/game.ts";
import type { Save } from "#saves/save.ts";
import { randomBelow } from "../../random.ts";
import { canFill, fill, wordsFor } from "../suggest.ts";
import { drawGuest, type Someone } from "./guests.ts";
import { $asked, drawFreshest } from "./recent.ts";
import { dueAtMidnight, familiarIn, looseEndsOf, subjectKey, type Subject } from "./subjects.ts";

export interface Spark extends Partial<Subject> {
  /** The id of its prompt. */
  id: string;
  text: string;
}

export interface Evening {
  save: Save<Game>;
  /** The prompts, subjects and names that this evening's sparks have used. The latest is last. */
  used: string[];
}

/** What to add to `used` once a spark is shown. */
export const keysOf = ({ id, occasion, someone, lead }: Spark): string[] => [
  id,
  ...(someone ? [someone.name] : []),
  ...(occasion ? [subjectKey({ occasion, someone, lead })] : []),
];

const HOURS: Occasion[] = ["one", "two", "three", "four", "five"];
/** The first hour whose event takes a `late` question. */
const FIRST_LATE_HOUR = 3;
/** For each hour, the chance in six that a spark returns to somebody or something already met. */
const RETURNS_IN_SIX = [1, 3, 5, 5, 5];

const returns = ({ hour }: Game) => randomBelow(6) < (RETURNS_IN_SIX[hour - 1] ?? 6);

/** The prompts of a list that name only people who are there, filled in. */
function usable(prompts: Prompts, game: Game, someone?: Someone): Spark[] {
  const words = wordsFor(game, someone);
  return Object.entries(prompts)
    .filter(([, template]) => canFill(template, words))
    .map(([id, template]) => ({ id, text: fill(template, words), someone }));
}

/** One that this evening has not asked, and that earlier evenings asked longest ago. */
const freshest = (sparks: Spark[], { used }: Evening): Spark =>
  drawFreshest(sparks, ({ id }) => id, [...$asked.get(), ...used]);

/** The questions that belong to a guest's own want and secret, unless the player reworded those. */
const motivesOf = ({ want, secret }: Someone): Prompts =>
  Object.fromEntries(
    Object.entries({ ...WANTS, ...SECRETS })
      .filter(([, { text }]) => text === want || text === secret)
      .map(([id, { asks }]) => [id, asks]),
  );

function candidates({ save: { game }, used }: Evening, { occasion, someone }: Subject): Spark[] {
  const own = someone && occasion === "guest" ? usable(motivesOf(someone), game, someone) : [];
  const unasked = own.filter(({ id }) => !used.includes(id));
  if (unasked.length) return unasked;
  // These two lists call the Lover {lover}.
  const isNamed = occasion === "lover" || occasion === "loverDue";
  return usable(QUESTIONS[occasion], game, isNamed ? undefined : someone);
}

export const sparkAbout = (evening: Evening, subject: Subject): Spark => ({
  ...freshest(candidates(evening, subject), evening),
  ...subject,
});

/** Returns to whichever subject has waited longest, among those with a question left to ask. */
function returnTo(evening: Evening, subjects: Subject[]): Spark | undefined {
  const open = subjects.filter((subject) =>
    candidates(evening, subject).some(({ id }) => !evening.used.includes(id)),
  );
  if (open.length) return sparkAbout(evening, drawFreshest(open, subjectKey, evening.used));
}

/** A loose end that has not come back yet, or else anything else that the ball remembers. */
export function returningSpark(evening: Evening): Spark | undefined {
  const looseEnds = looseEndsOf(evening.save);
  const waiting = looseEnds.filter((subject) => !evening.used.includes(subjectKey(subject)));
  return (
    returnTo(evening, waiting) ??
    returnTo(evening, [...looseEnds, ...familiarIn(evening.save.game)])
  );
}

/** Who brings an event about, and a question for them. Later hours prefer the people already met. */
export function eventSpark(evening: Evening, event: Face): Spark {
  const { game } = evening.save;
  const cast = castMembers(game);
  // With only one person met, every event would be theirs.
  const isKnown = cast.length > randomBelow(2) && returns(game);
  const someone = isKnown ? drawFreshest(cast, ({ name }) => name, evening.used) : drawGuest(game);
  const prompts = EVENT_QUESTIONS[event][game.hour < FIRST_LATE_HOUR ? "early" : "late"];
  return freshest(usable(prompts, game, someone), evening);
}

/** What Spark offers: something remembered, or else something new that suits the hour. */
export function twistSpark(evening: Evening): Spark {
  const { game } = evening.save;
  if (game.hour === MIDNIGHT)
    return (
      returnTo(evening, dueAtMidnight(game)) ??
      returningSpark(evening) ??
      sparkAbout(evening, { occasion: "five" })
    );
  const remembered = returns(game) && returningSpark(evening);
  if (remembered) return remembered;
  const ofTheHour = sparkAbout(evening, { occasion: HOURS[game.hour - 1] ?? "five" });
  const isSpent = evening.used.includes(ofTheHour.id);
  return isSpent && game.event ? eventSpark(evening, game.event) : ofTheHour;
}

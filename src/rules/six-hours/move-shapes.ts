import { FACES } from "../dice.ts";
import {
  CORRECTION,
  either,
  flag,
  listOf,
  nullable,
  oneOf,
  optional,
  record,
  text,
  whole,
  type MoveShapes,
  type Shape,
} from "../shapes.ts";
import { BLANK_HERO, BLANK_LOOKS } from "./cast.ts";
import type { Move } from "./play.ts";
import { USUAL_SWITCHES } from "./switches.ts";
import { QUESTIONS } from "./tables.ts";

const keyedLike = (model: object, shape: Shape) =>
  Object.fromEntries(Object.keys(model).map((key) => [key, shape]));

const person = { name: text, pronouns: text };
const known = { ...person, ...keyedLike(BLANK_LOOKS, optional(text)) };
const lover = record({ ...known, virtue: text, fault: text, resistance: text, heroResists: flag });
const rival = record({ ...known, isLover: flag });
const guest = optional(whole);
const twist = optional(text);
const faces = listOf(whole);
const die = nullable(whole);
const list = oneOf(["conditions", "assets"]);

export const MOVE_SHAPES: MoveShapes<Move> = {
  roll: {
    faces,
    goal: text,
    danger: text,
    second: either(text, whole),
    invocations: optional(listOf(whole)),
    condition: optional(text),
    partner: optional(text),
    progress: optional(listOf(text)),
    hinder: optional(nullable(text)),
    help: optional(nullable(text)),
    thwarting: optional(flag),
    opposing: optional(oneOf(FACES)),
  },
  reroll: { face: whole },
  swap: { die: whole, reserve: whole },
  place: { stake: whole, die },
  "place-best": {},
  read: { stake: whole, onGoalBands: flag },
  hold: { stake: whole, held: flag },
  settle: {},
  negate: { rival: whole, die },
  "negate-best": {},
  claim: { outcome: whole, die },
  "claim-cheapest": { outcome: whole },
  "roll-event": { face: whole },
  "pick-event": { event: whole, cross: optional(whole) },
  prompt: { place: optional(text), motif: optional(text) },
  "end-hour": { faces },
  "open-gift": {},
  end: {},
  "meet-lover": { lover, guest, isRival: optional(flag) },
  impress: {},
  disappoint: {},
  "lover-acts": {
    isLover: flag,
    act: whole,
    face: whole,
    countsForRival: optional(flag),
    guest,
    twist,
  },
  "rival-acts": { act: whole, succeeds: flag, twist },
  reveal: { rival, guest },
  unmask: { suspect: rival, face: whole, guest },
  thwart: { die: whole, face: whole },
  bank: { trigger: text, face: whole },
  restore: { invocation: whole },
  "write-invocation": { text },
  decline: {},
  gain: { list, text },
  lose: { list, at: whole },
  "bring-in": { danger: whole },
  answer: { question: oneOf(Object.keys(QUESTIONS)), text },
  "keep-guest": { guest: record({ ...person, ...keyedLike(BLANK_LOOKS, text), lover: flag }) },
  "drop-guest": { guest: whole },
  "take-lover": { guest: whole, lover: flag },
  aim: { whose: oneOf(["lover", "rival"]), text },
  "open-thread": { text },
  "close-thread": { thread: whole },
  aside: { text, faces: optional(faces), story: optional(flag) },
  correct: CORRECTION,
};

/** The check with which a new game refuses what is no hero, Lover or set of switches. */
export function assertStart(hero: unknown, heroLover: unknown, switches: unknown): void {
  if (!record(keyedLike(BLANK_HERO, text))(hero))
    throw new RangeError("A hero has text in every field of BLANK_HERO.");
  if (!nullable(lover)(heroLover))
    throw new RangeError("The Lover is null, or has every field of BLANK_LOVER.");
  if (!record(keyedLike(USUAL_SWITCHES, optional(flag)))(switches))
    throw new RangeError("Each switch is true or false.");
}

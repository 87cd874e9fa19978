import type { Correction } from "../../corrections.ts";
import { FACES } from "../../dice.ts";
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
} from "../../shapes.ts";
import { keyedLike, lover, person, rival } from "../cast-shapes.ts";
import { BLANK_DETAILS } from "../cast.ts";
import { QUESTIONS } from "../tables.ts";
import type { ClockMove } from "./clock.ts";
import type { GiftMove } from "./gift.ts";
import type { GuestMove } from "./guests.ts";
import type { LoverOrRivalMove } from "./lover-and-rival.ts";
import type { RollMove } from "./roll.ts";
import type { SheetMove } from "./sheet.ts";
import type { ThreadMove } from "./threads.ts";

export type Move =
  | RollMove
  | GiftMove
  | ClockMove
  | LoverOrRivalMove
  | SheetMove
  | GuestMove
  | ThreadMove
  | Correction;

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
  "keep-guest": { guest: record({ ...person, ...keyedLike(BLANK_DETAILS, text), lover: flag }) },
  "drop-guest": { guest: whole },
  "take-lover": { guest: whole, lover: flag },
  aim: { whose: oneOf(["lover", "rival"]), text },
  "open-thread": { text },
  "close-thread": { thread: whole },
  aside: { text, faces: optional(faces), story: optional(flag) },
  correct: CORRECTION,
};

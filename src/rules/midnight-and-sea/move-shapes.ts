import {
  CORRECTION,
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
import type { Move } from "./play.ts";
import { OPTIONAL_RULES } from "./switches.ts";
import { SETTINGS, SIDES } from "./tables.ts";

const maybe = (shape: Shape) => optional(nullable(shape));
const side = oneOf(SIDES);
const award = { navigator: maybe(side), voyager: maybe(side) };

export const MOVE_SHAPES: MoveShapes<Move> = {
  buy: { seat: whole, side, slot: whole, name: text, dice: whole },
  raise: { seat: whole, side, slot: whole },
  cross: { slot: maybe(whole) },
  frame: { items: listOf(text), text },
  resume: {},
  choose: { slot: whole },
  stake: { dice: whole },
  bring: { kind: oneOf(["assets", "liabilities"]), at: whole, brought: flag },
  helper: {
    seat: whole,
    slot: whole,
    role: oneOf(["asset", "liability"]),
    selfPaid: optional(flag),
    fromSea: whole,
  },
  roll: { faces: listOf(whole), assets: listOf(whole), liabilities: listOf(whole) },
  divide: { toSea: whole },
  grant: { item: text },
  unburn: { side, burned: whole, slot: whole },
  relate: { pool: side, slot: whole, name: text, dice: whole },
  retry: { slot: whole },
  "give-up": {},
  impose: { item: text },
  convert: { from: whole, to: whole },
  spare: {},
  "call-slip": {},
  "dismiss-slip": {},
  slip: { forfeit: maybe(record({ side, slot: nullable(whole) })) },
  award: { seat: maybe(whole), ...award },
  awards: { given: listOf(record({ seat: whole, ...award })) },
  receive: { receiver: oneOf(["navigator", "voyager"]), side },
  option: { rule: oneOf(Object.keys(OPTIONAL_RULES)), on: flag },
  strike: { item: text, struck: flag },
  "end-early": {},
  epilogue: { told: optional(flag) },
  correct: CORRECTION,
};

const slots: Shape = (value) =>
  listOf(maybe(record({ name: text, dice: whole })))(value) &&
  (value as unknown[]).length === SETTINGS.sea.choices.length;
const list = record({ who: text, seeks: text, shuns: text, slots, pool: whole });

export const areSeats = listOf(
  record({ name: text, sheet: record({ name: text, midnight: list, sea: list }) }),
);
export const areItems = listOf(text);

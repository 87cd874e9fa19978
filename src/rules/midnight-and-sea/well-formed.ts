import { isWhole } from "../dice.ts";
import type { Move } from "./play.ts";
import { OPTIONAL_RULES } from "./switches.ts";
import { SETTINGS, SIDES } from "./tables.ts";

// Callers in plain JavaScript can pass anything. These checks say which part makes no sense, so
// that the rules themselves only ever see values of the right type.
type Check = (value: unknown) => boolean;
type Parts = Record<string, Check>;

const wrongPart = (value: unknown, parts: Parts): string | undefined =>
  Object.keys(parts).find((key) => !parts[key]?.((value as Record<string, unknown> | null)?.[key]));

const text: Check = (value) => typeof value === "string";
const flag: Check = (value) => typeof value === "boolean";
const number: Check = (value) => typeof value === "number";
const whole: Check = (value) => isWhole(value as number, 0);
const oneOf =
  (...values: unknown[]): Check =>
  (value) =>
    values.includes(value);
const maybe =
  (check: Check): Check =>
  (value) =>
    value === undefined || value === null || check(value);
const listOf =
  (check: Check): Check =>
  (value) =>
    Array.isArray(value) && [...value].every(check);
const having =
  (parts: Parts): Check =>
  (value) =>
    !wrongPart(value, parts);

const side = oneOf(...SIDES);
const award = { navigator: maybe(side), voyager: maybe(side) };

const MOVE_PARTS: Record<Move["type"], Parts> = {
  buy: { seat: number, side, slot: number, name: text, dice: number },
  raise: { seat: number, side, slot: number },
  cross: { slot: maybe(number) },
  frame: { items: listOf(text), text },
  resume: {},
  choose: { slot: number },
  stake: { dice: number },
  bring: { kind: oneOf("assets", "liabilities"), at: number, brought: flag },
  helper: { seat: number, slot: number, role: oneOf("asset", "liability"), fromSea: number },
  roll: { faces: listOf(number), assets: listOf(number), liabilities: listOf(number) },
  divide: { toSea: number },
  grant: { item: text },
  unburn: { side, burned: number, slot: number },
  relate: { pool: side, slot: number, name: text, dice: number },
  retry: { slot: number },
  "give-up": {},
  impose: { item: text },
  convert: { from: number, to: number },
  spare: {},
  "call-slip": {},
  "dismiss-slip": {},
  slip: { forfeit: maybe(having({ side, slot: (slot) => slot === null || number(slot) })) },
  award: { seat: maybe(number), ...award },
  awards: { given: listOf(having({ seat: number, ...award })) },
  receive: { receiver: oneOf("navigator", "voyager"), side },
  option: { rule: oneOf(...Object.keys(OPTIONAL_RULES)), on: flag },
  strike: { item: text, struck: flag },
  "end-early": {},
  epilogue: {},
  correct: { group: text, label: text, value: text },
};

/** Why a value is no move of this game, if it is not one. */
export function whyMalformed(move: Move): string | undefined {
  if (wrongPart(move, { type: oneOf(...Object.keys(MOVE_PARTS)) }))
    return "This game has no such move.";
  const part = wrongPart(move, MOVE_PARTS[move.type]);
  return part && `The move “${move.type}” needs a valid “${part}”.`;
}

const slots: Check = (value) =>
  listOf(maybe(having({ name: text, dice: number })))(value) &&
  (value as unknown[]).length === SETTINGS.sea.choices.length;
const list = having({ who: text, seeks: text, shuns: text, slots, pool: whole });

export const areSeats = listOf(
  having({ name: text, sheet: having({ name: text, midnight: list, sea: list }) }),
);
export const areItems = listOf(text);

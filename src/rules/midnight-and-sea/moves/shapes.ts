import type { Correction } from "../../corrections.ts";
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
} from "../../shapes.ts";
import { OPTIONAL_RULES } from "../switches.ts";
import { AIMS, SIDES } from "../tables.ts";
import type { DrawMove, GoOnMove } from "../telling.ts";
import type { AudienceMove } from "./audience.ts";
import type { BeforeSituationMove } from "./before-situation.ts";
import type { FailureMove } from "./failure.ts";
import type { HelperMove } from "./helping.ts";
import type { PauseMove } from "./pause.ts";
import type { SituationMove } from "./situation.ts";
import type { SlipOrEpilogueMove } from "./slips-and-epilogue.ts";
import type { SuccessMove } from "./success.ts";
import type { TableOptionMove } from "./table-options.ts";

export type Move =
  | BeforeSituationMove
  | DrawMove
  | GoOnMove
  | SituationMove
  | HelperMove
  | AudienceMove
  | TableOptionMove
  | PauseMove
  | SuccessMove
  | FailureMove
  | SlipOrEpilogueMove
  | Correction;

const maybe = (shape: Shape) => optional(nullable(shape));
const side = oneOf(SIDES);
const award = { navigator: maybe(side), voyager: maybe(side) };

export const MOVE_SHAPES: MoveShapes<Move> = {
  buy: { seat: whole, side, slot: whole, name: text, dice: whole },
  raise: { seat: whole, side, slot: whole },
  cross: { slot: maybe(whole) },
  frame: {
    items: listOf(text),
    text,
    aim: optional(oneOf(AIMS)),
    question: optional(record({ id: text, text })),
  },
  draw: { items: listOf(text), questionId: text },
  "go-on": { left: whole },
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
  "last-round": { on: flag },
  adjourn: { on: flag },
  reframe: {},
  fade: {},
  strike: {
    item: text,
    struck: flag,
    quiet: optional(flag),
    reworded: optional(listOf(record({ seat: whole, side, from: text, to: text }))),
  },
  "end-early": {},
  epilogue: { told: optional(flag) },
  correct: CORRECTION,
};

import * as v from "valibot";
import { ENDINGS, headingOf, partOf, PHASES, type Game } from "#rules/midnight-and-sea/game.ts";
import { AIMS, SIDES } from "#rules/midnight-and-sea/tables.ts";
import { INTERLUDES, OUTCOMES } from "#rules/midnight-and-sea/telling.ts";
import { faces, flag, text, texts, whole } from "#saves/format/shapes.ts";
import type { GameFormat } from "#saves/save.ts";
import { sheetShape, switchesShape } from "./character/sheet-shape.ts";

const scene = {
  items: texts,
  text,
  aim: v.optional(v.picklist(AIMS)),
  question: v.optional(v.object({ id: text, text })),
};
const rolled = v.optional(v.object({ entry: text, faces, stake: whole() }));
const seat = whole();
const side = v.picklist(SIDES);

const fields: v.GenericSchema<Game> = v.object({
  switches: switchesShape,
  players: v.array(
    v.object({
      name: text,
      sheet: sheetShape,
      setting: side,
      circled: texts,
      suspended: v.nullable(v.object(scene)),
    }),
  ),
  kitty: whole(),
  voyager: seat,
  turn: whole(1, Infinity),
  phase: v.picklist(PHASES),
  situation: v.object({
    ...scene,
    slot: whole(0, 5),
    stake: whole(),
    helpers: v.array(v.object({ seat, role: v.picklist(["asset", "liability"]), value: whole() })),
    last: flag,
    mayRelate: flag,
    shares: v.array(v.object({ seat, dice: whole() })),
    assetValue: whole(),
    drawn: v.optional(v.object({ items: texts, questionId: text })),
    offered: v.optional(v.object({ assets: v.array(whole()), liabilities: v.array(whole()) })),
    rolled,
    slipCalled: v.optional(flag),
    awardsTo: v.optional(v.object({ navigator: v.optional(side), voyager: v.optional(side) })),
    setAside: v.optional(whole()),
    reframed: v.optional(flag),
    faded: v.optional(flag),
  }),
  waiting: v.array(seat),
  interludes: v.optional(
    v.array(
      v.object({
        type: v.picklist(INTERLUDES),
        seat,
        side,
        turn: whole(1, Infinity),
        item: v.optional(text),
        slot: v.optional(whole(0, 5)),
        rolled,
      }),
    ),
  ),
  past: v.optional(
    v.array(
      v.object({
        seat,
        side,
        items: texts,
        outcome: v.picklist(OUTCOMES),
        questionId: v.optional(text),
      }),
    ),
  ),
  struck: v.optional(texts),
  shortKitty: v.optional(whole(1)),
  lastRoundFrom: v.optional(seat),
  adjourned: v.optional(flag),
  ending: v.optional(v.picklist(ENDINGS)),
});

const everySeatIsTaken = ({
  players,
  voyager,
  waiting,
  situation,
  interludes = [],
}: Game): boolean =>
  [
    voyager,
    ...waiting,
    ...[...situation.helpers, ...situation.shares, ...interludes].map(({ seat }) => seat),
  ].every((seat) => seat < players.length);

export const midnightAndSeaFormat: GameFormat<Game> = {
  id: "midnight-and-sea",
  partOf,
  headingOf,
  migratePart: (heading) =>
    heading === "Epilogue" ? "epilogue" : heading.replace(/^Situation (\d+)$/, "situation-$1"),
  shape: v.pipe(fields, v.check(everySeatIsTaken)),
};

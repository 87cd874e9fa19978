import * as v from "valibot";
import { BLANK_HERO } from "#rules/six-hours/cast.ts";
import { PENDING_STEPS, type GameCore } from "#rules/six-hours/core.ts";
import { USUAL_SWITCHES } from "#rules/six-hours/switches.ts";
import { face, faces, flag, keyedLike, listOf, text, texts, whole } from "#saves/format/shapes.ts";

const die = v.nullable(whole());
const person = { name: text, pronouns: text };
const details = v.object({ mask: text, station: text, want: text, secret: text });
const optionalDetails = v.partial(details).entries;

export const heroShape = keyedLike(BLANK_HERO, text);
export const loverShape = v.nullable(
  v.object({
    ...person,
    ...optionalDetails,
    virtue: text,
    fault: text,
    resistance: text,
    heroResists: flag,
  }),
);

export const coreShape = v.object({
  switches: keyedLike(USUAL_SWITCHES, flag),
  hero: heroShape,
  lover: loverShape,
  rival: v.nullable(v.object({ ...person, ...optionalDetails, isLover: flag })),
  invocations: v.array(v.object({ text, used: flag })),
  progressPlayed: whole(),
  conditions: texts,
  assets: texts,
  heldDangers: texts,
  reserve: faces,
  rivalReserve: faces,
  roll: v.nullable(
    v.object({
      stakes: listOf(3, v.object({ text, row: v.nullable(face), onGoalBands: flag, held: flag })),
      dice: faces,
      placed: listOf(3, die),
      thwarting: flag,
      opposing: v.optional(face),
      hinder: v.nullable(text),
      help: v.nullable(text),
      swappedOut: v.nullable(face),
    }),
  ),
  owed: v.array(v.picklist(PENDING_STEPS)),
  gift: v.nullable(v.object({ negating: v.array(die), outcomes: listOf(7, die) })),
  guests: v.optional(v.array(v.object({ ...person, ...details.entries, lover: flag }))),
  loverGoal: v.optional(text),
  scheme: v.optional(text),
  threads: v.optional(texts),
}) satisfies v.GenericSchema<GameCore>;

import * as v from "valibot";
import { FACES, type Face } from "#rules/dice.ts";
import { each, fields, id, words } from "../schemas.ts";
import { mistakeAt, readYaml } from "../yaml.ts";
import { blanksFor } from "./blanks.ts";

/** Questions by id, with their placeholders unfilled. */
export type Prompts = Record<string, string>;

/** A guest's want or secret, and the question that brings it back. */
export type Motives = Record<string, { text: string; asks: string }>;

const promptId = v.pipe(id, v.includes("-", "Put a hyphen in this id, as in “dance-badly”."));

const CAST = ["lover", "rival", "other"];
const SOMEONE = ["someone", "they", "them", "their"];

const question = (...blanks: string[]) =>
  v.pipe(
    words({ blanks: blanksFor([...CAST, ...blanks]) }),
    v.endsWith("?", "End this with a question, and its question mark."),
  );

/** At least one question must name nobody who may be absent, so that a list is never empty. */
const prompts = (text: ReturnType<typeof question>, mayBeAbsent: RegExp) =>
  v.pipe(
    v.record(promptId, text),
    v.check(
      (list) => Object.values(list).some((one) => !mayBeAbsent.test(one)),
      "Add a question to this list that names nobody who may not have been met.",
    ),
  );
const general = prompts(question(), /\{(lover|other)\}/i);
const aboutLover = prompts(question(), /\{other\}/i);
const aboutSomeone = prompts(question(...SOMEONE), /\{(lover|rival|other)\}/i);
const afterRoll = prompts(question(...SOMEONE), /\{/);
const motives = v.pipe(
  v.record(promptId, fields({ text: words(), asks: question(...SOMEONE) })),
  v.minEntries(1, "Write at least one entry here."),
);

const usedIds = new Set<string>();

/** Refuses an id that any list has already used. Ids are the keys with a hyphen. */
function checkIds(file: string, data: object, path: string[] = []): void {
  for (const [key, value] of Object.entries(data)) {
    if (!key.includes("-")) {
      if (typeof value === "object") checkIds(file, value, [...path, key]);
    } else if (usedIds.has(key))
      throw mistakeAt(file, [...path, key], `The id “${key}” is used twice. Choose another.`);
    else usedIds.add(key);
  }
}

function read<Schema extends v.GenericSchema<unknown, object>>(name: string, schema: Schema) {
  const file = `content/six-hours/sparks/${name}.yaml`;
  const data = readYaml(file, schema);
  checkIds(file, data);
  return data;
}

const byFace = <Key extends string, T>(keys: readonly Key[], lists: Record<Key, T>) =>
  Object.fromEntries(FACES.map((face) => [face, lists[keys[face - 1] as Key]])) as Record<Face, T>;

/** In the order of the rules' EVENTS. */
const EVENTS = ["secret", "recognition", "whisper", "liberties", "threat", "dance"] as const;
const events = read("events", each(EVENTS, each(["early", "late"], aboutSomeone)));

const rolls = read(
  "rolls",
  each(["clean", "cost", "reprieve", "near", "failure", "disaster"], afterRoll),
);

const {
  rival: rivalActs,
  lover: loverActs,
  ...acts
} = read(
  "acts",
  fields({
    rival: each(["goal", "embarrassment", "seduction", "discovery", "ally", "trap"], general),
    lover: each(["forYou", "againstYou"], aboutSomeone),
    meeting: aboutLover,
    maskHolds: aboutSomeone,
    ...each(["seducingYou", "stopped", "unmasking", "betrayal"], general).entries,
  }),
);

const { hours, ...twists } = read(
  "twists",
  fields({
    hours: each(["one", "two", "three", "four", "five"], general),
    lover: aboutLover,
    ...each(["slighted", "guest"], aboutSomeone).entries,
    ...each(["arrival", "sequel", "danger", "thread", "rival", "errand", "ownSecret"], general)
      .entries,
  }),
);

const { fates, ...midnight } = read(
  "midnight",
  fields({
    loverDue: aboutLover,
    ...each(["strike", "guestDue"], aboutSomeone).entries,
    ...each(["dangerDue", "threadDue", "secretDue", "gift"], general).entries,
    fates: fields({
      hero: each(["livesAndWins", "livesAndFails", "diesAndWins", "diesAndFails"], question()),
      rival: each(["beaten", "wins"], question()),
      lover: each(
        ["livesAndChoosesYou", "livesAndLeaves", "diesAndChoosesYou", "diesAndLeaves"],
        question(),
      ),
    }),
  }),
);

export const EVENT_QUESTIONS = byFace(EVENTS, events);
export const FATE_QUESTIONS = fates;

/** Every other list, by the occasion on which it is asked. */
export const QUESTIONS = {
  ...rolls,
  ...rivalActs,
  ...loverActs,
  ...acts,
  ...hours,
  ...twists,
  ...midnight,
} satisfies Record<string, Prompts>;
export type Occasion = keyof typeof QUESTIONS;

export const { wants: WANTS, secrets: SECRETS } = read(
  "wants",
  each(["wants", "secrets"], motives),
);

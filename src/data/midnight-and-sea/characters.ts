import * as v from "valibot";
import { missingFrom } from "#rules/midnight-and-sea/sheet/readiness.ts";
import { blankSheet, type List, type Sheet } from "#rules/midnight-and-sea/sheet/sheet.ts";
import { withPools } from "#rules/midnight-and-sea/sheet/starting.ts";
import { MOST_PLAYERS, type Side } from "#rules/midnight-and-sea/tables.ts";
import { each, fields, id, listWithIds, words } from "../schemas.ts";
import { mistakeAt, readYaml } from "../yaml.ts";
import { CHOICE_IDS } from "./choices.ts";

const FILE = "content/midnight-and-sea/characters.yaml";

const entry = fields({ name: words(), dice: v.pipe(v.number(), v.integer(), v.minValue(1)) });

const listFor = (side: Side) =>
  v.pipe(
    fields({
      who: words(),
      seeks: words(),
      shuns: words(),
      entries: each<string, v.OptionalSchema<typeof entry, undefined>>(
        CHOICE_IDS[side],
        v.optional(entry),
      ),
    }),
    v.transform(({ entries, ...identity }): List => ({
      ...blankSheet()[side],
      ...identity,
      slots: CHOICE_IDS[side].map((choice) => entries[choice] ?? null),
    })),
  );

const characters = v.pipe(
  listWithIds(fields({ id, name: words(), midnight: listFor("midnight"), sea: listFor("sea") })),
  v.minLength(MOST_PLAYERS),
);

/** The ready-made sheets by id, in the file's order. */
export const SHEETS_BY_ID = new Map<string, Sheet>(
  readYaml(FILE, characters).map(({ id, ...written }, at) => {
    const sheet = (twelveInAll: boolean) => withPools({ ...blankSheet(), ...written }, twelveInAll);
    const [missing] = [false, true].flatMap((inAll) => missingFrom(sheet(inAll), inAll));
    if (missing) throw mistakeAt(FILE, [at], `${written.name} is not ready to play. ${missing}`);
    return [id, sheet(false)];
  }),
);

import * as v from "valibot";
import { isFace, type Face } from "#rules/dice.ts";
import { DESIGNERS_ENDING } from "#rules/six-hours/gift.ts";
import { drafts, faces } from "#saves/format/shapes.ts";
import { draftsFromVersion2 } from "../draft-migration.ts";

const version1 = v.looseObject({
  table: v.looseObject({ reserve: faces, rivalReserve: faces }),
  drafts,
});

/** The dice of a reserve that are not among those lent to it. */
function beyond(reserve: Face[], lent: readonly Face[]): Face[] {
  const rest = [...reserve];
  for (const face of lent) if (rest.includes(face)) rest.splice(rest.indexOf(face), 1);
  return rest;
}

/**
 * While version 1 showed the designer's dice, the reader's own waited in a draft as "hero/rival".
 * They return to the table, with whatever was banked in the meantime.
 */
export function fromVersion1(older: unknown): unknown {
  const practice = v.parse(version1, older);
  const { "gift.own": own, ...otherDrafts } = practice.drafts;
  if (!own) return practice;
  const [hero = [], rival = []] = own.split("/").map((run) => [...run].map(Number).filter(isFace));
  const { table } = practice;
  return {
    ...practice,
    drafts: otherDrafts,
    table: {
      ...table,
      reserve: [...hero, ...beyond(table.reserve, DESIGNERS_ENDING.hero)],
      rivalReserve: [...rival, ...beyond(table.rivalReserve, DESIGNERS_ENDING.rival)],
      gift: null,
    },
  };
}

export function fromVersion2(older: unknown): unknown {
  const practice = v.parse(v.looseObject({ drafts }), older);
  return { ...practice, drafts: draftsFromVersion2(practice.drafts) };
}

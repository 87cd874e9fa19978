import * as v from "valibot";
import { isFace, type Face } from "#rules/dice.ts";
import { DESIGNERS_ENDING } from "#rules/six-hours/gift.ts";
import { drafts, faces } from "#saves/format/shapes.ts";
import { draftsFromVersion2 } from "../draft-migration.ts";

const version1 = v.looseObject({
  table: v.looseObject({ reserve: faces, rivalReserve: faces }),
  drafts,
});

/** The reserve, less one die for each face in `removed`. */
function without(reserve: Face[], removed: readonly Face[]): Face[] {
  const rest = [...reserve];
  for (const face of removed) if (rest.includes(face)) rest.splice(rest.indexOf(face), 1);
  return rest;
}

/**
 * Version 1 put the designer's dice in the reserves, and moved the reader's own to a draft as
 * "hero/rival". This restores the reader's, plus any that were banked in the meantime.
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
      reserve: [...hero, ...without(table.reserve, DESIGNERS_ENDING.hero)],
      rivalReserve: [...rival, ...without(table.rivalReserve, DESIGNERS_ENDING.rival)],
      gift: null,
    },
  };
}

export function fromVersion2(older: unknown): unknown {
  const practice = v.parse(v.looseObject({ drafts }), older);
  return { ...practice, drafts: draftsFromVersion2(practice.drafts) };
}

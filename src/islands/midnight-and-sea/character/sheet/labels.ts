import type { ItemKind } from "#rules/midnight-and-sea/sheet/marking.ts";
import { SETTINGS, type Aim, type Side } from "#rules/midnight-and-sea/tables.ts";

export const PRONOUNS_TO_SAY: Record<Side, string> = { midnight: "“she” or “he”", sea: "“I”" };
export const SIDE_ICONS = { midnight: "moon", sea: "wave" } as const;

/** An Asset or a Liability, with what it does to a roll. */
export const itemLabel = (kind: ItemKind, { item, value }: { item: string; value: number }) =>
  kind === "assets" ? `${item} +${value}` : `${item}, stake +${value}`;

/** What stands before a need or a fear. At SEA those are in the character's own words, such as “my name”. */
export const aimLead = (name: string, side: Side, aim: Aim): string =>
  side === "sea"
    ? `${name}: ${SETTINGS.sea.identity[aim]}`
    : `${name} ${aim === "seeks" ? "needs" : "is avoiding"}`;

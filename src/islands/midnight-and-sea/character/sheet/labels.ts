import type { ItemKind } from "#rules/midnight-and-sea/sheet/marking.ts";
import type { Side } from "#rules/midnight-and-sea/tables.ts";

export const PRONOUNS_TO_SAY: Record<Side, string> = { midnight: "“she” or “he”", sea: "“I”" };
export const SIDE_ICONS = { midnight: "moon", sea: "wave" } as const;

/** An Asset or a Liability, with what it does to a roll. */
export const itemLabel = (kind: ItemKind, { item, value }: { item: string; value: number }) =>
  kind === "assets" ? `${item} +${value}` : `${item}, stake +${value}`;

/** What follows a character's name, before a need or a fear. */
export const AIM_VERBS = {
  midnight: { seeks: "needs", shuns: "is avoiding" },
  sea: { seeks: "wants", shuns: "does not want" },
};

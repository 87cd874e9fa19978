import type { TokenKind } from "../../../rules/midnight-and-sea/marking.ts";
import type { Side } from "../../../rules/midnight-and-sea/tables.ts";

export const SAY: Record<Side, string> = { midnight: "“she” or “he”", sea: "“I”" };
export const ICON = { midnight: "moon", sea: "wave" } as const;

/** An Asset or a Liability, with what it does to a roll. */
export const worthOf = (kind: TokenKind, { item, value }: { item: string; value: number }) =>
  kind === "assets" ? `${item} +${value}` : `${item}, stake +${value}`;

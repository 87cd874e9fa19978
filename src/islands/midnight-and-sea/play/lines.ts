import { liveSlots, openSlots, type Sheet } from "../../../rules/midnight-and-sea/sheet.ts";
import { SETTINGS, type Side } from "../../../rules/midnight-and-sea/tables.ts";

type Option = readonly [slot: number, label: string];

export const liveOptions = (sheet: Sheet, side: Side): Option[] =>
  liveSlots(sheet[side]).map((slot) => [
    slot,
    `${sheet[side].slots[slot]?.name} (${sheet[side].slots[slot]?.dice})`,
  ]);

export const openOptions = (sheet: Sheet, side: Side): Option[] =>
  openSlots(sheet[side]).map((slot) => [slot, SETTINGS[side].choices[slot] ?? ""]);

export const POOL_OPTIONS = [
  ["midnight", "the Midnight pool"],
  ["sea", "the SEA pool"],
] as const;

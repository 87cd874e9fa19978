import { must, type Log } from "../move.ts";
import { stopped } from "../words.ts";
import {
  PARTNER_INVOCATION,
  PROGRESS_PER_HOUR,
  RISKY_TRIGGER,
  SCARRING_INVOCATION,
  TRIGGERS,
  type Trigger,
} from "./roll-tables.ts";
import type { Table } from "./table.ts";
import { retold, voices } from "./voice.ts";

export const progressLeft = (table: Table): number => PROGRESS_PER_HOUR - table.progressPlayed;

/** What can hinder a roll, and what can help one. */
export const hindrancesOf = ({ hero, conditions }: Table): string[] => [
  ...new Set([hero.flaw || "a Flaw", ...conditions]),
];
export const helpsOf = ({ hero, assets }: Table): string[] => [
  ...new Set([hero.quality || "a quality", ...assets]),
];

export function playProgress(table: Table, trigger: Trigger, log: Log): void {
  must(TRIGGERS.includes(trigger), "Say what earns the progress die.", "extra-dice#progress-dice");
  must(
    progressLeft(table) > 0,
    `An hour has only ${PROGRESS_PER_HOUR} progress dice.`,
    "extra-dice#progress-dice",
  );
  table.progressPlayed++;
  log.note(
    stopped(
      `${voices(table).hero.Name} earns a progress die by choosing to ${retold(trigger, table)}`,
    ),
  );
  if (trigger === RISKY_TRIGGER && !table.rival && !table.owed.includes("unmask"))
    table.owed.push("unmask");
}

export function invoke(
  table: Table,
  at: number,
  { condition = "", partner = "" }: { condition?: string; partner?: string },
  log: Log,
): void {
  const invocation = table.invocations[at];
  must(
    invocation && !invocation.used,
    "That Invocation is already checked off.",
    "extra-dice#invocations",
  );
  invocation.used = true;
  log.show({ type: "invocation", at, used: true });
  const { hero } = voices(table);
  if (invocation.text === PARTNER_INVOCATION && partner.trim())
    return log.note(stopped(`${hero.Name} invokes a partner: ${partner}`));
  if (invocation.text !== SCARRING_INVOCATION)
    return log.note(stopped(`${hero.Name} invokes ${invocation.text}`));
  must(
    condition.trim(),
    "Name the injury or condition that you take on.",
    "extra-dice#invocations",
  );
  table.conditions.push(condition.trim());
  log.note(
    stopped(
      `${hero.Name} invokes a condition that ${hero.they} will carry from now on: ${condition}`,
    ),
  );
}

import { refuseUnless, type Log } from "../move.ts";
import { withFullStop } from "../words.ts";
import type { GameCore } from "./core.ts";
import { namesOf } from "./names.ts";
import { triggerText } from "./narration.ts";
import { invocationId, PROGRESS_PER_HOUR, triggerId, type Trigger } from "./roll-tables.ts";

export const progressLeft = (core: GameCore): number => PROGRESS_PER_HOUR - core.progressPlayed;

/** What can hinder a roll, and what can help one. */
export const hindrancesOf = ({ hero, conditions }: GameCore): string[] => [
  ...new Set([hero.flaw || "a Flaw", ...conditions]),
];
export const helpsOf = ({ hero, assets }: GameCore): string[] => [
  ...new Set([hero.quality || "a quality", ...assets]),
];

export function playProgress(core: GameCore, trigger: Trigger, log: Log): void {
  const id = triggerId(trigger);
  refuseUnless(id, "Say what earns the progress die.", "extra-dice#progress-dice");
  refuseUnless(
    progressLeft(core) > 0,
    `An hour has only ${PROGRESS_PER_HOUR} progress dice.`,
    "extra-dice#progress-dice",
  );
  core.progressPlayed++;
  log.note(
    withFullStop(
      `${namesOf(core).hero.Name} earns a progress die by choosing to ${triggerText(core, id)}`,
    ),
  );
  if (id === "enterPower" && !core.rival && !core.owed.includes("unmask")) core.owed.push("unmask");
}

export function invoke(
  core: GameCore,
  at: number,
  { condition = "", partner = "" }: { condition?: string; partner?: string },
  log: Log,
): void {
  const invocation = core.invocations[at];
  refuseUnless(
    invocation && !invocation.used,
    "That Invocation is already checked off.",
    "extra-dice#invocations",
  );
  invocation.used = true;
  log.show({ type: "invocation", at, used: true });
  const { hero } = namesOf(core);
  const id = invocationId(invocation.text);
  if (id === "partner" && partner.trim())
    return log.note(withFullStop(`${hero.Name} invokes a partner: ${partner}`));
  if (id !== "condition") return log.note(withFullStop(`${hero.Name} invokes ${invocation.text}`));
  refuseUnless(
    condition.trim(),
    "Name the injury or condition that you take on.",
    "extra-dice#invocations",
  );
  core.conditions.push(condition.trim());
  log.note(
    withFullStop(
      `${hero.Name} invokes a condition that ${hero.they} will carry from now on: ${condition}`,
    ),
  );
}

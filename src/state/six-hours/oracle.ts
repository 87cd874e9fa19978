import { ORACLE_ANSWERS } from "#data/six-hours/suggestions.data.ts";
import type { Face } from "#rules/dice.ts";

/** The die's answer to a yes-or-no question. A face next to the threshold gives a qualified one. */
export function yesOrNo(face: Face, yesFrom: Face): string {
  const { whenYes, whenNo } = ORACLE_ANSWERS;
  if (face >= yesFrom) return face === yesFrom ? whenYes.barely : whenYes.clearly;
  return face === yesFrom - 1 ? whenNo.barely : whenNo.clearly;
}

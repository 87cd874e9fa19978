import { FACES, isWhole, range, sum, type Face } from "../dice.ts";
import { choose } from "../multisets.ts";
import { flag, optional, record } from "../shapes.ts";
import { chanceToReach } from "./lover-act.ts";
import { DANGER_AVERTED, FULL_SUCCESS, PARTIAL_SUCCESS, STAKES } from "./roll-tables.ts";

export interface RollOdds {
  /** Full success with both dangers averted. */
  clean: number;
  /** At least partial success. */
  partial: number;
  /** A 4 or better left to bank once the three best dice are on the stakes. */
  bank: number;
}

/**
 * Only four kinds of face matter to a roll, and rerolls keep their order, so a roll is counted
 * as a multiset of kinds: failing, partial, averting, and fully succeeding.
 */
const KIND_STARTS = [1, PARTIAL_SUCCESS, DANGER_AVERTED, FULL_SUCCESS];
const KIND_CHANCES = KIND_STARTS.map(
  (start, kind) => ((KIND_STARTS[kind + 1] ?? FACES.length + 1) - start) / FACES.length,
);

type Visit = (counts: number[], chance: number) => void;

const present = (n: number) => n > 0;

/** Rerolls one die of the highest kind present, keeping the worse, or of the lowest, keeping the better. */
const reroll =
  (hinders: boolean, then: Visit): Visit =>
  (counts, chance) => {
    const old = hinders ? counts.findLastIndex(present) : counts.findIndex(present);
    let unchanged = 1;
    KIND_CHANCES.forEach((share, rolled) => {
      if (hinders ? rolled >= old : rolled <= old) return;
      unchanged -= share;
      const changed = counts.slice();
      changed[old] = (counts[old] ?? 0) - 1;
      changed[rolled] = (counts[rolled] ?? 0) + 1;
      then(changed, chance * share);
    });
    then(counts, chance * unchanged);
  };

/** From this many dice on, every chance is 1 to the last digit that a number holds. */
const CERTAIN = 120;

const rerollsShape = record({ hindered: optional(flag), helped: optional(flag) });

export function rollOdds(
  dice: number,
  rerolls: { hindered?: boolean; helped?: boolean } = {},
): RollOdds {
  if (!isWhole(dice, STAKES))
    throw new RangeError(`A roll has ${STAKES} dice or more, not ${dice}.`);
  if (!rerollsShape(rerolls)) throw new RangeError("“hindered” and “helped” are true or false.");
  if (dice >= CERTAIN) return { clean: 1, partial: 1, bank: 1 };
  const { hindered, helped } = rerolls;
  const odds: RollOdds = { clean: 0, partial: 0, bank: 0 };
  let visit: Visit = ([, partial = 0, averting = 0, full = 0], chance) => {
    if (full && full + averting >= STAKES) odds.clean += chance;
    if (full + averting + partial) odds.partial += chance;
    if (full + averting > STAKES) odds.bank += chance;
  };
  if (helped) visit = reroll(false, visit);
  if (hindered) visit = reroll(true, visit);

  const enumerate: Visit = (counts, chance) => {
    const share = KIND_CHANCES[counts.length];
    if (share === undefined) return visit(counts, chance);
    const left = dice - sum(counts);
    for (const n of range(counts.length === KIND_CHANCES.length - 1 ? left : 0, left))
      enumerate([...counts, n], chance * choose(left, n) * share ** n);
  };
  enumerate([], 1);
  return odds;
}

/** The chances that a die of the Rival's, rerolled, comes up lower or higher. */
export const thwartOdds = (face: Face): { lower: number; higher: number } => ({
  lower: 1 - chanceToReach(face),
  higher: chanceToReach(face + 1),
});

import { FACES } from "#rules/dice.ts";
import { giftNeeds, OUTCOMES } from "#rules/six-hours/gift.ts";
import * as roll from "#rules/six-hours/roll-tables.ts";
import { thwartNeeds } from "#rules/six-hours/stakes.ts";
import { USUAL_SWITCHES } from "#rules/six-hours/switches.ts";
import * as tables from "#rules/six-hours/tables.ts";
import { capitalize } from "#rules/words.ts";

const bandLines = (name: string, bands: roll.Band[]) =>
  bands.map(({ from, to, means }) => [`${name} ${from}–${to}`, means]);

/** What the Six Hours book may name in braces: the rules' tables, and what follows from them. */
export const FACTS = {
  ...tables,
  ...roll,
  OUTCOMES,
  OUTCOME_COUNT: OUTCOMES.length,
  TRIGGER_COUNT: roll.TRIGGERS.length,
  INVOCATION_COUNT: roll.INVOCATIONS.length,
  HIGHEST_FACE: FACES.length,
  DANGER_HAPPENS: roll.DANGER_AVERTED - 1,
  BELOW_FULL_SUCCESS: roll.FULL_SUCCESS - 1,
  THWART_NEEDS: thwartNeeds(USUAL_SWITCHES),
  OTHER_THWART_NEEDS: thwartNeeds({ ...USUAL_SWITCHES, partialThwarts: true }),
  GIFT_NEEDS: giftNeeds(USUAL_SWITCHES),
  OTHER_GIFT_NEEDS: giftNeeds({ giftNeedsFive: true }),
  // Rows for reference.yaml.
  GOAL_LINES: bandLines("Goal", roll.BANDS.goal),
  DANGER_LINES: bandLines("Danger", roll.BANDS.danger),
  SECOND_DANGER_LINES: roll.SECOND_DANGERS.map(({ stake, good, bad }, at) => [
    `${at + 1} ${capitalize(stake)}`,
    `${roll.DANGER_AVERTED}+ ${good}; else ${bad}.*`,
  ]),
  OUTCOME_LINES: OUTCOMES.map(({ stake, won, lost }) => [capitalize(stake), `${won} / ${lost}`]),
};

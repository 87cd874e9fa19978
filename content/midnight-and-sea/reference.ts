import type { Reference, ReferenceRow } from "#content-types.ts";
import { range } from "#rules/dice.ts";
import { chanceToResolve } from "#rules/midnight-and-sea/odds.ts";
import { KINDS, LISTS } from "#rules/midnight-and-sea/lists.ts";
import {
  CROSSING_COST,
  HELPER_COST,
  HIGHEST_STAKE,
  KITTY_PER_PLAYER,
  LEAST_COMMITTED,
  otherSide,
  SETTINGS,
  STARTING_DICE,
  type Side,
} from "#rules/midnight-and-sea/tables.ts";
import { nDice, percent } from "#rules/words.ts";

const STAKES = range(1, HIGHEST_STAKE);

function setting(side: Side, slip: ReferenceRow): ReferenceRow[] {
  const { person, list, entry, choices, bonusFace, label } = SETTINGS[side];
  return [
    ["Speak", `in the ${person} person.`, slip[2]],
    slip,
    [
      "To get here",
      `take ${CROSSING_COST} die off any ${SETTINGS[otherSide(side)].entry}, before your situation is framed.*`,
      "crossing#by-choice",
    ],
    [list, choices.join(" · "), "setup#entries"],
    [
      "Bonus",
      `Each ${bonusFace} rolled on any ${entry} adds a die to your ${label} pool, win or lose.*`,
      "resolving#bonus-dice",
    ],
    ...KINDS.map((kind): ReferenceRow => [kind, LISTS[side][kind].join(" · "), "situations#lists"]),
  ];
}

export const reference: Reference = {
  Situation: [
    [
      "1 Frame",
      "The Navigator offers what is sought or threatens what is shunned, circling items from the lists. An earlier circle* earns the Navigator a SEA die.",
      "situations#framing",
    ],
    ["2 Choose", "The Voyager picks a choice, and must use its line first.", "resolving#choosing"],
    ["3 Stake", `The Navigator sets out 1–${HIGHEST_STAKE} kitty dice.`, "resolving#stake"],
    [
      "4 Roll",
      "the entry's dice. The highest must be greater than the stake. A blank line fails.",
      "resolving#rolling",
    ],
    ["5 Hand over", "to the right. The old Voyager navigates.", "situations#handover"],
  ],
  Success: [
    ["Take the stake", "and divide it between your two pools.", "resolving#success"],
    [
      "Reward the Navigator",
      "with an Asset worth one for each die that beat the stake,* or unburn an entry of theirs at a die less.",
      "resolving#reward",
    ],
  ],
  Failure: [
    ["Burn", "the entry. It can be unburned, but never written again.", "resolving#failure"],
    [
      "Related entry",
      "You may write one on the other list, from either pool.*",
      "burning#related-entry",
    ],
    ["Retry", "with any other live entry on the same list, at the same stake.*", "resolving#retry"],
    [
      "Its price",
      "The Navigator may impose a Liability worth the new entry, or convert a Reaction to an Action if an Action line is open.",
      "resolving#price-of-a-retry",
    ],
    [
      "Give up",
      "The stake goes back to the kitty;* the Navigator may narrate the unwanted thing.",
      "resolving#giving-up",
    ],
  ],
  Assets: [
    [
      "Asset",
      "A listed item. Adds its value in dice; lost if the roll fails.",
      "assets#using-assets",
    ],
    [
      "Liability",
      `A listed item. Adds its value to the stake, up to ${HIGHEST_STAKE}; removed by a success.`,
      "assets#using-liabilities",
    ],
  ],
  Odds: {
    caption: "Chance to resolve",
    heads: ["Dice", ...STAKES.map((stake) => `Stake ${stake}`)],
    rows: range(1, 5).map((dice) => [
      nDice(dice),
      ...STAKES.map((stake) => percent(chanceToResolve(dice, stake))),
    ]),
    rule: "resolving#rolling",
  },
  Midnight: setting("midnight", [
    "Slip",
    "Say “I”: lose any one die and go to the SEA. The situation resumes on your return.",
    "crossing#slip-in-midnight",
  ]),
  SEA: setting("sea", [
    "Slip",
    "Say “(s)he”: go to Midnight. The situation is lost for ever.",
    "crossing#slip-at-sea",
  ]),
  Setup: [
    ["Kitty", `${KITTY_PER_PLAYER} dice a player.`, "setup#kitty"],
    [
      "Entries",
      `${STARTING_DICE} dice a list,* at least ${LEAST_COMMITTED} committed; the rest are its pool.`,
      "setup#starting-dice",
    ],
    ["Write", "a need, a thing avoided, a want and a thing not wanted.", "setup#needs-and-wants"],
    [
      "Begin",
      "in Midnight. The best dream is Voyager, with the Navigator on their left.",
      "setup#first-voyager",
    ],
  ],
  Ending: [
    [
      "Spend pool dice",
      "to buy entries on their own list,* between situations.* Never repeat a burned entry.",
      "burning#buying",
    ],
    [
      "Out",
      "with a list all burned and no dice for it:* you are skipped as Voyager.",
      "burning#being-out",
    ],
    [
      "The game ends",
      "with the situation that took the kitty's last dice, won or not.*",
      "ending#last-dice",
    ],
    [
      "Epilogue",
      "With an Action left, you may tell how you got the unwanted thing; with a Reaction, how the character got the unneeded one.",
      "ending#epilogue",
    ],
  ],
  Optional: [
    [
      "Helping",
      `Pay ${HELPER_COST.near} die, or ${HELPER_COST.far} across settings. A helper is an Asset or Liability worth their entry.`,
      "optional-rules#helping",
    ],
    [
      "Shares",
      "Asset helpers split the winnings; Liability helpers split the Navigator's Asset.",
      "optional-rules#helper-shares",
    ],
    [
      "Audience",
      "Each may give a kitty die to the Navigator (vivid scenes, hard choices), the Voyager (a strong reaction) or both.",
      "optional-rules#audience",
    ],
  ],
};

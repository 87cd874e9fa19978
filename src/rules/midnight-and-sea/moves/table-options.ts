import { refuseUnless, type Handlers } from "../../move.ts";
import type { Game } from "../game.ts";
import { itemsOf, sideOfItem } from "../lists.ts";
import { OPTIONAL_RULES, type OptionalRule } from "../switches.ts";
import { FEWEST_FOR_AUDIENCE, SETTINGS, SIDES } from "../tables.ts";

/** Changes to a game's options. */
export type TableOptionMove =
  | { type: "option"; rule: OptionalRule; on: boolean }
  | { type: "strike"; item: string; struck: boolean };

/** Why a table cannot strike all of these items, if it cannot. */
export function whyNotStruck(struck: readonly string[]): string | undefined {
  const unlisted = struck.find((item) => !sideOfItem(item));
  if (unlisted !== undefined) return `“${unlisted}” is on neither setting's lists.`;
  const emptied = SIDES.find((side) => itemsOf(side).every((item) => struck.includes(item)));
  return emptied && `Leave one item for ${SETTINGS[emptied].name}: a situation needs it.`;
}

/** Why a table of this size cannot use an optional rule, if it cannot. */
export const whyNotOption = (rule: OptionalRule, seats: number): string | undefined =>
  rule === "audience" && seats < FEWEST_FOR_AUDIENCE
    ? `An Audience takes at least ${FEWEST_FOR_AUDIENCE} players.`
    : undefined;

export const TABLE_OPTION_MOVES: Handlers<Game, TableOptionMove> = {
  option(game, { rule, on }, log) {
    const { question } = OPTIONAL_RULES[rule];
    const state = on ? "on" : "off";
    const why = on && whyNotOption(rule, game.players.length);
    refuseUnless(!why, why || "", `optional-rules#${rule}`);
    refuseUnless(
      game.switches[rule] !== on,
      `${question} is already ${state}.`,
      `optional-rules#${rule}`,
    );
    game.switches[rule] = on;
    log.note(`The table turns ${question} ${state}.`);
  },

  strike(game, { item, struck }, log) {
    const others = (game.struck ?? []).filter((other) => other !== item);
    const why = whyNotStruck(struck ? [...others, item] : [item]);
    refuseUnless(!why, why ?? "", "situations#lists");
    game.struck = struck ? [...others, item] : others;
    // The item is not named: a table that strikes it does not want it in their story.
    log.note(`The table ${struck ? "strikes an item from" : "restores an item to"} the lists.`);
  },
};

import { refuseUnless, type Handlers } from "../../move.ts";
import type { Game } from "../game.ts";
import { OPTIONAL_RULES, type OptionalRule } from "../switches.ts";
import { FEWEST_FOR_AUDIENCE } from "../tables.ts";

/** Changes to a game's options. */
export type TableOptionMove =
  | { type: "option"; rule: OptionalRule; on: boolean }
  /** Our house rule: everyone is Voyager once more, beginning with whoever is now. */
  | { type: "last-round"; on: boolean }
  | { type: "adjourn"; on: boolean };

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

  "last-round"(game, { on }, log) {
    refuseUnless(
      on === (game.lastRoundFrom === undefined),
      `${on ? "A" : "No"} last round has been called.`,
      "ending#epilogue",
    );
    if (on) game.lastRoundFrom = game.voyager;
    else delete game.lastRoundFrom;
    log.note(`The table calls ${on ? "a" : "off the"} last round.`);
  },

  adjourn(game, { on }) {
    game.adjourned = on;
  },
};

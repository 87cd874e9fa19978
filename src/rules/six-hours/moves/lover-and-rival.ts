import { isFace, type Face } from "../../dice.ts";
import { refuseUnless, requireFaces, type Handlers, type Log } from "../../move.ts";
import { withFullStop } from "../../words.ts";
import { NOBODY, type Lover, type Rival } from "../cast.ts";
import { describeLover } from "../describe.ts";
import type { Game } from "../game.ts";
import { loverNeeds } from "../lover-act.ts";
import { namesOf } from "../names.ts";
import { actText } from "../narration.ts";
import { showDice, SPOTS } from "../spots.ts";
import { LOVER_BENEFITS, UNMASKS } from "../tables.ts";
import { countAsLover, detailsOf, guestAt, promote } from "./guests.ts";

/**
 * `guest` is the person's index in `guests`, if they are listed there. `twist` is the player's
 * note on an act.
 */
export type LoverOrRivalMove =
  | { type: "meet-lover"; lover: Lover; guest?: number; isRival?: boolean }
  | { type: "impress" }
  | { type: "disappoint" }
  | {
      type: "lover-acts";
      isLover: boolean;
      act: Face;
      face: Face;
      countsForRival: boolean;
      guest?: number;
      twist?: string;
    }
  | { type: "rival-acts"; act: Face; succeeds: boolean; twist?: string }
  | { type: "reveal"; rival: Rival; guest?: number }
  | { type: "unmask"; suspect: Rival; face: Face; guest?: number }
  | { type: "thwart"; die: number; face: Face };

function requireLover(game: Game): void {
  refuseUnless(game.lover, "You have not met the Lover yet.", "lover#the-lover");
}

function requireRivalUnknown(game: Game, suspect: Rival): void {
  refuseUnless(!game.rival, "The Rival is already known.", "rival#revealing");
  if (suspect.isLover) requireLover(game);
}

function reveal(game: Game, rival: Rival, guest: number | undefined, log: Log): void {
  game.rival = rival.isLover ? { ...NOBODY, isLover: true } : { ...promote(game, guest), ...rival };
  game.owed = game.owed.filter((pending) => pending !== "unmask");
  const name = rival.isLover ? namesOf(game).lover.name : rival.name.trim();
  log.tell(withFullStop(`The mask comes off${name ? `: the Rival is ${name}` : " the Rival"}`));
  log.show({ type: "unmasked", isLover: rival.isLover });
}

export const actNeeds = (game: Game, isLover: boolean): number =>
  isLover ? loverNeeds(game.number, game.switches) : LOVER_BENEFITS;

export const LOVER_AND_RIVAL_MOVES: Handlers<Game, LoverOrRivalMove> = {
  "meet-lover"(game, { lover, guest, isRival }, log) {
    refuseUnless(!game.lover, "The night holds only one Lover.", "lover#the-lover");
    if (isRival) {
      refuseUnless(game.rival, "The Rival is not known yet.", "rival#revealing");
      game.lover = { ...detailsOf(game.rival), ...lover };
      game.rival = { ...NOBODY, isLover: true };
    } else game.lover = { ...promote(game, guest), ...lover };
    log.tell(describeLover(game));
  },

  impress(game, _, log) {
    requireLover(game);
    const { hero, lover } = namesOf(game);
    refuseUnless(
      !game.impressed,
      `${lover.Name} can be impressed only once an hour.`,
      "lover#number",
    );
    game.impressed = true;
    log.note(
      `${hero.Name} impresses ${lover.name}; ${lover.their} Number falls to ${--game.number}.`,
    );
    log.show({ type: "number", number: game.number });
  },

  disappoint(game, _, log) {
    requireLover(game);
    const { hero, lover } = namesOf(game);
    log.note(
      `${hero.Name} disappoints ${lover.name}; ${lover.their} Number rises to ${++game.number}.`,
    );
    log.show({ type: "number", number: game.number });
  },

  "lover-acts"(game, { isLover, act, face, countsForRival, guest, twist }, log) {
    if (isLover) requireLover(game);
    refuseUnless(isFace(act), "Choose or roll the act first.", "lover#lovers-act");
    requireFaces([face], 1, "lover#lovers-act");
    const { hero, lover, rival } = namesOf(game);
    const needs = actNeeds(game, isLover);
    const other = guest === undefined || isLover ? null : guestAt(game, guest);
    if (other) other.lover = true;
    const name = isLover ? lover.Name : (other?.name ?? "A lover");
    log.tell(withFullStop(`${name} ${actText(game, act, isLover)}`));
    if (twist?.trim()) log.note(withFullStop(twist));
    log.show({ type: "lover-act", face, needs, benefits: face >= needs ? "hero" : "rival" });
    log.note(`It needed ${needs} or more, so ${(face >= needs ? hero : rival).name} benefits.`, [
      face,
    ]);
    if (face >= needs || !countsForRival) return;
    game.rivalActed = game.rivalSucceeded = true;
    log.note(withFullStop(`That counts as a successful act for ${rival.name}`));
  },

  "rival-acts"(game, { act, succeeds, twist }, log) {
    refuseUnless(isFace(act), "Choose or roll the act first.", "rival#acts");
    game.rivalActed = true;
    game.rivalSucceeded ||= succeeds;
    const action = actText(game, act, !!game.rival?.isLover);
    const { Name } = namesOf(game).rival;
    log.tell(
      succeeds
        ? withFullStop(`${Name} ${action}`)
        : `${Name} very nearly ${action}, but is stopped.`,
    );
    if (twist?.trim()) log.note(withFullStop(twist));
  },

  reveal(game, { rival, guest }, log) {
    requireRivalUnknown(game, rival);
    reveal(game, rival, guest, log);
  },

  unmask(game, { suspect, face, guest }, log) {
    requireRivalUnknown(game, suspect);
    requireFaces([face], 1, "rival#unmasking");
    const { hero, lover } = namesOf(game);
    const name = suspect.isLover ? lover.name : suspect.name.trim() || "a lover";
    game.owed = game.owed.filter((pending) => pending !== "unmask");
    log.note(
      withFullStop(
        `${hero.Name} is in the power of ${name}${face > UNMASKS ? ", and no mask slips" : ""}`,
      ),
      [face],
    );
    if (face > UNMASKS) {
      if (!suspect.isLover) countAsLover(game, suspect, guest);
      return log.show({ type: "mask-holds", face });
    }
    reveal(game, suspect, guest, log);
    log.tell(withFullStop(`${namesOf(game).rival.Name} hurts ${hero.name}`));
  },

  thwart(game, { die, face }, log) {
    const old = game.rivalReserve[die];
    refuseUnless(old, "Pick one of the Rival's dice.", "rival#thwarting");
    requireFaces([face], 1, "rival#thwarting");
    game.rivalReserve[die] = face;
    showDice(log, SPOTS.rival, SPOTS.spent, [old]);
    showDice(log, SPOTS.cup, SPOTS.rival, [face]);
    game.owed.shift();
    const { rival } = namesOf(game);
    log.note(`${rival.Name} is thwarted: ${rival.their} ${old} is rerolled as a ${face}.`, [face]);
  },
};

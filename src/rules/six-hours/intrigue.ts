import { isFace, lookUp, type Face } from "../dice.ts";
import { must, mustRoll, type Handlers, type Log } from "../move.ts";
import { stopped } from "../words.ts";
import { NOBODY, type Lover, type Rival } from "./cast.ts";
import { describeLover } from "./describe.ts";
import type { Game } from "./game.ts";
import { countAsLover, guestAt, looksOf, promote } from "./guests.ts";
import { loverNeeds } from "./lover-act.ts";
import { showDice, SPOTS } from "./spots.ts";
import { LOVER_BENEFITS, RIVAL_ACTS, UNMASKS } from "./tables.ts";
import { retold, voices } from "./voice.ts";

/**
 * A `guest` is the place in the cast of the person meant, where they are already in it.
 * A `twist` is what the player wants noted beside an act.
 */
export type IntrigueMove =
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

function mustHaveMet(game: Game): void {
  must(game.lover, "You have not met the Lover yet.", "lover#the-lover");
}

function mustBeUnknown(game: Game, suspect: Rival): void {
  must(!game.rival, "The Rival is already known.", "rival#revealing");
  if (suspect.isLover) mustHaveMet(game);
}

function reveal(game: Game, rival: Rival, guest: number | undefined, log: Log): void {
  game.rival = rival.isLover ? { ...NOBODY, isLover: true } : { ...promote(game, guest), ...rival };
  game.owed = game.owed.filter((debt) => debt !== "unmask");
  const name = rival.isLover ? voices(game).lover.name : rival.name.trim();
  log.tell(stopped(`The mask comes off${name ? `: the Rival is ${name}` : " the Rival"}`));
  log.show({ type: "unmasked", isLover: rival.isLover });
}

/** The Lover does not seduce the Lover: that act falls on the hero instead. */
export function deedOf(game: Game, act: Face, byLover: boolean): string {
  const deed: string = lookUp(RIVAL_ACTS, act);
  return retold(byLover ? deed.replace("the Lover", "you") : deed, game);
}

export const actNeeds = (game: Game, isLover: boolean): number =>
  isLover ? loverNeeds(game.number, game.switches) : LOVER_BENEFITS;

export const INTRIGUE_MOVES: Handlers<Game, IntrigueMove> = {
  "meet-lover"(game, { lover, guest, isRival }, log) {
    must(!game.lover, "The night holds only one Lover.", "lover#the-lover");
    if (isRival) {
      must(game.rival, "The Rival is not known yet.", "rival#revealing");
      game.lover = { ...looksOf(game.rival), ...lover };
      game.rival = { ...NOBODY, isLover: true };
    } else game.lover = { ...promote(game, guest), ...lover };
    log.tell(describeLover(game));
  },

  impress(game, _, log) {
    mustHaveMet(game);
    const { hero, lover } = voices(game);
    must(!game.impressed, `${lover.Name} can be impressed only once an hour.`, "lover#number");
    game.impressed = true;
    log.note(
      `${hero.Name} impresses ${lover.name}; ${lover.their} Number falls to ${--game.number}.`,
    );
    log.show({ type: "number", number: game.number });
  },

  disappoint(game, _, log) {
    mustHaveMet(game);
    const { hero, lover } = voices(game);
    log.note(
      `${hero.Name} disappoints ${lover.name}; ${lover.their} Number rises to ${++game.number}.`,
    );
    log.show({ type: "number", number: game.number });
  },

  "lover-acts"(game, { isLover, act, face, countsForRival, guest, twist }, log) {
    if (isLover) mustHaveMet(game);
    must(isFace(act), "Choose or roll the act first.", "lover#lovers-act");
    mustRoll([face], 1, "lover#lovers-act");
    const { hero, lover, rival } = voices(game);
    const needs = actNeeds(game, isLover);
    const other = guest === undefined || isLover ? null : guestAt(game, guest);
    if (other) other.lover = true;
    const name = isLover ? lover.Name : (other?.name ?? "A lover");
    log.tell(stopped(`${name} ${deedOf(game, act, isLover)}`));
    if (twist?.trim()) log.note(stopped(twist));
    log.show({ type: "lover-act", face, needs, benefits: face >= needs ? "hero" : "rival" });
    log.note(`It needed ${needs} or more, so ${(face >= needs ? hero : rival).name} benefits.`, [
      face,
    ]);
    if (face >= needs || !countsForRival) return;
    game.rivalActed = game.rivalSucceeded = true;
    log.note(stopped(`That counts as a successful act for ${rival.name}`));
  },

  "rival-acts"(game, { act, succeeds, twist }, log) {
    must(isFace(act), "Choose or roll the act first.", "rival#acts");
    game.rivalActed = true;
    game.rivalSucceeded ||= succeeds;
    const deed = deedOf(game, act, !!game.rival?.isLover);
    const { Name } = voices(game).rival;
    log.tell(
      succeeds ? stopped(`${Name} ${deed}`) : `${Name} very nearly ${deed}, but is stopped.`,
    );
    if (twist?.trim()) log.note(stopped(twist));
  },

  reveal(game, { rival, guest }, log) {
    mustBeUnknown(game, rival);
    reveal(game, rival, guest, log);
  },

  unmask(game, { suspect, face, guest }, log) {
    mustBeUnknown(game, suspect);
    mustRoll([face], 1, "rival#unmasking");
    const { hero, lover } = voices(game);
    const name = suspect.isLover ? lover.name : suspect.name.trim() || "a lover";
    game.owed = game.owed.filter((debt) => debt !== "unmask");
    log.note(
      stopped(
        `${hero.Name} is in the power of ${name}${face > UNMASKS ? ", and no mask slips" : ""}`,
      ),
      [face],
    );
    if (face > UNMASKS) {
      if (!suspect.isLover) countAsLover(game, suspect, guest);
      return log.show({ type: "mask-holds", face });
    }
    reveal(game, suspect, guest, log);
    log.tell(stopped(`${voices(game).rival.Name} hurts ${hero.name}`));
  },

  thwart(game, { die, face }, log) {
    const old = game.rivalReserve[die];
    must(old, "Pick one of the Rival's dice.", "rival#thwarting");
    mustRoll([face], 1, "rival#thwarting");
    game.rivalReserve[die] = face;
    showDice(log, SPOTS.rival, SPOTS.spent, [old]);
    showDice(log, SPOTS.cup, SPOTS.rival, [face]);
    game.owed.shift();
    const { rival } = voices(game);
    log.note(`${rival.Name} is thwarted: ${rival.their} ${old} is rerolled as a ${face}.`, [face]);
  },
};

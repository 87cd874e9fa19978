import { isFace, type Face } from "../../dice.ts";
import { refuseUnless, requireFaces, type Handlers, type Log } from "../../move.ts";
import { withFullStop } from "../../words.ts";
import { faceOn } from "../core.ts";
import { endingOf } from "../ending.ts";
import { MIDNIGHT, type Game } from "../game.ts";
import { namesOf } from "../names.ts";
import { eventText } from "../narration.ts";
import { giftSpots, showDice, showShifts, SPOTS } from "../spots.ts";
import { EVENTS } from "../tables.ts";
import { freshPlan, planOf, requireNegated, standingIn } from "./gift.ts";

export type ClockMove =
  | { type: "roll-event"; face: Face }
  | { type: "pick-event"; event: Face; cross?: Face }
  | { type: "prompt"; place: string; motif: string }
  | { type: "end-hour"; faces: Face[] }
  | { type: "open-gift" }
  | { type: "end" };

/** The line logged by `open-gift`. Saved journals hold it, and turning the clock back removes it. */
export const GIFT_OPENED = "The Gift is opened.";

function startScene(game: Game, event: Face, cross: Face, log: Log): void {
  log.show({ type: "event", event, cross });
  if (!game.crossed.includes(cross)) game.crossed.push(cross);
  game.event = event;
  game.phase = "scene";
}

export const bringInDanger = (danger: string, log: Log): void =>
  log.tell(withFullStop(`A danger that was held back now strikes: ${danger}`));

/** How many dice the Rival rolls into the reserve as this hour ends. */
export const rivalEarns = (game: Game): number => Number(game.rivalSucceeded);

/** Whether the hour cannot end until the Rival acts. Midnight needs no act. */
export const rivalMustAct = (game: Game): boolean => game.hour < MIDNIGHT && !game.rivalActed;

export const CLOCK_MOVES: Handlers<Game, ClockMove> = {
  "roll-event"(game, { face }, log) {
    refuseUnless(
      !game.event,
      "The die repeated itself: take that event again, or pick another.",
      "hours#repeats",
    );
    requireFaces([face], 1, "hours#events");
    if (game.crossed.includes(face)) {
      game.event = face;
      log.show({ type: "repeat", event: face });
      return log.note("The event die repeats a result that is already crossed off.", [face]);
    }
    startScene(game, face, face, log);
    log.tell(withFullStop(eventText(game, face)), [face]);
  },

  "pick-event"(game, { event, cross = event }, log) {
    refuseUnless(isFace(event) && isFace(cross), "There are six events.", "hours#events");
    // Only a correction by hand can leave nothing to cross off.
    const noneOpen = game.crossed.length >= EVENTS.length;
    refuseUnless(
      noneOpen || !game.crossed.includes(cross),
      "Cross off an event that is still open.",
      "hours#repeats",
    );
    refuseUnless(
      cross === event || game.crossed.includes(event),
      "A new event crosses itself off.",
      "hours#repeats",
    );
    startScene(game, event, cross, log);
    log.tell(withFullStop(eventText(game, event)));
    if (cross !== event) log.note(`“${eventText(game, cross)}” is crossed off in its place.`);
  },

  prompt(_, { place, motif }, log) {
    refuseUnless(place || motif, "Choose or roll a place or a motif first.", "hours#prompts");
    if (place) log.note(withFullStop(`The place: ${place}`));
    if (motif) log.note(withFullStop(`The motif: ${motif}`));
  },

  "end-hour"(game, { faces }, log) {
    const { rival } = namesOf(game);
    refuseUnless(
      game.hour < MIDNIGHT,
      "No hour follows midnight. Open the Gift.",
      "hours#midnight",
    );
    refuseUnless(
      !rivalMustAct(game),
      `${rival.Name} must act before the hour can turn.`,
      "rival#acts",
    );
    requireFaces(faces, rivalEarns(game), "rival#earning-dice");
    game.rivalReserve.push(...faces);
    log.note(`The hour ends, and ${rival.name} gains ${faces.length ? "a" : "no"} die.`, faces);
    showDice(log, SPOTS.cup, SPOTS.rival, faces);
    game.hour++;
    log.show({ type: "hour", hour: game.hour });
    game.event = null;
    game.rivalActed = game.rivalSucceeded = false;
    if (game.hour === MIDNIGHT)
      return log.tell(withFullStop(`The clock strikes twelve, and so does ${rival.name}`));
    game.phase = "event";
    game.progressPlayed = 0;
    game.impressed = false;
    game.owed.push("refresh");
  },

  "open-gift"(game, _, log) {
    refuseUnless(game.hour === MIDNIGHT, "The Gift stays shut until midnight.", "hours#midnight");
    for (const danger of game.heldDangers.splice(0)) bringInDanger(danger, log);
    for (const thread of game.threads ?? []) log.tell(withFullStop(`Still unanswered: ${thread}`));
    game.phase = "gift";
    game.gift = freshPlan(game);
    log.tell(GIFT_OPENED);
    log.show({ type: "gift" });
    const inReserve = game.reserve.map(() => SPOTS.reserve);
    showShifts(log, game.reserve, inReserve, giftSpots(game.reserve, game.gift));
  },

  end(game, _, log) {
    requireNegated(game);
    const plan = planOf(game);
    const faces = (dice: (number | null)[]) =>
      dice.flatMap((die) => faceOn(game.reserve, die) ?? []);
    const { hero, rival } = namesOf(game);
    log.note(`${rival.Name}'s reserve is laid out.`, game.rivalReserve);
    log.note(
      `${hero.Name} pays to negate it, leaving ${standingIn(plan) || "none"} standing.`,
      faces(plan.negating),
    );
    if (faces(plan.outcomes).length)
      log.note("These dice go to the outcomes.", faces(plan.outcomes));
    const { story, verdict, victory } = endingOf(game);
    log.tell(story);
    log.tell(verdict);
    log.show({ type: "dawn", victory });
    game.phase = "ended";
  },
};

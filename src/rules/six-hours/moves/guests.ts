import { refuseUnless, type Handlers, type Rule } from "../../move.ts";
import { withFullStop } from "../../words.ts";
import { BLANK_DETAILS, type Guest, type GuestDetails, type Person } from "../cast.ts";
import type { GameCore } from "../core.ts";
import { describeGuest } from "../describe.ts";
import { namesOf } from "../names.ts";

export type GuestMove =
  | { type: "keep-guest"; guest: Guest }
  | { type: "drop-guest"; guest: number }
  | { type: "take-lover"; guest: number; lover: boolean };

const RULE: Rule = "lover#the-lover";

export function guestAt({ guests }: GameCore, at: number): Guest {
  const guest = guests?.[at];
  refuseUnless(guest, "No such guest is in the cast.", RULE);
  return guest;
}

export function detailsOf(person: Partial<GuestDetails>): GuestDetails {
  const { mask, station, want, secret } = { ...BLANK_DETAILS, ...person };
  return { mask, station, want, secret };
}

/** Removes a guest who is becoming the Lover or the Rival, and returns their details. */
export function promote(core: GameCore, at: number | undefined): Partial<GuestDetails> {
  if (at === undefined) return {};
  const details = detailsOf(guestAt(core, at));
  core.guests?.splice(at, 1);
  return details;
}

/**
 * Marks someone who had the hero in their power as a lover. A stranger with a name and a mask is
 * added to the guests.
 */
export function countAsLover(
  core: GameCore,
  person: Person & Partial<GuestDetails>,
  at?: number,
): void {
  const { name, pronouns, mask } = person;
  if (at !== undefined) guestAt(core, at).lover = true;
  else if (mask && name.trim())
    (core.guests ??= []).push({ name: name.trim(), pronouns, ...detailsOf(person), lover: true });
}

export const GUEST_MOVES: Handlers<GameCore, GuestMove> = {
  "keep-guest"(core, { guest }, log) {
    const name = guest.name.trim();
    refuseUnless(name, "Give the guest a name first.", RULE);
    const present = [core.hero, core.lover, core.rival, ...(core.guests ?? [])];
    refuseUnless(
      !present.some((one) => one?.name === name),
      `${name} is already in the cast.`,
      RULE,
    );
    const added = { name, pronouns: guest.pronouns, ...detailsOf(guest), lover: guest.lover };
    (core.guests ??= []).push(added);
    log.tell(describeGuest(added));
  },

  "drop-guest"(core, { guest }, log) {
    log.note(`${guestAt(core, guest).name} leaves the cast.`);
    core.guests?.splice(guest, 1);
  },

  "take-lover"(core, move, log) {
    const guest = guestAt(core, move.guest);
    refuseUnless(
      guest.lover !== move.lover,
      `${guest.name} is ${move.lover ? "already" : "not"} a lover.`,
      RULE,
    );
    guest.lover = move.lover;
    const { hero } = namesOf(core);
    log.tell(
      withFullStop(`${guest.name} ${move.lover ? "becomes" : "is no longer"} ${hero.name}'s lover`),
    );
  },
};

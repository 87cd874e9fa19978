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

/** Takes a guest out of the crowd to be the Lover or the Rival, and returns what is known of them. */
export function promote(table: GameCore, at: number | undefined): Partial<GuestDetails> {
  if (at === undefined) return {};
  const looks = detailsOf(guestAt(table, at));
  table.guests?.splice(at, 1);
  return looks;
}

/** Whoever has had the hero in their power is a lover. A stranger with a mask joins the cast as one. */
export function countAsLover(
  table: GameCore,
  person: Person & Partial<GuestDetails>,
  at?: number,
): void {
  const { name, pronouns, mask } = person;
  if (at !== undefined) guestAt(table, at).lover = true;
  else if (mask && name.trim())
    (table.guests ??= []).push({ name: name.trim(), pronouns, ...detailsOf(person), lover: true });
}

export const GUEST_MOVES: Handlers<GameCore, GuestMove> = {
  "keep-guest"(table, { guest }, log) {
    const name = guest.name.trim();
    refuseUnless(name, "Give the guest a name first.", RULE);
    const present = [table.hero, table.lover, table.rival, ...(table.guests ?? [])];
    refuseUnless(
      !present.some((one) => one?.name === name),
      `${name} is already in the cast.`,
      RULE,
    );
    const kept = { name, pronouns: guest.pronouns, ...detailsOf(guest), lover: guest.lover };
    (table.guests ??= []).push(kept);
    log.tell(describeGuest(kept));
  },

  "drop-guest"(table, { guest }, log) {
    log.note(`${guestAt(table, guest).name} leaves the cast.`);
    table.guests?.splice(guest, 1);
  },

  "take-lover"(table, move, log) {
    const guest = guestAt(table, move.guest);
    refuseUnless(
      guest.lover !== move.lover,
      `${guest.name} is ${move.lover ? "already" : "not"} a lover.`,
      RULE,
    );
    guest.lover = move.lover;
    const { hero } = namesOf(table);
    log.tell(
      withFullStop(`${guest.name} ${move.lover ? "becomes" : "is no longer"} ${hero.name}'s lover`),
    );
  },
};

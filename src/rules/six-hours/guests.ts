import { must, type Handlers, type Rule } from "../move.ts";
import { stopped } from "../words.ts";
import { BLANK_LOOKS, type Guest, type Looks, type Person } from "./cast.ts";
import { describeGuest } from "./describe.ts";
import type { Table } from "./table.ts";
import { voices } from "./voice.ts";

export type GuestMove =
  | { type: "keep-guest"; guest: Guest }
  | { type: "drop-guest"; guest: number }
  | { type: "take-lover"; guest: number; lover: boolean };

const RULE: Rule = "lover#the-lover";

export function guestAt({ guests }: Table, at: number): Guest {
  const guest = guests?.[at];
  must(guest, "No such guest is in the cast.", RULE);
  return guest;
}

export function looksOf(person: Partial<Looks>): Looks {
  const { mask, station, want, secret } = { ...BLANK_LOOKS, ...person };
  return { mask, station, want, secret };
}

/** Takes a guest out of the crowd to be the Lover or the Rival, and returns what is known of them. */
export function promote(table: Table, at: number | undefined): Partial<Looks> {
  if (at === undefined) return {};
  const looks = looksOf(guestAt(table, at));
  table.guests?.splice(at, 1);
  return looks;
}

/** Whoever has had the hero in their power is a lover. A stranger with a mask joins the cast as one. */
export function countAsLover(table: Table, person: Person & Partial<Looks>, at?: number): void {
  const { name, pronouns, mask } = person;
  if (at !== undefined) guestAt(table, at).lover = true;
  else if (mask && name.trim())
    (table.guests ??= []).push({ name: name.trim(), pronouns, ...looksOf(person), lover: true });
}

export const GUEST_MOVES: Handlers<Table, GuestMove> = {
  "keep-guest"(table, { guest }, log) {
    const name = guest.name.trim();
    must(name, "Give the guest a name first.", RULE);
    const present = [table.hero, table.lover, table.rival, ...(table.guests ?? [])];
    must(!present.some((one) => one?.name === name), `${name} is already in the cast.`, RULE);
    const kept = { name, pronouns: guest.pronouns, ...looksOf(guest), lover: guest.lover };
    (table.guests ??= []).push(kept);
    log.tell(describeGuest(kept));
  },

  "drop-guest"(table, { guest }, log) {
    log.note(`${guestAt(table, guest).name} leaves the cast.`);
    table.guests?.splice(guest, 1);
  },

  "take-lover"(table, move, log) {
    const guest = guestAt(table, move.guest);
    must(
      guest.lover !== move.lover,
      `${guest.name} is ${move.lover ? "already" : "not"} a lover.`,
      RULE,
    );
    guest.lover = move.lover;
    const { hero } = voices(table);
    log.tell(
      stopped(`${guest.name} ${move.lover ? "becomes" : "is no longer"} ${hero.name}'s lover`),
    );
  },
};

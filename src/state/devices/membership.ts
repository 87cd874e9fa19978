import * as v from "valibot";
import { text, texts } from "#saves/format/shapes.ts";
import { invitationCode, type Invitation } from "#sync/invitation.ts";
import { persisted, type Persisted } from "../persisted.ts";
import { forgetTable, MEMBERSHIP_PREFIX } from "../shelf/tables.ts";

const shape = v.object({
  /** This device's name at the table. It has one only once a person here has agreed to the relay. */
  device: text,
  /** Whether the table was opened here. */
  founder: v.boolean(),
  role: v.picklist(["undecided", "player", "watcher", "screen"]),
  seat: v.nullable(text),
  /** The id of the saved game, once there is one. */
  game: v.nullable(text),
  /** The shared document during the set-up, until there is a saved game to hold it. */
  gathering: v.object({ whole: text, since: text }),
  /** Release 2 stored here what was typed for crossed moves. It becomes one of the table's notices. */
  crossed: v.nullable(texts),
});

/** What belongs to this device at one table, and so stays out of the save, which can be passed on. */
export type Membership = v.InferOutput<typeof shape>;

/** What the big screen gives as its seat, so that the others know that absent players are covered. */
export const SCREEN = "screen";

export const NEW_MEMBERSHIP: Membership = {
  device: "",
  founder: false,
  role: "undecided",
  seat: null,
  game: null,
  gathering: { whole: "", since: "" },
  crossed: null,
};

const memberships = new Map<string, Persisted<Membership>>();
const nameOf = (invitation: Invitation) => MEMBERSHIP_PREFIX + invitationCode(invitation);

export function membershipOf(invitation: Invitation): Persisted<Membership> {
  const name = nameOf(invitation);
  const membership = memberships.get(name) ?? persisted(name, shape, NEW_MEMBERSHIP);
  memberships.set(name, membership);
  return membership;
}

/** Erases all that this browser holds for a table outside its saved game, the key included. */
export function eraseMembership(invitation: Invitation): void {
  memberships.delete(nameOf(invitation));
  forgetTable(invitationCode(invitation));
}

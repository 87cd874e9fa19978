import * as v from "valibot";
import { text, texts } from "#saves/format/shapes.ts";
import { invitationCode, type Invitation } from "#sync/invitation.ts";
import { persisted, type Persisted } from "../persisted.ts";

const shape = v.object({
  /** This device's name at the table. It has one only once a person here has agreed to the relay. */
  device: text,
  /** Whether the table was opened here. */
  founder: v.boolean(),
  role: v.picklist(["undecided", "player", "watcher", "screen"]),
  seat: v.nullable(text),
  /** The id of the saved game, once there is one. */
  game: v.nullable(text),
  /** The document, until there is a saved game to hold it. */
  gathering: v.object({ whole: text, since: text }),
  /** What was typed for moves that lost a race, until the player has seen it. */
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

const visits = new Map<string, Persisted<Membership>>();

export function membershipOf(invitation: Invitation): Persisted<Membership> {
  const code = invitationCode(invitation);
  const visit = visits.get(code) ?? persisted(`visit:${code}`, shape, NEW_MEMBERSHIP);
  visits.set(code, visit);
  return visit;
}

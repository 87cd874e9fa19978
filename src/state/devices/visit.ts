import * as v from "valibot";
import { text, texts } from "../../saves/shapes.ts";
import { codeOf, type Invitation } from "../../sync/invitation.ts";
import { kept, type Kept } from "../kept.ts";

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
export type Visit = v.InferOutput<typeof shape>;

/** What the big screen gives as its seat, so that the others know that absent players are covered. */
export const SCREEN = "screen";

export const FIRST_VISIT: Visit = {
  device: "",
  founder: false,
  role: "undecided",
  seat: null,
  game: null,
  gathering: { whole: "", since: "" },
  crossed: null,
};

const visits = new Map<string, Kept<Visit>>();

export function visitTo(invitation: Invitation): Kept<Visit> {
  const code = codeOf(invitation);
  const visit = visits.get(code) ?? kept(`visit:${code}`, shape, FIRST_VISIT);
  visits.set(code, visit);
  return visit;
}

import { voyagerOf, type Game } from "#rules/midnight-and-sea/game.ts";
import type { Side } from "#rules/midnight-and-sea/tables.ts";
import type { Desk } from "../desk/desk.ts";

/** A game's forms are named for their turn and seat, so that nothing half-typed passes to another player. */
export const FORMS = {
  frame: ({ turn }: Game) => `turn${turn}`,
  attempt: ({ turn }: Game) => `attempt${turn}`,
  buy: ({ turn }: Game, seat: number) => `buy${turn}-${seat}`,
  /** It has no turn, so that words cut short by the next situation wait in their slot. */
  seatEntry: (seat: number) => `entry${seat}`,
  relate: ({ turn }: Game) => `relate${turn}`,
  divide: ({ turn }: Game, seat: number) => `divide${turn}-${seat}`,
  awards: ({ turn }: Game) => `awards${turn}`,
  epilogue: (seat: number) => `epilogue${seat}`,
  builder: "builder",
  pocketEntry: "entry",
};

/**
 * The form for a new entry in one slot. Older saves named no slot (`buy`, `relate`, `pocketEntry`),
 * and the first slot to be opened takes their draft.
 */
export const slotForm = (owner: string, side: Side, slot: number) => `${owner}-${side}${slot}`;

/**
 * Moves drafts from the keys that older saves used. A new entry had no turn or seat in its key, and
 * a situation's text had no setting.
 */
export function adoptOlderDrafts({ game, drafts, draft }: Desk<Game, never>): void {
  const frame = FORMS.frame(game);
  const buyer = Number(drafts[`${frame}.seat`] ?? game.voyager);
  const newKeys = {
    "buy.name": `${FORMS.buy(game, buyer)}.name`,
    "relate.name": `${FORMS.relate(game)}.name`,
    [`${frame}.text`]: `${frame}.${voyagerOf(game).setting}-text`,
  };
  for (const [older, newer] of Object.entries(newKeys)) {
    const text = drafts[older];
    if (!text) continue;
    draft(newer, text);
    draft(older, null);
  }
}

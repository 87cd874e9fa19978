import type { Game } from "#rules/midnight-and-sea/game.ts";
import type { Desk } from "../desk/desk.ts";

/** Each form is named for its turn and seat, so that nothing half-typed passes to another player. */
export const FORMS = {
  frame: ({ turn }: Game) => `turn${turn}`,
  attempt: ({ turn }: Game) => `attempt${turn}`,
  buy: ({ turn }: Game, seat: number) => `buy${turn}-${seat}`,
  relate: ({ turn }: Game) => `relate${turn}`,
  divide: ({ turn }: Game, seat: number) => `divide${turn}-${seat}`,
  awards: ({ turn }: Game) => `awards${turn}`,
  epilogue: (seat: number) => `epilogue${seat}`,
};

/** Older saves kept a half-written entry under no turn or seat. It goes to whoever was writing. */
export function adoptOlderDrafts({ game, drafts, draft }: Desk<Game, never>): void {
  const buyer = Number(drafts[`${FORMS.frame(game)}.seat`] ?? game.voyager);
  const homes = { buy: FORMS.buy(game, buyer), relate: FORMS.relate(game) };
  for (const [older, form] of Object.entries(homes)) {
    const name = drafts[`${older}.name`];
    if (!name) continue;
    draft(`${form}.name`, name);
    draft(`${older}.name`, "");
  }
}

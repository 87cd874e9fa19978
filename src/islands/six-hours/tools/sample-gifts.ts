// The dice that the Gift resolver offers besides the reader's own. None changes the practice
// reserves.
import { playOrThrow } from "#islands/demo/use-demo-desk.ts";
import { isFace, type Face } from "#rules/dice.ts";
import { newCore } from "#rules/six-hours/core.ts";
import type { Game } from "#rules/six-hours/game.ts";
import { DESIGNERS_ENDING } from "#rules/six-hours/gift.ts";
import { play, type Move } from "#rules/six-hours/play.ts";
import { PROGRESS_PER_HOUR } from "#rules/six-hours/roll-tables.ts";
import { HOURS, RIVAL_FIRST_DIE } from "#rules/six-hours/tables.ts";
import type { Desk } from "#state/desk/desk.ts";
import { rollDice } from "#state/random.ts";
import { giftAdapter } from "#state/six-hours/practice/adapters.ts";

/** The Gift as the designer's published game left it. */
export function designersGift({ switches }: Game): Game {
  const { hero, rival, chosen } = DESIGNERS_ENDING;
  return playOrThrow(
    play,
    giftAdapter.gameOn({ ...newCore(), switches, reserve: hero, rivalReserve: rival }),
    ...chosen.map((outcome) => ({ type: "claim-cheapest", outcome }) as const),
  );
}

/**
 * The reader's own cast with random reserves: for each hour, the progress dice and one spare die.
 */
export const dealtGift = (own: Game): Game => ({
  ...own,
  reserve: rollDice(HOURS * (PROGRESS_PER_HOUR + 1)),
  rivalReserve: [RIVAL_FIRST_DIE as Face, ...rollDice(HOURS)],
  gift: null,
});

export type Reserves = Pick<Game, "reserve" | "rivalReserve">;

/** Typed dice are stored in this draft, as "hero/rival": "663/41". */
const TYPED_DRAFT = "gift.typed";

export function storeTypedDice(own: Desk<Game, Move>, { reserve, rivalReserve }: Reserves): void {
  own.draft(TYPED_DRAFT, `${reserve.join("")}/${rivalReserve.join("")}`);
}

/** The reader's own cast with the dice that they last typed, if they have typed any. */
export function typedGift(own: Desk<Game, Move>): Game | undefined {
  const [reserve, rivalReserve] = (own.drafts[TYPED_DRAFT] ?? "")
    .split("/")
    .map((digits) => [...digits].map(Number).filter(isFace));
  return reserve && rivalReserve && { ...own.game, reserve, rivalReserve, gift: null };
}

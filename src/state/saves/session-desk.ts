import type { Played } from "../../rules/move.ts";
import type { Desk } from "../desk.ts";
import { makeMove } from "./history.ts";
import type { Playable } from "./save.ts";
import type { Session } from "./session.ts";

export function sessionDesk<Game, Move extends { type: string }>(
  kind: Playable<Game, Move>,
  session: Session<Game>,
): Desk<Game, Move> {
  const { game, drafts } = session.$state.get().save;
  return {
    book: kind.id,
    game,
    drafts,
    draft: (key, text) =>
      session.change((save) => ({ ...save, drafts: { ...save.drafts, [key]: text } }), true),
    check: (move) => kind.play(game, move),
    act(move, extras) {
      let played!: Played<Game>;
      session.change((save) => {
        const made = makeMove(kind, save, move, extras);
        played = made.played;
        return made.save;
      });
      return played;
    },
  };
}

import type { Happening, Line, Played } from "#rules/move.ts";
import { splitDrafts, type Desk, type MoveOptions } from "../desk/desk.ts";
import type { Practice, PracticeTable } from "./practice-table.ts";

/** A practice table seen as one moment of a real game, so that the real rules can play on it. */
export interface PracticeAdapter<Table, Game, Move> {
  store: PracticeTable<Table>;
  gameOn(table: Table): Game;
  play(game: Game, move: Move): Played<Game>;
  /** What the table keeps of the game after a move. */
  tableAfter(game: Game, before: Table): Table;
}

export interface PracticeDesk<Game, Move> extends Desk<Game, Move> {
  said: Line[];
  /** Makes several moves as one: all of them, or none if any is refused. */
  actAll(moves: Move[], extras?: MoveOptions): Played<Game>;
}

export function practiceDesk<Table, Game, Move>(
  { store, gameOn, play, tableAfter }: PracticeAdapter<Table, Game, Move>,
  shown: Practice<Table>,
  events: Happening[],
  onEvents: (events: Happening[]) => void,
): PracticeDesk<Game, Move> {
  const game = gameOn(shown.table);

  function playAll(start: Game, moves: Move[]): Played<Game> {
    const all: Played<Game> = { ok: true, game: start, lines: [], events: [] };
    for (const move of moves) {
      const played = play(all.game, move);
      if (!played.ok) return played;
      all.game = played.game;
      all.lines.push(...played.lines);
      all.events.push(...played.events);
    }
    return all;
  }

  function actAll(moves: Move[], extras?: MoveOptions): Played<Game> {
    const played = playAll(gameOn(store.$state.get().value.table), moves);
    if (!played.ok) return played;
    store.update((now) => ({
      table: tableAfter(played.game, now.table),
      drafts: splitDrafts(now.drafts, extras?.form)[1],
      said: played.lines.length ? played.lines : now.said,
    }));
    onEvents(played.events);
    return played;
  }

  return {
    book: store.book,
    game,
    drafts: shown.drafts,
    said: shown.said,
    events,
    draft: (key, text) =>
      store.update((now) => ({ ...now, drafts: { ...now.drafts, [key]: text } })),
    check: (move) => play(game, move),
    act: (move, extras) => actAll([move], extras),
    actAll,
  };
}

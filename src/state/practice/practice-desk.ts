import type { Happening, Line, Played } from "#rules/move.ts";
import { consumeForm } from "#saves/typed-words.ts";
import { createDesk, type Desk } from "../desk/desk.ts";
import type { Practice, PracticeTable } from "./practice-table.ts";

/** Converts between a practice table and a whole game, so that the real rules can be played on it. */
export interface PracticeAdapter<Table, Game, Move> {
  store: PracticeTable<Table>;
  gameOn(table: Table): Game;
  play(game: Game, move: Move): Played<Game>;
  /** What the table keeps of the game after a move. */
  tableAfter(game: Game, before: Table): Table;
}

export interface PracticeDesk<Game, Move> extends Desk<Game, Move> {
  /** The lines of the last move that had any. */
  said: Line[];
}

export function practiceDesk<Table, Game, Move>(
  { store, gameOn, play, tableAfter }: PracticeAdapter<Table, Game, Move>,
  state: Practice<Table>,
  events: Happening[],
  onEvents: (events: Happening[]) => void,
): PracticeDesk<Game, Move> {
  const desk = createDesk({
    gameId: store.gameId,
    play,
    state,
    events,
    gameOf: ({ table }) => gameOn(table),
    update: store.update,
    record: (latest, { game, lines }, _, { form }) => ({
      table: tableAfter(game, latest.table),
      drafts: consumeForm(latest.drafts, form, { game, lines }).left,
      said: lines.length ? lines : latest.said,
    }),
    onResult: (result) => onEvents(result.events),
  });
  return { ...desk, said: state.said };
}

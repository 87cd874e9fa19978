import type { GameId } from "#games.ts";
import { playAll, type Accepted, type Happening, type Played } from "#rules/move.ts";
import { withDraft, type Drafts } from "#saves/drafts.ts";
import type { MoveOptions } from "#saves/journal/undo.ts";

export type { Drafts, MoveOptions };

/** What a component plays on: a game, what is typed in its forms, and a way to make moves. */
export interface Desk<Game, Move> {
  gameId: GameId;
  game: Game;
  drafts: Drafts;
  /** What the last move made on this page did. Each move brings a new array. */
  events: Happening[];
  /** Sets one draft, or removes it if the text is null. */
  draft(key: string, text: string | null): void;
  /** What the move would do, without making it. */
  check(move: Move): Played<Game>;
  act(move: Move, options?: MoveOptions): Played<Game>;
  /** Makes several moves as one: all of them, or none if any is refused. */
  actAll(moves: Move[], options?: MoveOptions): Played<Game>;
}

/** Why the state is changing. A store may write typing lazily, and a shared table sends the moves. */
export interface Cause<Move> {
  typing?: boolean;
  moves?: Move[];
}

/** Where a desk's game is stored: in a component, a practice table, a save or a shared table. */
export interface DeskAdapter<State extends { drafts: Drafts }, Game, Move> {
  gameId: GameId;
  play(game: Game, move: Move): Played<Game>;
  /** The state to show. */
  state: State;
  events: Happening[];
  gameOf(state: State): Game;
  /** Calls `change` at once with the latest state, which may be newer than `state`, and stores the result. */
  update(change: (latest: State) => State, cause: Cause<Move>): void;
  /** The state after legal moves. */
  record(state: State, result: Accepted<Game>, moves: Move[], options: MoveOptions): State;
  /** Called with each legal result, before it is stored. */
  onResult?(result: Accepted<Game>, moves: Move[]): void;
}

export function createDesk<State extends { drafts: Drafts }, Game, Move>(
  adapter: DeskAdapter<State, Game, Move>,
): Desk<Game, Move> {
  const { gameId, play, state, events, gameOf, update } = adapter;
  const game = gameOf(state);

  function actAll(moves: Move[], options: MoveOptions = {}): Played<Game> {
    let played!: Played<Game>;
    update(
      (latest) => {
        played = playAll(play, gameOf(latest), moves);
        if (!played.ok) return latest;
        adapter.onResult?.(played, moves);
        return adapter.record(latest, played, moves, options);
      },
      { moves },
    );
    return played;
  }

  return {
    gameId,
    game,
    drafts: state.drafts,
    events,
    draft: (key, text) =>
      update((latest) => ({ ...latest, drafts: withDraft(latest.drafts, key, text) }), {
        typing: true,
      }),
    check: (move) => play(game, move),
    act: (move, options) => actAll([move], options),
    actAll,
  };
}

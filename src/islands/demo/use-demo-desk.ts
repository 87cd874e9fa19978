import { useState } from "preact/hooks";
import type { GameId } from "#games.ts";
import { playAll, type Happening, type Played, type Refusal } from "#rules/move.ts";
import { clearForm } from "#saves/drafts.ts";
import { createDesk, type Desk, type Drafts } from "#state/desk/desk.ts";

type Play<Game, Move> = (game: Game, move: Move) => Played<Game>;

/** The game after some moves. A refusal throws, so a demo that breaks a rule fails the build. */
export function playOrThrow<Game, Move>(
  play: Play<Game, Move>,
  game: Game,
  ...moves: NoInfer<Move>[]
): Game {
  const played = playAll(play, game, moves);
  if (!played.ok) throw new Error(`A demo's scene breaks a rule: ${played.reason}`);
  return played.game;
}

interface DemoState<Game, Move> {
  /** The game that `replay` goes back to. */
  start: Game;
  game: Game;
  drafts: Drafts;
  /** The moves made since `start`. */
  moves: Move[];
  events: Happening[];
  /** How many times the demo has been restarted. It suits a die's `rolled`. */
  restarts: number;
}

/** A desk held in a component's state. Nothing is stored. */
export interface DemoDesk<Game, Move>
  extends Desk<Game, Move>, Pick<DemoState<Game, Move>, "moves" | "restarts"> {
  /** Why the last tap was refused, if it was. */
  refusal: Refusal | null;
  /** Goes back to the start and plays these moves, if any. */
  replay(...moves: Move[]): Played<Game>;
  /** Starts from another game, such as one with fresh dice. Later replays go back to that. */
  restartFrom(game: Game, ...moves: Move[]): Played<Game>;
}

export function useDemoDesk<Game, Move>(
  gameId: GameId,
  play: Play<Game, Move>,
  first: Game,
): DemoDesk<Game, Move> {
  const startingAt = (start: Game, restarts: number): DemoState<Game, Move> => ({
    start,
    game: start,
    drafts: {},
    moves: [],
    events: [],
    restarts,
  });
  const [shown, setShown] = useState(() => startingAt(first, 0));
  const [refusal, setRefusal] = useState<Refusal | null>(null);

  const deskAt = (state: typeof shown) =>
    createDesk({
      gameId,
      play,
      state,
      events: state.events,
      gameOf: ({ game }) => game,
      update(change) {
        const next = change(state);
        if (next !== state) setShown(next);
      },
      record: (latest, { game, events }, moves, { form }) => ({
        ...latest,
        game,
        events,
        moves: [...latest.moves, ...moves],
        drafts: clearForm(latest.drafts, form),
      }),
    });

  function noted(played: Played<Game>): Played<Game> {
    setRefusal(played.ok ? null : played);
    return played;
  }
  const desk = deskAt(shown);
  const restartFrom = (start: Game, ...moves: Move[]) =>
    noted(deskAt(startingAt(start, shown.restarts + 1)).actAll(moves));

  return {
    ...desk,
    moves: shown.moves,
    restarts: shown.restarts,
    refusal,
    act: (move, options) => noted(desk.act(move, options)),
    actAll: (moves, options) => noted(desk.actAll(moves, options)),
    replay: (...moves) => restartFrom(shown.start, ...moves),
    restartFrom,
  };
}

import { useState } from "preact/hooks";
import type { GameId } from "#games.ts";
import type { Happening, Line, Played, Refusal } from "#rules/move.ts";
import { splitDrafts, type Desk, type Drafts } from "#state/desk/desk.ts";

type Play<Game, Move> = (game: Game, move: Move) => Played<Game>;

/** Several moves as one: everything that they did, or the first refusal. */
function playAll<Game, Move>(play: Play<Game, Move>, game: Game, moves: Move[]): Played<Game> {
  let all: Played<Game> = { ok: true, game, lines: [], events: [] };
  for (const move of moves) {
    const next: Played<Game> = play(all.game, move);
    if (!next.ok) return next;
    all = {
      ...next,
      lines: [...all.lines, ...next.lines],
      events: [...all.events, ...next.events],
    };
  }
  return all;
}

/** The game after some moves. A scene that the rules refuse throws, and so fails the build. */
export function playOrThrow<Game, Move>(
  play: Play<Game, Move>,
  game: Game,
  ...moves: NoInfer<Move>[]
): Game {
  const played = playAll(play, game, moves);
  if (!played.ok) throw new Error(`A demo's scene breaks a rule: ${played.reason}`);
  return played.game;
}

/** A desk that keeps nothing: a fixed scene, and the real rules. */
export interface DemoDesk<Game, Move> extends Desk<Game, Move> {
  /** What the last tap did, in the rules' own sentences. */
  lines: Line[];
  /** The moves made since the scene was last set. */
  moves: Move[];
  /** Why the last tap was refused, if it was. */
  refusal: Refusal | null;
  /** How many times the scene has been set anew. It suits a die's `rolled`. */
  takes: number;
  /** Plays on from here. */
  run(...moves: Move[]): Played<Game>;
  /** Goes back to the start and plays these moves, if any. */
  replay(...moves: Move[]): Played<Game>;
  /** Starts from another game, such as one with fresh dice. Later replays go back to that. */
  recast(game: Game, ...moves: Move[]): Played<Game>;
}

export function useDemoDesk<Game, Move>(
  book: GameId,
  play: Play<Game, Move>,
  opening: Game,
): DemoDesk<Game, Move> {
  const [now, setNow] = useState({
    start: opening,
    game: opening,
    moves: [] as Move[],
    lines: [] as Line[],
    events: [] as Happening[],
    refusal: null as Refusal | null,
    takes: 0,
  });
  const [drafts, setDrafts] = useState<Drafts>({});

  function playFrom(from: typeof now, moves: Move[]): Played<Game> {
    const played = playAll(play, from.game, moves);
    if (played.ok) {
      const { game, lines, events } = played;
      setNow({ ...from, game, lines, events, moves: [...from.moves, ...moves], refusal: null });
    } else setNow({ ...now, refusal: played });
    return played;
  }
  const recast = (start: Game, ...moves: Move[]) =>
    playFrom({ ...now, start, game: start, moves: [], takes: now.takes + 1 }, moves);

  return {
    ...now,
    book,
    drafts,
    draft: (key, text) => setDrafts((all) => ({ ...all, [key]: text })),
    check: (move) => play(now.game, move),
    act(move, extras) {
      const played = playFrom(now, [move]);
      if (played.ok) setDrafts((all) => splitDrafts(all, extras?.form)[1]);
      return played;
    },
    run: (...moves) => playFrom(now, moves),
    replay: (...moves) => recast(now.start, ...moves),
    recast,
  };
}

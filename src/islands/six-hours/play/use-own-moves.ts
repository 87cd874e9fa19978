import { useRef } from "preact/hooks";
import type { Happening, Played } from "#rules/move.ts";
import type { Game } from "#rules/six-hours/game.ts";
import type { Move } from "#rules/six-hours/play.ts";
import type { StoryDeskProps } from "./props.ts";

type StageDesk = StoryDeskProps["desk"];

/** A move made on this device, and what it did. An undo or a redo has no move. */
export interface OwnMove {
  move?: Move;
  events: Happening[];
}

/**
 * Tells this device's moves from those that arrive from another. Play on the desk that it returns.
 * `afterMove` is called with the last move that an event handler made, once the handler has ended.
 */
export function useOwnMoves(desk: StageDesk, afterMove: (desk: StageDesk, own: OwnMove) => void) {
  const own = useRef({ count: 0, last: { events: [] } as OwnMove });
  const count = (last: OwnMove = { events: [] }) =>
    (own.current = { count: own.current.count + 1, last });

  function counted(move: Move | undefined, make: () => Played<Game>) {
    // Queued before the move queues a render, so that one render draws the changes of both.
    queueMicrotask(() => {
      if (!played.ok || own.current.last.events !== played.events) return;
      const save = desk.latestSave();
      afterMove({ ...desk, save, game: save.game, drafts: save.drafts }, own.current.last);
    });
    const played = make();
    if (played.ok) count({ move, events: played.events });
    return played;
  }
  const countingDesk: StageDesk = {
    ...desk,
    act: (move, options) => counted(move, () => desk.act(move, options)),
    actAll: (moves, options) => counted(moves.at(-1), () => desk.actAll(moves, options)),
    undo() {
      count();
      desk.undo();
    },
    redo() {
      count();
      desk.redo();
    },
  };
  return {
    desk: countingDesk,
    /** Rises with each move, undo and redo made here. */
    ownMoves: own.current.count,
    lastOwnMove: own.current.last,
  };
}

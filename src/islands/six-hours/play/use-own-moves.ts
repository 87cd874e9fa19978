import { useRef } from "preact/hooks";
import type { Happening, Played } from "#rules/move.ts";
import type { Game } from "#rules/six-hours/game.ts";
import type { StoryDeskProps } from "./props.ts";

type StageDesk = StoryDeskProps["desk"];

/** Tells this device's moves from those that arrive from another. Play on the desk that it returns. */
export function useOwnMoves(desk: StageDesk) {
  const own = useRef({ count: 0, events: [] as Happening[] });
  const count = (events: Happening[] = []) =>
    (own.current = { count: own.current.count + 1, events });
  function counted(played: Played<Game>) {
    if (played.ok) count(played.events);
    return played;
  }
  const countingDesk: StageDesk = {
    ...desk,
    act: (move, options) => counted(desk.act(move, options)),
    actAll: (moves, options) => counted(desk.actAll(moves, options)),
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
    /** What the last of them did. */
    ownEvents: own.current.events,
  };
}

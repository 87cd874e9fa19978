import { useRef, useState } from "preact/hooks";
import { MIDNIGHT, partOf } from "#rules/six-hours/game.ts";
import type { JournalEntryData } from "#saves/save.ts";
import type { StoryDeskProps } from "../props.ts";

/** Only the latest entries are rendered at first, so that a long game opens as fast as a new one. */
const [AT_FIRST, AT_A_TIME] = [12, 50];

/** A roll is shown once, where it is settled. */
const BEFORE_SETTLING = ["roll", "reroll", "swap"];

/**
 * The end of the journal, as the scene's board shows it. Midnight begins on a clear board. The list
 * only grows until the board is covered, so another device's move never removes an open passage.
 */
export function useLatestEntries({ game, save }: StoryDeskProps["desk"], covered: boolean) {
  const isShown = ({ id, part, move }: JournalEntryData) =>
    id !== save.writing &&
    !BEFORE_SETTLING.includes(move?.type ?? "") &&
    (game.hour !== MIDNIGHT || (part === partOf(game) && move?.type !== "reveal"));
  /** The index of the earliest of up to `count` shown entries before `end`. A key reads no further back. */
  function indexBack(count: number, end = save.journal.length): number {
    let earliest = end;
    for (let at = end - 1, left = count; at >= 0 && left > 0; at--)
      if (isShown(save.journal[at] as JournalEntryData)) [earliest, left] = [at, left - 1];
    return earliest;
  }
  const hasEarlier = (index: number) => indexBack(1, index) < index;

  const first = useRef(Infinity);
  const [, redraw] = useState({});
  first.current = covered ? Infinity : Math.min(first.current, indexBack(AT_FIRST));
  return {
    entries: save.journal.slice(first.current).filter(isShown),
    hasEarlier: !covered && hasEarlier(first.current),
    /** Adds a batch of earlier entries, and returns whether any are still left. */
    showEarlier(): boolean {
      first.current = indexBack(AT_A_TIME, first.current);
      redraw({});
      return hasEarlier(first.current);
    },
  };
}

import { example as voyage } from "#data/midnight-and-sea/example.data.ts";
import { example as evening } from "#data/six-hours/example.data.ts";
import type { GameId } from "#games.ts";
import type { Save } from "#saves/save.ts";
import { playExample } from "#state/desk/example.ts";
import { midnightAndSea } from "#state/midnight-and-sea/definition.ts";
import { sixHours } from "#state/six-hours/definition.ts";

interface Script {
  /** A game just begun, and the same game played out. */
  fresh: Save;
  played: Save;
  /** Taps that end where they began, whatever the dice do. */
  round: RegExp[];
}

function saves(moments: { save: Save }[], start: number) {
  const [fresh, played] = [moments[start]?.save, moments.at(-1)?.save];
  if (!fresh || !played) throw new Error("A worked example is too short to measure with.");
  return { fresh: { ...fresh, undo: [] }, played };
}

export const UNDO = /^Undo/;

export const SCRIPTS: Record<GameId, Script> = {
  "six-hours": {
    ...saves(playExample(sixHours, evening), 1),
    round: [
      /^Risk something/,
      /^Roll 3/,
      /^Goal/,
      UNDO,
      /^Place for me/,
      /^So be it/,
      UNDO,
      /^So be it/,
    ],
  },
  "midnight-and-sea": {
    ...saves(playExample(midnightAndSea, voyage), 1),
    round: [/^The scene is set/, /is scared/, /^Stake 3/, /^Roll/, UNDO, UNDO, UNDO, UNDO],
  },
};

/** The fresh game under this id, after a story of so many entries, drawn from the played one. */
export function aged({ fresh, played }: Script, id: string, entries: number): Save {
  const part = fresh.journal[0]?.part ?? "";
  const earlier = Array.from({ length: entries }, (_, at) => ({
    ...played.journal[at % played.journal.length],
    id: fresh.lastEntry + at + 1,
    part,
  }));
  const [opening, ...rest] = fresh.journal;
  return {
    ...fresh,
    id,
    lastEntry: fresh.lastEntry + entries,
    journal: [...(opening ? [opening] : []), ...earlier, ...rest],
  };
}

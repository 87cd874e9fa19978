import { useMemo, useState } from "preact/hooks";
import { useDemoDesk } from "#islands/demo/use-demo-desk.ts";
import type { Game } from "#rules/midnight-and-sea/game.ts";
import { play, type Move } from "#rules/midnight-and-sea/play.ts";
import { after } from "./demo-games.ts";

/** Where a moment starts, and the moves that are then made. */
export type Script = [start: Game, ...moves: Move[]];

/** A moment that is played again from its start whenever the reader changes one of its choices. */
export function useWhatIf<Choices>(opening: Choices, script: (choices: Choices) => Script) {
  const [choices, setChoices] = useState(opening);
  const [throws, setThrows] = useState(0);
  const told = useMemo(() => after(...script(opening)), [opening, script]);
  const desk = useDemoDesk("midnight-and-sea", play, told);

  /** A change that the rules refuse is not made, and the scene says why. */
  function suppose(change: Partial<Choices>) {
    const next = { ...choices, ...change };
    if (desk.restartFrom(...script(next)).ok) setChoices(next);
  }
  function rethrow(change: Partial<Choices>) {
    suppose(change);
    setThrows(throws + 1);
  }
  return { desk, game: desk.game, choices, suppose, rethrow, throws };
}

export const toggled = <T>(list: readonly T[], item: T): T[] =>
  list.includes(item) ? list.filter((other) => other !== item) : [...list, item];

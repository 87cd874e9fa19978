import { useMemo, useState } from "preact/hooks";
import { useDemoDesk } from "#islands/demo/use-demo-desk.ts";
import type { Game } from "#rules/midnight-and-sea/game.ts";
import { play, type Move } from "#rules/midnight-and-sea/play.ts";
import { after } from "./demo-games.ts";

/** A starting game, and the moves to make on it. */
export type Script = [start: Game, ...moves: Move[]];

/** Replays a script from its start whenever the reader changes one of its choices. */
export function useWhatIf<Choices>(initial: Choices, script: (choices: Choices) => Script) {
  const [choices, setChoices] = useState(initial);
  const [rollCount, setRollCount] = useState(0);
  const initialGame = useMemo(() => after(...script(initial)), [initial, script]);
  const desk = useDemoDesk("midnight-and-sea", play, initialGame);

  /** If the rules refuse the new script, the choices stay and `desk.refusal` says why. */
  function changeChoices(change: Partial<Choices>) {
    const next = { ...choices, ...change };
    if (desk.restartFrom(...script(next)).ok) setChoices(next);
  }
  function reroll(change: Partial<Choices>) {
    changeChoices(change);
    setRollCount(rollCount + 1);
  }
  return { desk, game: desk.game, choices, changeChoices, reroll, rollCount };
}

export const toggled = <T>(list: readonly T[], item: T): T[] =>
  list.includes(item) ? list.filter((other) => other !== item) : [...list, item];

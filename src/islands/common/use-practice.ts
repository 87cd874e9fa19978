import { useMemo, useState } from "preact/hooks";
import type { Happening } from "../../rules/move.ts";
import { deskOn, type PracticeDesk, type PracticeScene } from "../../state/practice-desk.ts";
import { useKept } from "./hooks.ts";

/** A desk on the practice table. Its `events` are those of the moves made in this island. */
export function usePractice<Table, Game, Move>(
  scene: PracticeScene<Table, Game, Move>,
): PracticeDesk<Game, Move> {
  const { value } = useKept(scene.store);
  const [events, setEvents] = useState<Happening[]>([]);
  return useMemo(() => deskOn(scene, value, events, setEvents), [scene, value, events]);
}

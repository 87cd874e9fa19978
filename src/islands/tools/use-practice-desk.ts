import { useMemo, useState } from "preact/hooks";
import { usePersisted } from "#islands/kit/hooks.ts";
import type { Happening } from "#rules/move.ts";
import {
  practiceDesk,
  type PracticeAdapter,
  type PracticeDesk,
} from "#state/practice/practice-desk.ts";

/** A desk on the practice table. Its `events` are those of the moves made in this island. */
export function usePracticeDesk<Table, Game, Move>(
  scene: PracticeAdapter<Table, Game, Move>,
): PracticeDesk<Game, Move> {
  const { value } = usePersisted(scene.store);
  const [events, setEvents] = useState<Happening[]>([]);
  return useMemo(() => practiceDesk(scene, value, events, setEvents), [scene, value, events]);
}

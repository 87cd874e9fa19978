import { useState } from "preact/hooks";
import { RefusalMessage, type RefusalReason } from "#islands/stage/controls/RefusalMessage.tsx";
import type { Game } from "#rules/midnight-and-sea/game.ts";
import type { Line } from "#rules/move.ts";
import { gameOf, type SetupAdapter } from "#state/midnight-and-sea/setup/adapter.ts";

/** Makes a game from the set-up. If the rules refuse, shows why until the set-up changes. */
export function useNewGame({ value }: SetupAdapter, begin: (game: Game, lines: Line[]) => void) {
  const [refused, setRefused] = useState<{ why: RefusalReason; setup: string } | null>(null);
  return {
    start(): void {
      const created = gameOf(value);
      if (created.ok) begin(created.game, created.lines);
      else setRefused({ why: created, setup: JSON.stringify(value) });
    },
    refusal: refused && refused.setup === JSON.stringify(value) && (
      <RefusalMessage gameId="midnight-and-sea" why={refused.why} />
    ),
  };
}

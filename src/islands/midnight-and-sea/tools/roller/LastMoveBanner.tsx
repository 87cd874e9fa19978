import { Verdict } from "#islands/kit/Verdict.tsx";
import { navigatorOf, playerAt } from "#rules/midnight-and-sea/game.ts";
import { withFullStop } from "#rules/words.ts";
import { RolledDice } from "../../play/board/RollResult.tsx";
import type { DeskProps } from "../../play/board/step-context.ts";
import styles from "./LastMoveBanner.module.css";

/** Reports a defeat in the book's roller, which goes straight on to the next attempt. */
export function LastMoveBanner({ desk }: DeskProps) {
  const { events, game } = desk;
  const unresolved = events.find((event) => event.type === "unresolved");
  const attempt = events.find((event) => event.type === "attempt");

  if (!unresolved) return null;
  const { sheet } = playerAt(game, unresolved.seat);
  // The turn may have moved on already.
  const navigator = navigatorOf({ ...game, voyager: unresolved.seat });
  const avoided = unresolved.side === "sea" ? "did not want" : "was avoiding";
  return (
    <div class={styles.root} data-world={unresolved.side}>
      {attempt && <RolledDice desk={desk} rolled={attempt} side={attempt.side} />}
      <Verdict
        tone="bad"
        note={withFullStop(
          `${navigator.name} may tell how ${sheet.name} meets what (s)he ${avoided}: ${sheet[unresolved.side].shuns}`,
        )}
      >
        {attempt ? `${sheet.name}'s last entry burns.` : `${sheet.name} lets it go.`}
      </Verdict>
    </div>
  );
}

import { RefusalMessage } from "#islands/stage/controls/RefusalMessage.tsx";
import { endingOf } from "#rules/six-hours/ending.ts";
import { stillToWin } from "#rules/six-hours/moves/gift.ts";
import { nDice } from "#rules/words.ts";
import type { DeskProps } from "../props.ts";
import styles from "./EndingPreview.module.css";

/** The verdict under the current plan, or the reason why the game cannot end yet. */
export function EndingPreview({ desk }: DeskProps) {
  const left = stillToWin(desk.game);
  const unspent = left ? ` You have ${nDice(left)} still to spend.` : "";
  const ending = desk.check({ type: "end" });
  if (!ending.ok) return <RefusalMessage gameId={desk.gameId} why={ending} />;
  return (
    <p class={styles.root} role="status" dir="auto">
      {`As the dice lie: ${endingOf(desk.game).verdict}${unspent}`}
    </p>
  );
}

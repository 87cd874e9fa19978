import { RefusalMessage } from "#islands/stage/controls/RefusalMessage.tsx";
import { endingOf } from "#rules/six-hours/ending.ts";
import { stillToWin } from "#rules/six-hours/moves/gift.ts";
import { nDice } from "#rules/words.ts";
import type { DeskProps } from "../props.ts";
import styles from "./EndingPreview.module.css";

/** How the night would end as the dice lie now, or why it cannot end so. */
export function EndingPreview({ desk }: DeskProps) {
  const left = stillToWin(desk.game);
  const unspent = left ? ` You have ${nDice(left)} still to spend.` : "";
  const ending = desk.check({ type: "end" });
  if (!ending.ok) return <RefusalMessage book={desk.book} why={ending} />;
  return (
    <p class={styles.root} role="status" dir="auto">
      {`As the dice lie: ${endingOf(desk.game).verdict}${unspent}`}
    </p>
  );
}

import { endingOf } from "../../rules/six-hours/ending.ts";
import { stillToWin } from "../../rules/six-hours/gift-moves.ts";
import { nDice } from "../../rules/words.ts";
import { Refused } from "../common/Refused.tsx";
import type { OnDesk } from "./desk.ts";
import "./EndingCard.css";

/** How the night would end as the dice lie now, or why it cannot end so. `brief` is the verdict alone. */
export function EndingCard({ desk, brief }: OnDesk & { brief?: boolean }) {
  const { story, verdict } = endingOf(desk.game);
  const left = stillToWin(desk.game);
  const unspent = left ? ` You have ${nDice(left)} still to spend.` : "";
  const ending = desk.check({ type: "end" });
  if (!ending.ok) return <Refused book={desk.book} why={ending} />;
  return (
    <div class="ending-card" role="status" data-brief={brief || undefined}>
      {!brief && <p class="eyebrow">As the dice lie now</p>}
      {!brief && <p dir="auto">{story}</p>}
      <p class="ending-verdict" dir="auto">
        {brief ? `As the dice lie: ${verdict}${unspent}` : verdict + unspent}
      </p>
    </div>
  );
}

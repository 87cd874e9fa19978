import { endingOf } from "../../rules/six-hours/ending.ts";
import { Refused } from "../common/Refused.tsx";
import type { OnDesk } from "./desk.ts";
import "./EndingCard.css";

/** How the night would end as the dice lie now, or why it cannot end so. `brief` is the verdict alone. */
export function EndingCard({ desk, brief }: OnDesk & { brief?: boolean }) {
  const { story, verdict } = endingOf(desk.game);
  const ending = desk.check({ type: "end" });
  if (!ending.ok) return <Refused book={desk.book} why={ending} />;
  return (
    <div class="ending-card" role="status" data-brief={brief || undefined}>
      {!brief && <p class="eyebrow">As the dice lie now</p>}
      {!brief && <p dir="auto">{story}</p>}
      <p class="ending-verdict" dir="auto">
        {verdict}
      </p>
    </div>
  );
}

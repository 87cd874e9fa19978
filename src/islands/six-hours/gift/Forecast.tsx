import { endingOf } from "../../../rules/six-hours/ending.ts";
import { stillToWin } from "../../../rules/six-hours/gift-moves.ts";
import { nDice } from "../../../rules/words.ts";
import { Refused } from "../../common/Refused.tsx";
import type { OnDesk } from "../desk.ts";
import "./Forecast.css";

/** How the night would end as the dice lie now, or why it cannot end so. */
export function Forecast({ desk }: OnDesk) {
  const left = stillToWin(desk.game);
  const unspent = left ? ` You have ${nDice(left)} still to spend.` : "";
  const ending = desk.check({ type: "end" });
  if (!ending.ok) return <Refused book={desk.book} why={ending} />;
  return (
    <p class="gift-forecast" role="status" dir="auto">
      {`As the dice lie: ${endingOf(desk.game).verdict}${unspent}`}
    </p>
  );
}

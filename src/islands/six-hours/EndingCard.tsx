import { attempt } from "../../rules/move.ts";
import { endingOf } from "../../rules/six-hours/ending.ts";
import { mustHaveNegated } from "../../rules/six-hours/gift-moves.ts";
import type { Table } from "../../rules/six-hours/table.ts";
import { Refused } from "../common/Refused.tsx";

export function EndingCard({ table }: { table: Table }) {
  const { story, verdict } = endingOf(table);
  const legal = attempt(table, mustHaveNegated);
  return (
    <div class="ending" role="status">
      {legal.ok ? (
        <>
          <p class="eyebrow">As the dice lie now</p>
          <p>{story}</p>
          <p class="verdict">{verdict}</p>
        </>
      ) : (
        <Refused book="six-hours" why={legal} />
      )}
    </div>
  );
}

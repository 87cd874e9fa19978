import { useState } from "preact/hooks";
import { KINDS, LISTS } from "../../rules/midnight-and-sea/lists.ts";
import { SETTINGS, type Side } from "../../rules/midnight-and-sea/tables.ts";
import { listed } from "../../rules/words.ts";
import { drawItems } from "../../state/midnight-and-sea/draw.ts";
import { useAwake } from "../common/use-awake.ts";

export function SituationDraw({ side }: { side: Side }) {
  const awake = useAwake();
  const [drawn, setDrawn] = useState<string[]>([]);
  const { label, at } = SETTINGS[side];
  return (
    <div class="card lists" data-world={side}>
      {KINDS.map((kind) => (
        <div>
          <p class="eyebrow">
            {label} {kind}
          </p>
          <ul>
            {LISTS[side][kind].map((item) => (
              <li aria-current={drawn.includes(item) || undefined}>{item}</li>
            ))}
          </ul>
        </div>
      ))}
      <div class="row" data-unindexed>
        <button
          type="button"
          class="primary"
          disabled={!awake}
          onClick={() => setDrawn(drawItems(side))}
        >
          Draw a situation {at}
        </button>
        <p role="status">{listed(drawn)}</p>
      </div>
    </div>
  );
}

import { useState } from "preact/hooks";
import { Icon } from "#islands/kit/Icon.tsx";
import { useHydrated } from "#islands/kit/use-hydrated.ts";
import { KINDS, LISTS } from "#rules/midnight-and-sea/lists.ts";
import { SETTINGS, type Side } from "#rules/midnight-and-sea/tables.ts";
import { joinWithAnd } from "#rules/words.ts";
import { drawItems } from "#state/midnight-and-sea/items.ts";
import { Circled } from "../character/sheet/Circled.tsx";
import styles from "./SituationDraw.module.css";

/** One setting's three lists, and a button that circles a random item on each. */
export function SituationDraw({ side }: { side: Side }) {
  const hydrated = useHydrated();
  const [drawn, setDrawn] = useState<string[]>([]);
  const { label, at } = SETTINGS[side];
  return (
    <div class={styles.root} data-part="situation-draw" data-world={side} data-theme="dark">
      {KINDS.map((kind) => (
        <div>
          <p class="eyebrow">{`${label} ${kind}`}</p>
          <ul aria-label={`${label} ${kind}`}>
            {LISTS[side][kind].map((item) => (
              <li aria-current={drawn.includes(item) || undefined}>
                <Circled on={drawn.includes(item)}>{item}</Circled>
              </li>
            ))}
          </ul>
        </div>
      ))}
      <div class={`${styles.draw} needs-script screen-only`} data-unindexed>
        <p role="status">
          {drawn.length ? `${joinWithAnd(drawn)}.` : "Who, where, and with what?"}
        </p>
        <button
          type="button"
          class="primary"
          disabled={!hydrated}
          onClick={() => setDrawn(drawItems(side))}
        >
          <Icon name="pencil" />
          <span>{`Draw a situation ${at}`}</span>
        </button>
      </div>
    </div>
  );
}

import { useState } from "preact/hooks";
import { SAMPLE } from "#data/midnight-and-sea/characters.data.ts";
import { Icon } from "#islands/kit/Icon.tsx";
import { useHydrated } from "#islands/kit/use-hydrated.ts";
import { KINDS, LISTS } from "#rules/midnight-and-sea/lists.ts";
import { SETTINGS, type Side } from "#rules/midnight-and-sea/tables.ts";
import { questionsFor, type Draw } from "#state/midnight-and-sea/situation-questions.ts";
import { drawItems } from "#state/midnight-and-sea/items.ts";
import { drawFrom } from "#state/random.ts";
import { aimLead } from "../character/sheet/labels.ts";
import { Circled } from "../character/sheet/Circled.tsx";
import styles from "./SituationDraw.module.css";

/** One setting's three lists, and a button that circles a random item on each and asks a question. */
export function SituationDraw({ side }: { side: Side }) {
  const hydrated = useHydrated();
  const [draw, setDraw] = useState<Draw | null>(null);
  const drawn = draw?.items ?? [];
  const questions = questionsFor(side, SAMPLE.name).filter(({ id }) => id !== draw?.question.id);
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
        <div role="status">
          {draw && (
            <p class="quiet">{`${aimLead(SAMPLE.name, side, draw.question.aim)} ${SAMPLE[side][draw.question.aim]}`}</p>
          )}
          <p class={styles.items}>{draw ? drawn.join(" · ") : "Who, where, and with what?"}</p>
          <p class={styles.question}>
            {draw?.question.text ?? "Draw three items and a question of ours, and answer it aloud."}
          </p>
        </div>
        <button
          type="button"
          class="primary"
          disabled={!hydrated}
          onClick={() => setDraw({ items: drawItems(side), question: drawFrom(questions) })}
        >
          <Icon name="pencil" />
          <span>{`Draw a situation ${at}`}</span>
        </button>
      </div>
    </div>
  );
}

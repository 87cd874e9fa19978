import type { Sheet } from "#rules/midnight-and-sea/sheet/sheet.ts";
import { AIMS, SETTINGS, SIDES } from "#rules/midnight-and-sea/tables.ts";
import { portraitOf } from "#state/midnight-and-sea/cues.ts";
import { WorldCards } from "./step-parts.tsx";
import styles from "./DreamerCard.module.css";

/** Who a character is in each setting. */
export function DreamerCard({ sheet }: { sheet: Sheet }) {
  const portrait = portraitOf(sheet);
  return (
    <WorldCards>
      {SIDES.map((side) => (
        <div data-world={side}>
          <p class="eyebrow" dir="auto">
            {side === "sea" ? "At SEA, I am" : `In Midnight, ${sheet.name} is`}
          </p>
          <p class={styles.who} dir="auto">
            {sheet[side].who}
          </p>
          {portrait[side] && <p class={styles.portrait}>{portrait[side]}</p>}
          <p class={styles.aims}>
            {AIMS.map((aim) => (
              <span>
                <span>{SETTINGS[side].identity[aim]}</span>{" "}
                <b dir="auto">{sheet[side][aim]}</b>{" "}
              </span>
            ))}
          </p>
        </div>
      ))}
    </WorldCards>
  );
}

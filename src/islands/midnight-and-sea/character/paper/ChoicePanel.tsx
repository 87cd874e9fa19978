import { FitText } from "#islands/tools/print/FitText.tsx";
import { PaperField } from "#islands/tools/print/PaperField.tsx";
import { sideOfItem } from "#rules/midnight-and-sea/lists.ts";
import type { HeldItem, Sheet } from "#rules/midnight-and-sea/sheet/sheet.ts";
import { IDENTITY, SETTINGS, type Side } from "#rules/midnight-and-sea/tables.ts";
import styles from "./FoldingPaper.module.css";

export function ChoicePanel({ sheet, side }: { sheet: Sheet | null; side: Side }) {
  const { label, identity, choices, list, at } = SETTINGS[side];
  const box = (name: string, items: HeldItem[] = []) => (
    <p class={styles.box}>
      <b>
        {label} {name}
      </b>
      <FitText
        text={items
          .flatMap(({ item, value }) => (sideOfItem(item) === side ? [`${item} ${value}`] : []))
          .join(", ")}
      />
    </p>
  );
  return (
    <section data-side={side}>
      <header>
        {IDENTITY.map((key) => (
          <PaperField label={identity[key]} text={sheet?.[side][key]} />
        ))}
      </header>
      {choices.map((choice) => (
        <p class={`${styles.row} ${styles.choice}`}>
          <span class={styles.arrow}>{side === "sea" ? "→" : "←"}</span>
          <span>{choice}</span>
        </p>
      ))}
      <footer>
        <p class={styles.caption}>
          Fold this panel over the lists {at}: its arrows meet the {list}.
        </p>
        <div class={styles.boxes}>
          {box("Assets", sheet?.assets)}
          {box("Liabilities", sheet?.liabilities)}
          <p class={styles.caption}>
            Each is an item from the lists. Below, note the player on your right:
          </p>
          {["Needs", "Avoids", "Wants", "Does not want"].map((note) => (
            <p class={styles.note}>{note}:</p>
          ))}
        </div>
        <p>
          {side === "sea" ? (
            <>
              <b>On a retry,</b> the Navigator may impose a Liability worth the new entry's dice, or
              turn a Reaction into an Action if a line is open.
            </>
          ) : (
            <>
              <b>On a success,</b> give the Navigator's character an Asset, worth 1 for each die
              that beat the stake; or unburn an entry of theirs at 1 die less.
            </>
          )}
        </p>
      </footer>
    </section>
  );
}

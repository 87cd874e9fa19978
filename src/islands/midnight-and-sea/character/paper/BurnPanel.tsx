import { FitText } from "#islands/tools/print/FitText.tsx";
import { PaperField } from "#islands/tools/print/PaperField.tsx";
import type { List, Sheet } from "#rules/midnight-and-sea/sheet/sheet.ts";
import { otherSide, SETTINGS, STARTING_DICE, type Side } from "#rules/midnight-and-sea/tables.ts";
import styles from "./FoldingPaper.module.css";

type Written = { name: string; dice?: number; burned?: boolean } | null | undefined;

/** A row's two lines: an entry, and what replaces it. All of a row's burns share the first. */
function linesAt(list: List | undefined, slot: number): Written[] {
  const live = list?.slots[slot];
  const burned = list?.burned.filter((entry) => entry.slot === slot) ?? [];
  const last = burned.at(-1);
  if (!last) return [live, null];
  const earlier = burned.slice(0, -1).map(({ name, dice }) => `${name} (${dice})`);
  return [{ name: [...earlier, last.name].join("; "), dice: last.dice, burned: true }, live];
}

export function BurnPanel({ sheet, side }: { sheet: Sheet | null; side: Side }) {
  const { label, list, entry, bonusFace, choices } = SETTINGS[side];
  return (
    <section data-side={side}>
      <header>
        <h2>{list}</h2>
        <PaperField label="Name" text={sheet?.name} />
        <p>
          <b>Burn List.</b> A failed roll burns the entry: tick its box. Every {bonusFace} you roll
          adds a die to your {label} pool.
        </p>
      </header>
      {choices.map((_, slot) => (
        <div class={styles.row}>
          {linesAt(sheet?.[side], slot).map((written) => (
            <p class={styles.line}>
              <span class={styles.tick}>{written?.burned && "×"}</span>
              <FitText text={written?.name} />
              <span class={styles.value}>{written?.dice}</span>
            </p>
          ))}
        </div>
      ))}
      <footer>
        <p class={styles.pool}>
          <b>{label} Die Pool</b> <small>starts at {STARTING_DICE}</small>
          <span>{sheet?.[side].pool}</span>
        </p>
        <p>
          Dice that you earn buy new entries, or raise live ones. When one of these burns, you may
          write a related {SETTINGS[otherSide(side)].entry} on an open line, with dice from either
          pool. A burned {entry} is never written again.
        </p>
        <p>
          Burn every {entry}, and{" "}
          {side === "sea" ? "I have had my last scene" : "(s)he has played the final scene"}.
        </p>
      </footer>
    </section>
  );
}

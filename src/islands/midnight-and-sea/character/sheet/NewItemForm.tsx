import { useState } from "preact/hooks";
import { DiceCountPicker } from "#islands/kit/dice/DiceCount.tsx";
import { useFocusFallback } from "#islands/kit/hooks.ts";
import { Token } from "#islands/kit/Token.tsx";
import type { HeldItem } from "#rules/midnight-and-sea/sheet/sheet.ts";
import type { Side } from "#rules/midnight-and-sea/tables.ts";
import { MOST_DICE } from "#rules/parse-dice.ts";
import { ItemLists } from "./ItemLists.tsx";
import styles from "./NewItemForm.module.css";

/** The values that fit in one row of a phone. */
const ROW = 5;

interface Props {
  side: Side;
  onAdd(held: HeldItem): void;
}

/** An Asset or a Liability in two taps: the item, then what it is worth. */
export function NewItemForm({ side, onAdd }: Props) {
  const [item, setItem] = useState("");
  const [most, setMost] = useState(ROW);
  return (
    <div class={`${styles.root} stack`} ref={useFocusFallback<HTMLDivElement>()}>
      <p tabIndex={-1} data-step>
        {item ? `${item}: what is it worth?` : "Which item is it?"}
      </p>
      {item ? (
        <>
          <DiceCountPicker
            legend="Its value"
            most={most}
            label={(value) => `Worth ${value}`}
            onPick={(value) => onAdd({ item, value })}
          />
          <button
            type="button"
            class="plain"
            onClick={() => setMost(Math.min(MOST_DICE, most + ROW))}
          >
            More than that
          </button>
        </>
      ) : (
        <ItemLists first={side}>
          {(one) => <Token onClick={() => setItem(one)}>{one}</Token>}
        </ItemLists>
      )}
    </div>
  );
}

import { useState } from "preact/hooks";
import { DiceCountPicker } from "#islands/kit/dice/DiceCount.tsx";
import { useFocusFallback } from "#islands/kit/hooks.ts";
import { Token } from "#islands/kit/Token.tsx";
import type { ItemKind } from "#rules/midnight-and-sea/sheet/marking.ts";
import type { Side } from "#rules/midnight-and-sea/tables.ts";
import { MOST_DICE } from "#rules/parse-dice.ts";
import { ItemLists } from "../sheet/ItemLists.tsx";
import type { SheetMarks } from "./use-marks.ts";
import styles from "./NewItemForm.module.css";

/** The values that fit in one row of a phone. */
const ROW = 5;

interface Props {
  pencil: Pick<SheetMarks, "act">;
  kind: ItemKind;
  side: Side;
  close(): void;
}

/** An Asset or a Liability in two taps: the item, then what it is worth. */
export function NewItemForm({ pencil, kind, side, close }: Props) {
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
            onPick={(value) => pencil.act({ type: "gain", kind, item, value }) && close()}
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

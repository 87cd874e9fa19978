import { useState } from "preact/hooks";
import type { TokenKind } from "../../../rules/midnight-and-sea/marking.ts";
import { MOST_DICE } from "../../../rules/parse-dice.ts";
import type { Side } from "../../../rules/midnight-and-sea/tables.ts";
import { useKeptFocus } from "../../common/hooks.ts";
import { CounterPicker } from "../../common/kit/Counters.tsx";
import { Token } from "../../common/kit/Token.tsx";
import { Lists } from "../sheet/Lists.tsx";
import type { Pencil } from "./pencil.ts";
import "./NewToken.css";

/** The values that fit in one row of a phone. */
const ROW = 5;

interface Props {
  pencil: Pick<Pencil, "act">;
  kind: TokenKind;
  side: Side;
  close(): void;
}

/** An Asset or a Liability in two taps: the item, then what it is worth. */
export function NewToken({ pencil, kind, side, close }: Props) {
  const [item, setItem] = useState("");
  const [most, setMost] = useState(ROW);
  return (
    <div class="pocket-new stack" ref={useKeptFocus<HTMLDivElement>()}>
      <p tabIndex={-1} data-step>
        {item ? `${item}: what is it worth?` : "Which item is it?"}
      </p>
      {item ? (
        <>
          <CounterPicker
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
        <Lists first={side}>{(one) => <Token onClick={() => setItem(one)}>{one}</Token>}</Lists>
      )}
    </div>
  );
}

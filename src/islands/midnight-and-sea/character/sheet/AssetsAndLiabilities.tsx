import type { ComponentChildren } from "preact";
import { Token, TokenGroup } from "#islands/kit/Token.tsx";
import type { ItemKind } from "#rules/midnight-and-sea/sheet/marking.ts";
import type { Sheet } from "#rules/midnight-and-sea/sheet/sheet.ts";
import { itemLabel } from "./labels.ts";

interface Props {
  sheet: Sheet;
  kind: ItemKind;
  onPick?(at: number): void;
}

/** A sheet's Assets or its Liabilities, to be put inside a `TokenGroup`. */
export const ItemTokens = ({ sheet, kind, onPick }: Props) => (
  <>
    {sheet[kind].map((held, at) => (
      <Token bad={kind === "liabilities"} onClick={onPick && (() => onPick(at))}>
        {itemLabel(kind, held)}
      </Token>
    ))}
  </>
);

export interface ItemControls {
  onPick(kind: ItemKind, at: number): void;
  /** Buttons that add an item. */
  buttons: ComponentChildren;
}

const KINDS = ["assets", "liabilities"] as const;

/** Renders nothing if the sheet has none and there are no controls. */
export function AssetsAndLiabilities({
  sheet,
  controls,
}: {
  sheet: Sheet;
  controls?: ItemControls;
}) {
  if (!controls && KINDS.every((kind) => !sheet[kind].length)) return null;
  return (
    <TokenGroup legend="Assets and Liabilities" quiet>
      {KINDS.map((kind) => (
        <ItemTokens
          sheet={sheet}
          kind={kind}
          onPick={controls && ((at) => controls.onPick(kind, at))}
        />
      ))}
      {controls?.buttons}
    </TokenGroup>
  );
}

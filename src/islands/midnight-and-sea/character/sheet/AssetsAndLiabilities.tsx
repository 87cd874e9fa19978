import { Token, TokenGroup } from "#islands/kit/Token.tsx";
import type { ItemKind } from "#rules/midnight-and-sea/sheet/marking.ts";
import type { Sheet } from "#rules/midnight-and-sea/sheet/sheet.ts";
import { itemLabel } from "./labels.ts";

interface Props {
  sheet: Sheet;
  kind: ItemKind;
  onPick?(at: number): void;
}

/** A sheet's Assets or its Liabilities, to be put inside `Tokens`. */
export const ItemTokens = ({ sheet, kind, onPick }: Props) => (
  <>
    {sheet[kind].map((token, at) => (
      <Token bad={kind === "liabilities"} onClick={onPick && (() => onPick(at))}>
        {itemLabel(kind, token)}
      </Token>
    ))}
  </>
);

export const AssetsAndLiabilities = ({ sheet }: { sheet: Sheet }) =>
  sheet.assets.length + sheet.liabilities.length ? (
    <TokenGroup legend="Assets and Liabilities" quiet>
      <ItemTokens sheet={sheet} kind="assets" />
      <ItemTokens sheet={sheet} kind="liabilities" />
    </TokenGroup>
  ) : null;

import type { TokenKind } from "../../../rules/midnight-and-sea/marking.ts";
import type { Sheet } from "../../../rules/midnight-and-sea/sheet.ts";
import { Token, Tokens } from "../../common/kit/Token.tsx";
import { worthOf } from "./signs.ts";

interface Props {
  sheet: Sheet;
  kind: TokenKind;
  onPick?(at: number): void;
}

/** A sheet's Assets or its Liabilities, to be put inside `Tokens`. */
export const Held = ({ sheet, kind, onPick }: Props) => (
  <>
    {sheet[kind].map((token, at) => (
      <Token bad={kind === "liabilities"} onClick={onPick && (() => onPick(at))}>
        {worthOf(kind, token)}
      </Token>
    ))}
  </>
);

export const Holdings = ({ sheet }: { sheet: Sheet }) =>
  sheet.assets.length + sheet.liabilities.length ? (
    <Tokens legend="Assets and Liabilities" quiet>
      <Held sheet={sheet} kind="assets" />
      <Held sheet={sheet} kind="liabilities" />
    </Tokens>
  ) : null;

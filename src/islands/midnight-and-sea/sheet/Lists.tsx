import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { KINDS } from "../../../rules/midnight-and-sea/lists.ts";
import { SIDES, type Side } from "../../../rules/midnight-and-sea/tables.ts";
import { unstruck } from "../../../state/midnight-and-sea/items.ts";
import { Token, Tokens } from "../../common/kit/Token.tsx";
import { SideName } from "./SideName.tsx";

interface Props {
  first: Side;
  /** Items to leave out. */
  struck?: readonly string[];
  /** Makes an item's `Token`. */
  children(item: string): ComponentChildren;
}

/** Both settings' People, Places and Things, one setting at a time. */
export function Lists({ first, struck, children }: Props) {
  const [side, setSide] = useState(first);
  return (
    <>
      <Tokens legend="Whose lists" quiet>
        {SIDES.map((other) => (
          <Token pressed={other === side} onClick={() => setSide(other)}>
            <SideName side={other} />
          </Token>
        ))}
      </Tokens>
      {KINDS.map((kind) => (
        <Tokens legend={kind}>{unstruck(side, kind, struck).map(children)}</Tokens>
      ))}
    </>
  );
}

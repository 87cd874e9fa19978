import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Token, TokenGroup } from "#islands/kit/Token.tsx";
import { KINDS } from "#rules/midnight-and-sea/lists.ts";
import { SIDES, type Side } from "#rules/midnight-and-sea/tables.ts";
import { unstruck } from "#state/midnight-and-sea/items.ts";
import { SideName } from "./SideName.tsx";

interface Props {
  first: Side;
  /** Items to leave out. */
  struck?: readonly string[];
  /** Makes an item's `Token`. */
  children(item: string): ComponentChildren;
}

/** Both settings' People, Places and Things, one setting at a time. */
export function ItemLists({ first, struck, children }: Props) {
  const [side, setSide] = useState(first);
  return (
    <>
      <TokenGroup legend="Whose lists" quiet>
        {SIDES.map((other) => (
          <Token pressed={other === side} onClick={() => setSide(other)}>
            <SideName side={other} />
          </Token>
        ))}
      </TokenGroup>
      {KINDS.map((kind) => (
        <TokenGroup legend={kind}>{unstruck(side, kind, struck).map(children)}</TokenGroup>
      ))}
    </>
  );
}

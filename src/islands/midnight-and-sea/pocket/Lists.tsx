import { useState } from "preact/hooks";
import { KINDS, LISTS } from "../../../rules/midnight-and-sea/lists.ts";
import { SIDES, type Side } from "../../../rules/midnight-and-sea/tables.ts";
import { Token, Tokens } from "../../common/kit/Token.tsx";
import { SideName } from "../sheet/SideName.tsx";

interface Props {
  first: Side;
  circled?: string[];
  onPick(item: string): void;
}

/** Both settings' People, Places and Things, one setting at a time. */
export function Lists({ first, circled, onPick }: Props) {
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
        <Tokens legend={kind}>
          {LISTS[side][kind].map((item) => (
            <Token pressed={circled?.includes(item)} onClick={() => onPick(item)}>
              {item}
            </Token>
          ))}
        </Tokens>
      ))}
    </>
  );
}

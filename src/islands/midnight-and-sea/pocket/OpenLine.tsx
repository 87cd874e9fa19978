import type { Mark } from "../../../rules/midnight-and-sea/marking.ts";
import { otherSide, SETTINGS, type Side } from "../../../rules/midnight-and-sea/tables.ts";
import { capital } from "../../../rules/words.ts";
import { suggestionsFor } from "../../../state/midnight-and-sea/suggest.ts";
import type { Bound } from "../../common/form.ts";
import { Token, Tokens } from "../../common/kit/Token.tsx";
import { Answers } from "../editor/Answers.tsx";
import type { Pencil } from "./pencil.ts";

interface Props {
  pencil: Pencil;
  side: Side;
  slot: number;
  draft: Bound<string>;
  close(): void;
}

/** What can be written on an open line: a new entry, or a burned one come back. */
export function OpenLine({ pencil, side, slot, draft, close }: Props) {
  const { sheet } = pencil;
  const { choices, entry } = SETTINGS[side];
  const unburn = (burned: number): Mark => ({ type: "unburn", side, slot, burned });
  function write(pool: Side) {
    if (!pencil.act({ type: "write", side, slot, name: draft.value, dice: 1, pool })) return;
    draft.onChange("");
    close();
  }
  return (
    <>
      <p>{`${capital(choices[slot] ?? "")}…`}</p>
      <Answers
        asks={`The new ${entry}`}
        suggestions={suggestionsFor({ part: "entry", side, slot }, sheet, [])}
        onPick={draft.onChange}
        onEnter={() => write(side)}
        {...draft}
      />
      <button type="button" class="primary" onClick={() => write(side)}>
        Write it, with a die from the pool
      </button>
      {sheet[otherSide(side)].seenBurn && (
        <button type="button" onClick={() => write(otherSide(side))}>
          {`It is related to a burn: pay from the ${SETTINGS[otherSide(side)].label} pool`}
        </button>
      )}
      {sheet[side].burned.length > 0 && (
        <Tokens legend="Or unburn">
          {sheet[side].burned.map(({ name }, burned) => (
            <Token
              refused={!pencil.allows(unburn(burned))}
              onClick={() => pencil.act(unburn(burned)) && close()}
            >
              {name}
            </Token>
          ))}
        </Tokens>
      )}
    </>
  );
}

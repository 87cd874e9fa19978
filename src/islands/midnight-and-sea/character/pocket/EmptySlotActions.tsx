import type { Binding } from "#islands/kit/fields/binding.ts";
import { Token, TokenGroup } from "#islands/kit/Token.tsx";
import type { Mark } from "#rules/midnight-and-sea/sheet/marking.ts";
import { otherSide, SETTINGS, type Side } from "#rules/midnight-and-sea/tables.ts";
import { capitalize } from "#rules/words.ts";
import { suggestionsFor } from "#state/midnight-and-sea/character/suggestions.ts";
import { SuggestionField } from "../editor/SuggestionField.tsx";
import type { SheetMarks } from "./use-marks.ts";

interface Props {
  pencil: SheetMarks;
  side: Side;
  slot: number;
  draft: Binding<string>;
  close(): void;
}

/** What can be written on an open line: a new entry, or a burned one come back. */
export function EmptySlotActions({ pencil, side, slot, draft, close }: Props) {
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
      <p>{`${capitalize(choices[slot] ?? "")}…`}</p>
      <SuggestionField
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
        <TokenGroup legend="Or unburn">
          {sheet[side].burned.map(({ name }, burned) => (
            <Token
              refused={!pencil.allows(unburn(burned))}
              onClick={() => pencil.act(unburn(burned)) && close()}
            >
              {name}
            </Token>
          ))}
        </TokenGroup>
      )}
    </>
  );
}

import { Disclosure } from "#islands/kit/fields/Fields.tsx";
import { Icon } from "#islands/kit/Icon.tsx";
import { Token, TokenGroup } from "#islands/kit/Token.tsx";
import { DockRow } from "#islands/stage/Board.tsx";
import type { Mark } from "#rules/midnight-and-sea/sheet/marking.ts";
import { openSlots } from "#rules/midnight-and-sea/sheet/sheet.ts";
import { otherSide, SETTINGS, type Side } from "#rules/midnight-and-sea/tables.ts";
import { SheetEntryRow } from "../sheet/SheetEntryRow.tsx";
import type { SheetMarks } from "./use-marks.ts";

interface Props {
  pencil: SheetMarks;
  side: Side;
  slot: number;
  close(): void;
}

/** What can become of a live entry. */
export function EntryActions({ pencil, side, slot, close }: Props) {
  const { sheet } = pencil;
  const finish = (move: Mark) => pencil.act(move) && close();
  const raise = (pool: Side): Mark => ({ type: "raise", side, slot, pool });
  const convertsTo = side === "midnight" ? openSlots(sheet.sea) : [];
  return (
    <>
      <SheetEntryRow {...{ sheet, side, slot }} spot={undefined} />
      <button type="button" class="primary" onClick={() => finish({ type: "burn", side, slot })}>
        <Icon name="flame" /> Burn it
      </button>
      <DockRow>
        <button
          type="button"
          data-repeat
          data-refused={!pencil.allows(raise(side)) || undefined}
          onClick={() => pencil.act(raise(side))}
        >
          Add a die from the pool
        </button>
        <button type="button" onClick={() => finish({ type: "lower", side, slot })}>
          Lose a die
        </button>
      </DockRow>
      <Disclosure summary="More">
        <button type="button" data-repeat onClick={() => pencil.act(raise(otherSide(side)))}>
          {`A related entry: add a die from the ${SETTINGS[otherSide(side)].label} pool`}
        </button>
        {convertsTo.length > 0 && (
          <TokenGroup legend="Turn it into an Action">
            {convertsTo.map((to) => (
              <Token onClick={() => finish({ type: "convert", from: slot, to })}>
                {SETTINGS.sea.choices[to]}
              </Token>
            ))}
          </TokenGroup>
        )}
      </Disclosure>
    </>
  );
}

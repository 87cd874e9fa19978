import { Drawer } from "#islands/kit/drawer/Drawer.tsx";
import { Disclosure } from "#islands/kit/fields/Fields.tsx";
import { Icon } from "#islands/kit/Icon.tsx";
import { Token, TokenGroup } from "#islands/kit/Token.tsx";
import { DockRow } from "#islands/stage/Board.tsx";
import { useMoves } from "#islands/stage/controls/RefusalMessage.tsx";
import {
  conversionSlots,
  poolsForEntry,
  type Mark,
} from "#rules/midnight-and-sea/sheet/marking.ts";
import { SETTINGS, type Side } from "#rules/midnight-and-sea/tables.ts";
import type { PocketDesk } from "#state/midnight-and-sea/character/pocket.ts";
import { FORMS } from "#state/midnight-and-sea/form-names.ts";
import { NewEntryForm } from "../sheet/NewEntryForm.tsx";
import { SheetEntryRow } from "../sheet/SheetEntryRow.tsx";

interface Props {
  desk: PocketDesk;
  side: Side;
  slot: number;
  onClose(): void;
}

/** Burns a live entry, changes its dice, or converts it. */
function EntryActions({ desk, side, slot, onClose }: Props) {
  const { sheet } = desk.game;
  const { act, refusal } = useMoves(desk);
  const finish = (move: Mark) => act(move).ok && onClose();
  const raise: Mark = { type: "raise", side, slot };
  const convertsTo = conversionSlots(sheet, side);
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
          data-refused={!desk.check(raise).ok || undefined}
          onClick={() => act(raise)}
        >
          Add a die from the pool
        </button>
        <button type="button" onClick={() => finish({ type: "lower", side, slot })}>
          Lose a die
        </button>
      </DockRow>
      {convertsTo.length > 0 && (
        <Disclosure summary="More">
          <TokenGroup legend="Turn it into an Action">
            {convertsTo.map((to) => (
              <Token onClick={() => finish({ type: "convert", from: slot, to })}>
                {SETTINGS.sea.choices[to]}
              </Token>
            ))}
          </TokenGroup>
        </Disclosure>
      )}
      {refusal}
    </>
  );
}

/** Fills an open slot with a new entry, or with a burned one. */
function OpenSlotActions({ desk, side, slot, onClose }: Props) {
  const { sheet } = desk.game;
  const { act, refusal } = useMoves(desk);
  const unburn = (burned: number): Mark => ({ type: "unburn", side, slot, burned });
  return (
    <>
      <NewEntryForm
        {...{ desk, sheet, side, slot }}
        owner={FORMS.pocketEntry}
        label={`The new ${SETTINGS[side].entry}`}
        pools={poolsForEntry(desk.game, side)}
        move={(entry): Mark => ({ type: "write", side, slot, ...entry })}
        onDone={onClose}
      />
      {sheet[side].burned.length > 0 && (
        <TokenGroup legend="Or unburn">
          {sheet[side].burned.map(({ name }, burned) => (
            <Token
              refused={!desk.check(unburn(burned)).ok}
              onClick={() => act(unburn(burned)).ok && onClose()}
            >
              {name}
            </Token>
          ))}
        </TokenGroup>
      )}
      {refusal}
    </>
  );
}

export function SlotDrawer(props: Props) {
  const { desk, side, slot, onClose } = props;
  const isLive = !!desk.game.sheet[side].slots[slot];
  return (
    <Drawer title={`${isLive ? "This" : "A new"} ${SETTINGS[side].entry}`} onClose={onClose}>
      {isLive ? <EntryActions {...props} /> : <OpenSlotActions {...props} />}
    </Drawer>
  );
}

import { useState } from "preact/hooks";
import { FocusGroup } from "#islands/kit/FocusGroup.tsx";
import { playerAt, voyagerOf } from "#rules/midnight-and-sea/game.ts";
import { payingPools } from "#rules/midnight-and-sea/sheet/entries.ts";
import { openSlots } from "#rules/midnight-and-sea/sheet/sheet.ts";
import { otherSide, SETTINGS, type Side } from "#rules/midnight-and-sea/tables.ts";
import { FORMS } from "#state/midnight-and-sea/form-names.ts";
import { NewEntryForm } from "../../character/sheet/NewEntryForm.tsx";
import { EntryList } from "./EntryList.tsx";
import type { DeskProps } from "./step-context.ts";
import { Note, StepDrawer } from "./step-parts.tsx";

interface BuyProps extends DeskProps {
  seat: number;
  side: Side;
  slot: number;
  onClose(): void;
}

/** Between situations, an entry paid for from its own list's pool. */
export function BuyEntryDrawer({ desk, seat, side, slot, onClose }: BuyProps) {
  const { sheet } = playerAt(desk.game, seat);
  return (
    <StepDrawer title={`A new ${SETTINGS[side].entry}`} onClose={onClose}>
      <NewEntryForm
        {...{ desk, sheet, side, slot }}
        form={FORMS.buy(desk.game, seat)}
        pools={payingPools(sheet, side, false)}
        struck={desk.game.struck}
        move={({ name, dice }) => ({ type: "buy" as const, seat, side, slot, name, dice })}
        onDone={onClose}
      />
    </StepDrawer>
  );
}

interface RelatedProps extends DeskProps {
  onWritten(slot: number): void;
  onClose(): void;
}

/** After a burn, an entry on the other list, paid for from either pool. */
export function RelatedEntryDrawer({ desk, onWritten, onClose }: RelatedProps) {
  const { game } = desk;
  const { sheet, setting } = voyagerOf(game);
  const side = otherSide(setting);
  const [slot, setSlot] = useState<number | null>(null);
  return (
    <StepDrawer title={`A related ${SETTINGS[side].entry}`} onClose={onClose}>
      <FocusGroup label={slot === null ? "Its line" : "Its words and dice"}>
        {slot === null ? (
          <>
            <Note>{`What burned here may take root ${SETTINGS[side].at}. Tap a line for it.`}</Note>
            <EntryList
              desk={desk}
              seat={game.voyager}
              side={side}
              slots={openSlots(sheet[side])}
              tap={(open) => () => setSlot(open)}
            />
          </>
        ) : (
          <NewEntryForm
            {...{ desk, sheet, side, slot }}
            form={FORMS.relate(game)}
            pools={payingPools(sheet, side, true)}
            struck={game.struck}
            move={(entry) => ({ type: "relate" as const, slot, ...entry })}
            onDone={() => {
              onWritten(slot);
              onClose();
            }}
          />
        )}
      </FocusGroup>
    </StepDrawer>
  );
}

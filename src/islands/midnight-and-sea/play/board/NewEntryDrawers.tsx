import { createContext, type ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { FocusGroup } from "#islands/kit/FocusGroup.tsx";
import { playerAt } from "#rules/midnight-and-sea/game.ts";
import { maySpend } from "#rules/midnight-and-sea/play.ts";
import { payingPools } from "#rules/midnight-and-sea/sheet/entries.ts";
import { openSlots } from "#rules/midnight-and-sea/sheet/sheet.ts";
import { SETTINGS, type Side } from "#rules/midnight-and-sea/tables.ts";
import { FORMS } from "#state/midnight-and-sea/form-names.ts";
import { NewEntryForm } from "../../character/sheet/NewEntryForm.tsx";
import { EntryList } from "./EntryList.tsx";
import type { DeskProps } from "./step-context.ts";
import { Note, StepDrawer, Warning } from "./step-parts.tsx";

interface Purchase {
  type: "buy";
  seat: number;
  side: Side;
  slot: number;
}

interface Relation {
  type: "relate";
  seat: number;
  side: Side;
  onWritten(slot: number): void;
}

type DrawerProps = DeskProps & { onClose(): void };

/** Between situations, an entry paid for from its own list's pool. */
function BuyEntryDrawer({ desk, seat, side, slot, onClose }: DrawerProps & Purchase) {
  const { sheet } = playerAt(desk.game, seat);
  return (
    <StepDrawer title={`A new ${SETTINGS[side].entry}`} onClose={onClose}>
      <NewEntryForm
        {...{ desk, sheet, side, slot }}
        owner={FORMS.seatEntry(seat)}
        olderForm={FORMS.buy(desk.game, seat)}
        pools={payingPools(sheet, side, false)}
        struck={desk.game.struck}
        move={({ name, dice }) => ({ type: "buy" as const, seat, side, slot, name, dice })}
        onDone={onClose}
        notice={
          !maySpend(desk.game, seat, side) && (
            <Warning>Play has moved on. Your words will wait on this line.</Warning>
          )
        }
      />
    </StepDrawer>
  );
}

/** After a burn, an entry on the other list, paid for from either pool. */
function RelatedEntryDrawer({ desk, seat, side, onWritten, onClose }: DrawerProps & Relation) {
  const { game } = desk;
  const { sheet } = playerAt(game, seat);
  const [owner] = useState(FORMS.relate(game));
  const [slot, setSlot] = useState<number | null>(null);
  const current = game.situation.mayRelate && owner === FORMS.relate(game);
  return (
    <StepDrawer title={`A related ${SETTINGS[side].entry}`} onClose={onClose}>
      <FocusGroup label={slot === null ? "Its line" : "Its words and dice"}>
        {slot === null ? (
          <>
            <Note>{`What burned here may take root ${SETTINGS[side].at}. Tap a line for it.`}</Note>
            <EntryList
              {...{ desk, seat, side }}
              slots={openSlots(sheet[side])}
              tap={(open) => () => setSlot(open)}
            />
          </>
        ) : (
          <NewEntryForm
            {...{ desk, sheet, side, slot, owner }}
            pools={payingPools(sheet, side, true)}
            struck={game.struck}
            move={(entry) => ({ type: "relate" as const, slot, ...entry })}
            notice={
              !current && <Warning>Play has moved on. The menu has your unused words.</Warning>
            }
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

/** Opens the drawer for a new entry. */
export const OpenNewEntry = createContext<(entry: Purchase | Relation) => void>(() => undefined);

/** Holds that drawer outside the step, so that another player's move does not close it. */
export function NewEntryDrawers({ desk, children }: DeskProps & { children: ComponentChildren }) {
  const [entry, setEntry] = useState<Purchase | Relation | null>(null);
  const onClose = () => setEntry(null);
  return (
    <OpenNewEntry.Provider value={setEntry}>
      {children}
      {entry?.type === "buy" && <BuyEntryDrawer {...{ desk, onClose }} {...entry} />}
      {entry?.type === "relate" && <RelatedEntryDrawer {...{ desk, onClose }} {...entry} />}
    </OpenNewEntry.Provider>
  );
}

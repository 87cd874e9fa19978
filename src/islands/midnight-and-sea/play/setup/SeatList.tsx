import { useState } from "preact/hooks";
import { Drawer } from "#islands/kit/drawer/Drawer.tsx";
import { DrawerFooter } from "#islands/kit/drawer/DrawerFooter.tsx";
import { missingFrom } from "#rules/midnight-and-sea/sheet/readiness.ts";
import { FEWEST_PLAYERS } from "#rules/midnight-and-sea/tables.ts";
import {
  movedUp,
  titleOf,
  withCharacter,
  withoutSeat,
  withSeat,
} from "#state/midnight-and-sea/setup/seats.ts";
import { setup, type Setup } from "#state/midnight-and-sea/setup/store.ts";
import { CharacterPicker } from "./CharacterPicker.tsx";
import { CharacterSummary } from "./CharacterSummary.tsx";
import { PutAside } from "./PutAside.tsx";
import styles from "./SeatList.module.css";

interface DrawerProps {
  table: Setup;
  at: number;
  onClose(): void;
}

function SeatDrawer({ table, at, onClose }: DrawerProps) {
  const seat = table.seats[at];
  if (!seat) return null;
  function leave(change: typeof movedUp) {
    setup.update((now) => change(now, at));
    onClose();
  }
  return (
    <Drawer title={`Seat ${at + 1}`} onClose={onClose}>
      <CharacterPicker
        value={seat}
        twelveInAll={table.switches.twelveInAll}
        struck={table.struck}
        taken={table.seats.filter((other) => other !== seat).map(({ sheet }) => sheet.name)}
        aside={table.bench.map(({ sheet }) => sheet)}
        onChange={(next) => setup.update((now) => withSeat(now, at, next))}
        onRecast={(sheet) => setup.update((now) => withCharacter(now, at, sheet))}
      />
      <DrawerFooter
        done="Done"
        onDone={onClose}
        others={[
          ["Move up", () => leave(movedUp)],
          table.seats.length > FEWEST_PLAYERS && ["Remove", () => leave(withoutSeat)],
        ]}
      />
    </Drawer>
  );
}

export function SeatList({ table }: { table: Setup }) {
  const { seats, voyager, switches } = table;
  const [open, setOpen] = useState<number | null>(null);
  return (
    <>
      <p class="quiet">
        Seats run clockwise. Tap one to name its player, or to change or make its character.
      </p>
      <div class={styles.root} data-part="seat-list" data-seats={seats.length}>
        {seats.map(({ name, sheet }, at) => {
          const [missing] = missingFrom(sheet, switches.twelveInAll);
          return (
            <button type="button" onClick={() => setOpen(at)}>
              <span class="eyebrow">
                {at === voyager ? `Seat ${at + 1} · first Voyager` : `Seat ${at + 1}`}
              </span>{" "}
              <b dir="auto">{titleOf({ name, sheet })}</b>{" "}
              {missing ? (
                <span class={styles.missing}>{`Not ready. ${missing}`}</span>
              ) : (
                <CharacterSummary sheet={sheet} />
              )}
            </button>
          );
        })}
      </div>
      <PutAside table={table} />
      {open !== null && <SeatDrawer table={table} at={open} onClose={() => setOpen(null)} />}
    </>
  );
}

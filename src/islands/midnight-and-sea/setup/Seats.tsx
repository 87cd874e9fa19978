import { useState } from "preact/hooks";
import { missingFrom } from "../../../rules/midnight-and-sea/readiness.ts";
import { FEWEST_PLAYERS } from "../../../rules/midnight-and-sea/tables.ts";
import {
  movedUp,
  recast,
  titleOf,
  withoutSeat,
  withSeat,
} from "../../../state/midnight-and-sea/seating.ts";
import { setup, type Setup } from "../../../state/midnight-and-sea/setup.ts";
import { Drawer } from "../../common/stage/Drawer.tsx";
import { Bench } from "./Bench.tsx";
import { CharacterPicker } from "./CharacterPicker.tsx";
import { Foot } from "./Foot.tsx";
import { Likeness } from "./Likeness.tsx";
import "./Seats.css";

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
        onRecast={(sheet) => setup.update((now) => recast(now, at, sheet))}
      />
      <Foot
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

export function Seats({ table }: { table: Setup }) {
  const { seats, voyager, switches } = table;
  const [open, setOpen] = useState<number | null>(null);
  return (
    <>
      <p class="quiet">
        Seats run clockwise. Tap one to name its player, or to change or make its character.
      </p>
      <div class="seats" data-seats={seats.length}>
        {seats.map(({ name, sheet }, at) => {
          const [missing] = missingFrom(sheet, switches.twelveInAll);
          return (
            <button type="button" onClick={() => setOpen(at)}>
              <span class="eyebrow">
                {at === voyager ? `Seat ${at + 1} · first Voyager` : `Seat ${at + 1}`}
              </span>{" "}
              <b dir="auto">{titleOf({ name, sheet })}</b>{" "}
              {missing ? (
                <span class="seats-missing">{`Not ready. ${missing}`}</span>
              ) : (
                <Likeness sheet={sheet} />
              )}
            </button>
          );
        })}
      </div>
      <Bench table={table} />
      {open !== null && <SeatDrawer table={table} at={open} onClose={() => setOpen(null)} />}
    </>
  );
}

import { useState } from "preact/hooks";
import { range } from "../../../rules/dice.ts";
import { missingFrom } from "../../../rules/midnight-and-sea/readiness.ts";
import {
  FEWEST_PLAYERS,
  KITTY_PER_PLAYER,
  MOST_PLAYERS,
} from "../../../rules/midnight-and-sea/tables.ts";
import {
  broughtBack,
  movedUp,
  nameOf,
  recast,
  resized,
  withoutSeat,
  withSeat,
} from "../../../state/midnight-and-sea/seating.ts";
import { setup, type Setup } from "../../../state/midnight-and-sea/setup.ts";
import { Heap } from "../../common/kit/Heap.tsx";
import { Token, Tokens } from "../../common/kit/Token.tsx";
import { Drawer } from "../../common/stage/Drawer.tsx";
import { Scenery } from "../play/Scenery.tsx";
import { CharacterPicker, Likeness } from "./CharacterPicker.tsx";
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
      <div class="seats-leave">
        <button type="button" class="plain" onClick={() => leave(movedUp)}>
          Move up
        </button>
        {table.seats.length > FEWEST_PLAYERS && (
          <button type="button" class="plain" onClick={() => leave(withoutSeat)}>
            Remove
          </button>
        )}
        <button type="button" class="primary" onClick={onClose}>
          Done
        </button>
      </div>
    </Drawer>
  );
}

export function Seats({ table }: { table: Setup }) {
  const { seats, bench, voyager, switches } = table;
  const [open, setOpen] = useState<number | null>(null);
  const full = seats.length >= MOST_PLAYERS;
  return (
    <>
      <div class="seats-count" data-world="midnight" data-theme="dark">
        <Scenery side="midnight" />
        <Tokens legend="How many are playing?">
          {range(FEWEST_PLAYERS, MOST_PLAYERS).map((size) => (
            <Token
              label={`${size} players`}
              pressed={size === seats.length}
              onClick={() => setup.update((now) => resized(now, size))}
            >
              {size}
            </Token>
          ))}
        </Tokens>
        <Heap
          label="Kitty"
          count={seats.length * KITTY_PER_PLAYER}
          most={MOST_PLAYERS * KITTY_PER_PLAYER}
        />
      </div>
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
              <b dir="auto">
                {[name.trim(), sheet.name || "Unnamed"].filter(Boolean).join(" as ")}
              </b>{" "}
              {missing ? (
                <span class="seats-missing">{`Not ready. ${missing}`}</span>
              ) : (
                <Likeness sheet={sheet} />
              )}
            </button>
          );
        })}
      </div>
      {bench.length > 0 && (
        <Tokens legend={full ? "Put aside, until a seat is free" : "Put aside: tap to seat again"}>
          {bench.map((seat, at) => (
            <Token
              label={`Seat ${nameOf(seat)} again`}
              onClick={full ? undefined : () => setup.update((now) => broughtBack(now, at))}
            >
              {nameOf(seat)}
            </Token>
          ))}
        </Tokens>
      )}
      {open !== null && <SeatDrawer table={table} at={open} onClose={() => setOpen(null)} />}
    </>
  );
}

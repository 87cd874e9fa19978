import { useState } from "preact/hooks";
import { SeatStatus } from "#islands/devices/SeatChoice.tsx";
import { Drawer } from "#islands/kit/drawer/Drawer.tsx";
import { DrawerFooter } from "#islands/kit/drawer/DrawerFooter.tsx";
import { usePersisted } from "#islands/kit/hooks.ts";
import { Icon } from "#islands/kit/Icon.tsx";
import type { Game } from "#rules/midnight-and-sea/game.ts";
import type { Move } from "#rules/midnight-and-sea/play.ts";
import { missingFrom } from "#rules/midnight-and-sea/sheet/readiness.ts";
import { FEWEST_PLAYERS, MOST_PLAYERS } from "#rules/midnight-and-sea/tables.ts";
import type { SharedTable } from "#state/devices/shared-table.ts";
import { titleOf } from "#state/midnight-and-sea/setup/seats.ts";
import {
  addSeat,
  moveUp,
  putAside,
  removeSeat,
  type SharedSetupState,
} from "#state/midnight-and-sea/setup/shared-setup.ts";
import { setup } from "#state/midnight-and-sea/setup/store.ts";
import { CharacterPicker } from "./CharacterPicker.tsx";
import { CharacterSummary } from "./CharacterSummary.tsx";
import seatListStyles from "./SeatList.module.css";
import sharedSetupStyles from "./SharedSetup.module.css";

interface Props {
  table: SharedTable<Game, Move>;
  gathered: SharedSetupState;
  /** This device's seat, and those of the other devices. */
  own: string | null;
  others: (string | null)[];
}

function SeatDrawer(props: Props & { id: string; onClose(): void }) {
  const { table, gathered, own, others, id, onClose } = props;
  const { gathering } = table;
  const { seats, switches, struck } = gathered;
  const { bench } = usePersisted(setup).value;
  const at = seats.findIndex((one) => one.id === id);
  const seat = seats[at];
  if (!seat) return null;
  const isAnothers = id !== own && others.includes(id);
  const closing = (deed: () => void) => () => {
    deed();
    onClose();
  };

  return (
    <Drawer title={id === own ? "Your seat" : `Seat ${at + 1}`} onClose={onClose}>
      {isAnothers ? (
        <p>Someone has this seat on another device. If that is you, you can hold it on both.</p>
      ) : (
        <CharacterPicker
          value={seat}
          twelveInAll={switches.twelveInAll}
          struck={struck}
          taken={seats.filter((other) => other !== seat).map(({ sheet }) => sheet.name)}
          aside={bench.map(({ sheet }) => sheet)}
          onChange={({ name, sheet }) => gathering.put(id, { name, sheet })}
          onRecast={(sheet) => {
            putAside(seat);
            gathering.put(id, { sheet });
          }}
        />
      )}
      <DrawerFooter
        done={id === own ? "Done" : "Sit here"}
        onDone={closing(() => table.sit("player", id))}
        others={[
          ["Move up", closing(() => moveUp(gathering, gathered, at))],
          !isAnothers &&
            seats.length > FEWEST_PLAYERS && ["Remove", closing(() => removeSeat(gathering, seat))],
        ]}
      />
    </Drawer>
  );
}

export function SharedSeats(props: Props) {
  const { table, gathered, own, others } = props;
  const { seats, switches } = gathered;
  const { role } = table.visit.$state.get().value;
  const [open, setOpen] = useState<string | null>(null);
  const isSeatless =
    role === "undecided" || (role === "player" && !seats.some(({ id }) => id === own));

  /** Whoever has no seat takes the free one that they open, so that the others see it go. */
  function show(id: string) {
    if (isSeatless && !others.includes(id)) table.sit("player", id);
    setOpen(id);
  }
  return (
    <>
      <div
        class={seatListStyles.root}
        data-part="seat-list"
        role="group"
        aria-label="Seats, clockwise"
      >
        {seats.map(({ id, name, sheet }) => (
          <button type="button" key={id} aria-pressed={id === own} onClick={() => show(id)}>
            <b dir="auto">{titleOf({ name, sheet })}</b>{" "}
            <SeatStatus own={id === own} elsewhere={others.includes(id)} />{" "}
            {missingFrom(sheet, switches.twelveInAll).length ? (
              <span class={seatListStyles.missing}>Still being dreamed</span>
            ) : (
              <CharacterSummary sheet={sheet} />
            )}
          </button>
        ))}
        {seats.length < MOST_PLAYERS && (
          <button
            type="button"
            class={sharedSetupStyles.add}
            onClick={() => show(addSeat(table.gathering, gathered))}
          >
            <Icon name="plus" /> Another seat
          </button>
        )}
      </div>
      {open && <SeatDrawer {...props} id={open} onClose={() => setOpen(null)} />}
    </>
  );
}

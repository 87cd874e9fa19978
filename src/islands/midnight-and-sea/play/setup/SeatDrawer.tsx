import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Drawer } from "#islands/kit/drawer/Drawer.tsx";
import { DrawerFooter } from "#islands/kit/drawer/DrawerFooter.tsx";
import type { Seat } from "#rules/midnight-and-sea/new-game.ts";
import { FEWEST_PLAYERS } from "#rules/midnight-and-sea/tables.ts";
import type { SetupAdapter } from "#state/midnight-and-sea/setup/adapter.ts";
import {
  broughtBack,
  dropsWriting,
  movedUp,
  putAside,
  titleOf,
  withCharacter,
  withoutSeat,
  withSeat,
} from "#state/midnight-and-sea/setup/seats.ts";
import type { Setup } from "#state/midnight-and-sea/setup/store.ts";
import { CharacterPicker } from "./CharacterPicker.tsx";
import styles from "./SeatDrawer.module.css";

/** Which device holds which seat, at a shared table. */
export interface SeatDevices {
  /** The id of this device's seat. */
  own: string | null;
  /** The same for each other device that is connected. */
  others: (string | null)[];
  /** This device has no seat, and has not chosen to watch. */
  needsSeat: boolean;
  /** Another device has asked to begin, and is waiting for open seats to be closed. */
  othersAreWaiting: boolean;
  sit(id: string): void;
}

type SeatChange = (setup: Setup, index: number) => Setup;

/**
 * Edits one seat while other devices or tabs may be changing it too. If they remove the seat, or
 * overwrite what was typed here, this device's version is put aside and returned as `displaced`.
 */
function useSeat(setup: SetupAdapter, id: string) {
  const current = setup.value.seats.find((seat) => seat.id === id);
  const lastSeen = useRef(current);
  const lastWritten = useRef<Seat>();
  const [displaced, setDisplaced] = useState<Seat>();
  if (current) lastSeen.current = current;
  const seat = lastSeen.current;
  const indexIn = ({ seats }: Setup) => seats.findIndex((other) => other.id === id);

  useLayoutEffect(() => {
    const written = lastWritten.current;
    if (!written || (current && !dropsWriting(written, current))) return;
    lastWritten.current = undefined;
    setup.update((latest) => putAside(latest, written));
    if (current) setDisplaced(written);
  });

  /** A change to a seat that was removed first puts the seat back. */
  function change(apply: SeatChange): void {
    const { seats } = setup.update((latest) => {
      const seated = seat && indexIn(latest) < 0 ? broughtBack(latest, seat) : latest;
      return apply(seated, indexIn(seated));
    });
    lastWritten.current = seats.find((other) => other.id === id);
  }
  function restore(): void {
    change((latest, index) => (displaced ? broughtBack(latest, displaced, index) : latest));
    setDisplaced(undefined);
  }
  return { seat, index: indexIn(setup.value), displaced, change, restore };
}

const FooterNote = ({ text }: { text: string }) => (
  <p class={styles.note} role="status" dir="auto">
    {text}
  </p>
);

interface Props {
  setup: SetupAdapter;
  id: string;
  devices?: SeatDevices;
  onClose(): void;
}

export function SeatDrawer({ setup, id, devices, onClose }: Props) {
  const { seats, switches, struck, bench } = setup.value;
  const { seat, index, displaced, change, restore } = useSeat(setup, id);
  const isOwn = devices?.own === id;
  const heldElsewhere = !isOwn && !!devices?.others.includes(id);
  // Decided once, so that the fields stay if another device takes the seat while they are in use.
  const [readOnly] = useState(heldElsewhere);
  if (!seat) return null;
  const removed = index < 0;
  const canSit = devices && !isOwn && !removed;

  function changeAndClose(apply: SeatChange) {
    change(apply);
    onClose();
  }
  function done() {
    if (canSit) devices.sit(id);
    onClose();
  }

  return (
    <Drawer
      title={removed ? "Removed seat" : isOwn ? "Your seat" : `Seat ${index + 1}`}
      onClose={onClose}
    >
      {readOnly ? (
        <p>Someone has this seat on another device. If that is you, you can hold it on both.</p>
      ) : (
        <CharacterPicker
          id={id}
          seat={seat}
          twelveInAll={switches.twelveInAll}
          struck={struck}
          taken={seats.filter((other) => other.id !== id).map(({ sheet }) => sheet.name)}
          putAside={bench.map(({ sheet }) => sheet)}
          onEdit={(part) => change((latest, index) => withSeat(latest, index, part))}
          onPick={(sheet) => change((latest, index) => withCharacter(latest, sheet, index))}
        />
      )}
      <DrawerFooter
        done={canSit ? "Sit here" : "Done"}
        onDone={done}
        others={[
          (removed || !!displaced) && ["Put it back", restore],
          !removed && ["Move up", () => changeAndClose(movedUp)],
          !removed &&
            !heldElsewhere &&
            seats.length > FEWEST_PLAYERS && ["Remove", () => changeAndClose(withoutSeat)],
        ]}
      >
        {removed && <FooterNote text="Someone has removed this seat." />}
        {!removed && displaced && (
          <FooterNote text={`Someone has changed this seat. ${titleOf(displaced)} is put aside.`} />
        )}
        {devices?.othersAreWaiting && (
          <FooterNote text="The others are ready. The game begins when you have finished." />
        )}
      </DrawerFooter>
    </Drawer>
  );
}

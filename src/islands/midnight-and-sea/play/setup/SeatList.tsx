import { SeatStatus } from "#islands/devices/SeatChoice.tsx";
import type { Binding } from "#islands/kit/fields/binding.ts";
import { Icon } from "#islands/kit/Icon.tsx";
import { missingFrom } from "#rules/midnight-and-sea/sheet/readiness.ts";
import type { SetupAdapter } from "#state/midnight-and-sea/setup/adapter.ts";
import { isFull, resized, titleOf } from "#state/midnight-and-sea/setup/seats.ts";
import { CharacterSummary } from "./CharacterSummary.tsx";
import { PutAside } from "./PutAside.tsx";
import { SeatDrawer, type SeatDevices } from "./SeatDrawer.tsx";
import styles from "./SeatList.module.css";

interface Props {
  setup: SetupAdapter;
  /** The id of the seat whose drawer is open. */
  openSeat: Binding<string | null>;
  devices?: SeatDevices;
}

export function SeatList({ setup, openSeat, devices }: Props) {
  const { seats, voyager, switches, struck } = setup.value;

  function open(id: string) {
    // Taking the seat at once shows the other devices that it is no longer free.
    if (devices?.needsSeat && !devices.others.includes(id)) devices.sit(id);
    openSeat.onChange(id);
  }
  function addSeat() {
    const added = setup.update((latest) => resized(latest, latest.seats.length + 1)).seats.at(-1);
    if (added) open(added.id);
  }

  return (
    <>
      <div
        class={styles.root}
        data-seats={devices ? undefined : seats.length}
        role="group"
        aria-label="Seats, clockwise"
      >
        {seats.map((seat, index) => {
          const { id, sheet } = seat;
          const [missing] = missingFrom(sheet, switches.twelveInAll);
          return (
            <button
              type="button"
              key={id}
              aria-pressed={devices && id === devices.own}
              onClick={() => open(id)}
            >
              {!devices && (
                <span class="eyebrow">
                  {index === voyager ? `Seat ${index + 1} · first Voyager` : `Seat ${index + 1}`}
                </span>
              )}{" "}
              <b dir="auto">{titleOf(seat)}</b>{" "}
              {devices && (
                <SeatStatus own={id === devices.own} elsewhere={devices.others.includes(id)} />
              )}{" "}
              {missing ? (
                <span class={styles.missing}>
                  {devices ? "Still being dreamed" : `Not ready. ${missing}`}
                </span>
              ) : (
                <CharacterSummary sheet={sheet} struck={struck} />
              )}
            </button>
          );
        })}
        {devices && !isFull(setup.value) && (
          <button type="button" class={styles.add} onClick={addSeat}>
            <Icon name="plus" /> Another seat
          </button>
        )}
      </div>
      <PutAside setup={setup} heldElsewhere={devices?.others} />
      {openSeat.value !== null && (
        <SeatDrawer
          key={openSeat.value}
          setup={setup}
          id={openSeat.value}
          devices={devices}
          onClose={() => openSeat.onChange(null)}
        />
      )}
    </>
  );
}

import { useState } from "preact/hooks";
import { Drawer } from "#islands/kit/drawer/Drawer.tsx";
import { DrawerFooter } from "#islands/kit/drawer/DrawerFooter.tsx";
import { FocusGroup } from "#islands/kit/FocusGroup.tsx";
import { Token, TokenGroup } from "#islands/kit/Token.tsx";
import type { Seat } from "#rules/midnight-and-sea/new-game.ts";
import type { SetupAdapter } from "#state/midnight-and-sea/setup/adapter.ts";
import {
  broughtBack,
  isFull,
  nameOf,
  putAside,
  titleOf,
  withoutPutAside,
} from "#state/midnight-and-sea/setup/seats.ts";
import { CharacterSummary } from "./CharacterSummary.tsx";

interface Props {
  setup: SetupAdapter;
  /** The ids of the seats that other devices hold, which cannot be replaced from here. */
  heldElsewhere?: (string | null)[];
}

interface DrawerProps extends Props {
  seat: Seat;
  onDelete?(): void;
  onClose(): void;
}

/** Offers a seat to a character who is put aside. At a full table, it asks whose. */
export function PutAsideDrawer({
  setup,
  heldElsewhere = [],
  seat,
  onDelete,
  onClose,
}: DrawerProps) {
  const full = isFull(setup.value);
  const replaceable = setup.value.seats.filter(({ id }) => !heldElsewhere.includes(id));
  function bringBack(replacedId?: string) {
    setup.update((latest) => {
      const index = latest.seats.findIndex(({ id }) => id === replacedId);
      return broughtBack(latest, seat, index);
    });
    onClose();
  }
  return (
    <Drawer title={titleOf(seat)} onClose={onClose}>
      <CharacterSummary sheet={seat.sheet} struck={setup.value.struck} />
      {full && <p>Every seat is taken. Whoever gives up theirs is put aside, and can come back.</p>}
      {full && replaceable.length > 0 && (
        <TokenGroup legend="Take the seat of">
          {replaceable.map((other) => (
            <Token onClick={() => bringBack(other.id)}>{titleOf(other)}</Token>
          ))}
        </TokenGroup>
      )}
      <DrawerFooter
        done={full ? "Keep aside" : "Seat again"}
        onDone={full ? onClose : () => bringBack()}
        others={onDelete && [["Delete", onDelete]]}
      />
    </Drawer>
  );
}

/** The characters who were put aside. Each can be seated again, or deleted. */
export function PutAside({ setup, heldElsewhere }: Props) {
  const { bench } = setup.value;
  const [open, setOpen] = useState<Seat | null>(null);
  const [deleted, setDeleted] = useState<Seat[]>([]);
  const lastDeleted = deleted.at(-1);

  function deleteSeat(seat: Seat) {
    setup.update((latest) => withoutPutAside(latest, seat));
    setDeleted([...deleted, seat]);
    setOpen(null);
  }
  function undoDelete(seat: Seat) {
    setup.update((latest) => putAside(latest, seat));
    setDeleted(deleted.slice(0, -1));
  }

  if (!bench.length && !lastDeleted) return null;
  return (
    <FocusGroup label="Characters put aside">
      <TokenGroup legend="Put aside">
        {bench.map((seat) => (
          <Token label={`${nameOf(seat)}, put aside`} onClick={() => setOpen(seat)}>
            {nameOf(seat)}
          </Token>
        ))}
        {lastDeleted && (
          <button type="button" class="plain" dir="auto" onClick={() => undoDelete(lastDeleted)}>
            {`Undo deleting ${nameOf(lastDeleted)}`}
          </button>
        )}
      </TokenGroup>
      {open && (
        <PutAsideDrawer
          setup={setup}
          heldElsewhere={heldElsewhere}
          seat={open}
          onDelete={() => deleteSeat(open)}
          onClose={() => setOpen(null)}
        />
      )}
    </FocusGroup>
  );
}

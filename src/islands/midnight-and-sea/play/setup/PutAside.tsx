import { useState } from "preact/hooks";
import { Drawer } from "#islands/kit/drawer/Drawer.tsx";
import { DrawerFooter } from "#islands/kit/drawer/DrawerFooter.tsx";
import { FocusGroup } from "#islands/kit/FocusGroup.tsx";
import { Token, TokenGroup } from "#islands/kit/Token.tsx";
import type { Seat } from "#rules/midnight-and-sea/new-game.ts";
import { MOST_PLAYERS } from "#rules/midnight-and-sea/tables.ts";
import {
  broughtBack,
  discarded,
  nameOf,
  titleOf,
  withPutAside,
} from "#state/midnight-and-sea/setup/seats.ts";
import { setup, type Setup } from "#state/midnight-and-sea/setup/store.ts";
import { CharacterSummary } from "./CharacterSummary.tsx";

/** The characters who were put aside. Each can be seated again, or deleted. */
export function PutAside({ table: { seats, bench } }: { table: Setup }) {
  const [open, setOpen] = useState(-1);
  const [deleted, setDeleted] = useState<Seat[]>([]);
  const [shown, last] = [bench[open], deleted.at(-1)];
  const full = seats.length >= MOST_PLAYERS;
  const close = () => setOpen(-1);

  function leave(change: typeof broughtBack) {
    setup.update((now) => change(now, open));
    close();
  }
  function discard(seat: Seat) {
    leave(discarded);
    setDeleted([...deleted, seat]);
  }
  function undo(seat: Seat) {
    setup.update((now) => ({ ...now, bench: withPutAside(now.bench, seat) }));
    setDeleted(deleted.slice(0, -1));
  }

  if (!bench.length && !last) return null;
  return (
    <FocusGroup label="Characters put aside">
      <TokenGroup legend="Put aside">
        {bench.map((seat, at) => (
          <Token label={`${nameOf(seat)}, put aside`} onClick={() => setOpen(at)}>
            {nameOf(seat)}
          </Token>
        ))}
        {last && (
          <button type="button" class="plain" dir="auto" onClick={() => undo(last)}>
            {`Undo deleting ${nameOf(last)}`}
          </button>
        )}
      </TokenGroup>

      {shown && (
        <Drawer title={titleOf(shown)} onClose={close}>
          <CharacterSummary sheet={shown.sheet} />
          {full && <p class="quiet">Every seat is taken. Remove one to make room.</p>}
          <DrawerFooter
            done={full ? "Keep aside" : "Seat again"}
            onDone={full ? close : () => leave(broughtBack)}
            others={[["Delete", () => discard(shown)]]}
          />
        </Drawer>
      )}
    </FocusGroup>
  );
}

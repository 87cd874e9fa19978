import { useState } from "preact/hooks";
import type { Seat } from "../../../rules/midnight-and-sea/game.ts";
import { MOST_PLAYERS } from "../../../rules/midnight-and-sea/tables.ts";
import {
  benched,
  broughtBack,
  discarded,
  nameOf,
  titleOf,
} from "../../../state/midnight-and-sea/seating.ts";
import { setup, type Setup } from "../../../state/midnight-and-sea/setup.ts";
import { Token, Tokens } from "../../common/kit/Token.tsx";
import { Drawer } from "../../common/stage/Drawer.tsx";
import { KeptFocus } from "../KeptFocus.tsx";
import { Foot } from "./Foot.tsx";
import { Likeness } from "./Likeness.tsx";

/** The characters who were put aside. Each can be seated again, or deleted. */
export function Bench({ table: { seats, bench } }: { table: Setup }) {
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
    setup.update((now) => ({ ...now, bench: benched(now.bench, seat) }));
    setDeleted(deleted.slice(0, -1));
  }

  if (!bench.length && !last) return null;
  return (
    <KeptFocus label="Characters put aside">
      <Tokens legend="Put aside">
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
      </Tokens>

      {shown && (
        <Drawer title={titleOf(shown)} onClose={close}>
          <Likeness sheet={shown.sheet} />
          {full && <p class="quiet">Every seat is taken. Remove one to make room.</p>}
          <Foot
            done={full ? "Keep aside" : "Seat again"}
            onDone={full ? close : () => leave(broughtBack)}
            others={[["Delete", () => discard(shown)]]}
          />
        </Drawer>
      )}
    </KeptFocus>
  );
}

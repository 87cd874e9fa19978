import { useStore } from "@nanostores/preact";
import { useState } from "preact/hooks";
import { leaveTable } from "../../../state/devices/opening.ts";
import { placesAt } from "../../../state/devices/places.ts";
import { sharedDesk } from "../../../state/devices/shared-desk.ts";
import type { SharedTable } from "../../../state/devices/shared-table.ts";
import type { Session } from "../../../state/session.ts";
import { Drawer } from "../stage/Drawer.tsx";
import { MenuItem } from "../stage/Menu.tsx";
import { StageExtras } from "../stage/Stage.tsx";
import { Badge, Presence } from "./Badge.tsx";
import { Invite } from "./Invite.tsx";
import { SeatChoice, StandingIn } from "./Seats.tsx";
import type { AnyMove, Sharing } from "./sharing.ts";
import { TableNotices } from "./TableNotices.tsx";
import { OtherTab } from "./Threshold.tsx";

interface Props<Game, Move extends AnyMove> {
  sharing: Sharing<Game, Move>;
  session: Session<Game>;
  table: SharedTable<Game, Move>;
  inviting: boolean;
}

/** A game's own stage, played on a shared table. */
export function SharedStage<Game, Move extends AnyMove>(props: Props<Game, Move>) {
  const { sharing, session, table, inviting } = props;
  const { kind, Stage, seating, offer } = sharing;
  const state = useStore(table.$state);
  const visit = useStore(table.visit.$state).value;
  useStore(session.$state);
  const [open, setOpen] = useState(inviting);
  const [helped, setHelped] = useState<number[]>([]);
  if (state.reach === "other tab") return <OtherTab />;

  const desk = sharedDesk(kind, table, session);
  const names = seating?.namesOf(desk.game) ?? [];
  const places = placesAt(names, table.seatNames(), state, visit, helped);
  const { seats, own, connected, unattended } = places;
  const help = (seat: number, on: boolean) =>
    setHelped(on ? [...helped, seat] : helped.filter((other) => other !== seat));
  const stuck = seating?.awaited(desk.game).find((seat) => unattended.includes(seat));
  const arriving = !!seating && places.undecided;
  function leave() {
    table.close();
    leaveTable(session);
  }

  const drawers = arriving ? (
    <Drawer title="Take a seat" onClose={() => table.sit("watcher")}>
      <SeatChoice places={places} sit={table.sit} />
    </Drawer>
  ) : (
    open && (
      <Drawer title={offer} onClose={() => setOpen(false)}>
        <Invite book={kind.id} invitation={table.invitation} />
        <Presence state={state} invitation={table.invitation} />
        {seating && <SeatChoice places={places} sit={table.sit} />}
        {seating && <StandingIn places={places} help={help} />}
        <button type="button" class="plain" onClick={leave}>
          Leave the table, and go on at this screen
        </button>
      </Drawer>
    )
  );
  const menu = (
    <MenuItem icon="devices" onClick={() => setOpen(true)}>
      {offer}
    </MenuItem>
  );
  const bar = <Badge state={state} onClick={() => setOpen(true)} />;

  return (
    <StageExtras.Provider value={{ menu, bar, drawers }}>
      <Stage desk={desk} {...(seating && { seats, own, connected })} />
      <TableNotices
        table={table}
        desk={desk}
        quiet={open || arriving}
        absent={stuck === undefined ? undefined : names[stuck]}
        standIn={() => stuck !== undefined && help(stuck, true)}
      />
    </StageExtras.Provider>
  );
}

import { useStore } from "@nanostores/preact";
import { useState } from "preact/hooks";
import { Drawer } from "#islands/kit/drawer/Drawer.tsx";
import { MenuItem } from "#islands/kit/MenuList.tsx";
import { StageExtras } from "#islands/stage/Stage.tsx";
import { leaveTable } from "#state/devices/create-table.ts";
import { seatAssignment } from "#state/devices/seat-assignment.ts";
import { sharedDesk } from "#state/devices/shared-desk.ts";
import type { SharedTable } from "#state/devices/shared-table.ts";
import type { Session } from "#state/session.ts";
import { ConnectionBadge, ConnectionStatus } from "./ConnectionBadge.tsx";
import { InviteLink } from "./invite/InviteLink.tsx";
import { OtherTab } from "./join/JoinCard.tsx";
import { PlayForAbsent, SeatChoice } from "./SeatChoice.tsx";
import type { AnyMove, SharingConfig } from "./sharing.ts";
import { TableNotices } from "./TableNotices.tsx";

interface Props<Game, Move extends AnyMove> {
  sharing: SharingConfig<Game, Move>;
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
  const places = seatAssignment(names, table.seatNames(), state, visit, helped);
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
        <InviteLink book={kind.id} invitation={table.invitation} />
        <ConnectionStatus state={state} invitation={table.invitation} />
        {seating && <SeatChoice places={places} sit={table.sit} />}
        {seating && <PlayForAbsent places={places} help={help} />}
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
  const bar = <ConnectionBadge state={state} onClick={() => setOpen(true)} />;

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

import { useStore } from "@nanostores/preact";
import { useState } from "preact/hooks";
import { Drawer } from "#islands/kit/drawer/Drawer.tsx";
import { MenuItem } from "#islands/kit/MenuList.tsx";
import { StageExtras } from "#islands/stage/contexts.ts";
import { leaveTable } from "#state/devices/create-table.ts";
import { seatAssignment } from "#state/devices/seat-assignment.ts";
import { sharedDesk } from "#state/devices/shared-desk.ts";
import type { SharedTable } from "#state/devices/shared-table.ts";
import type { Session } from "#state/session.ts";
import { CATCHING_UP } from "./connection-messages.ts";
import { ConnectionBadge, ConnectionStatus } from "./ConnectionBadge.tsx";
import { InviteLink } from "./invite/InviteLink.tsx";
import { OtherTab } from "./join/JoinCard.tsx";
import { TableNotices } from "./notices/TableNotices.tsx";
import { PlayForAbsent, SeatChoice } from "./SeatChoice.tsx";
import type { AnyMove, SharingConfig } from "./sharing.ts";

interface Props<Game, Move extends AnyMove> {
  sharing: SharingConfig<Game, Move>;
  session: Session<Game>;
  table: SharedTable<Game, Move>;
  inviting: boolean;
}

/** A game's own stage, played on a shared table. */
export function SharedStage<Game, Move extends AnyMove>(props: Props<Game, Move>) {
  const { sharing, session, table, inviting } = props;
  const { definition, Stage, seating, offer } = sharing;
  const state = useStore(table.$state);
  const membership = useStore(table.membership.$state).value;
  const { isParted } = useStore(table.branches.$state);
  useStore(session.$state);
  const [open, setOpen] = useState(inviting);
  const [helped, setHelped] = useState<number[]>([]);
  if (state.connection === "other tab") return <OtherTab />;

  const names = seating?.namesOf(session.$state.get().save.game) ?? [];
  const assignment = seatAssignment(names, table.seatIds(), state, membership, helped);
  const { seats, own, connected, unattended } = assignment;
  const whyNoMoves = isParted
    ? "First choose which way the game goes on."
    : state.catchingUp
      ? CATCHING_UP
      : undefined;
  const mayUndo = !seating || seats.length > 0 || membership.role === "screen";
  const desk = sharedDesk(definition, table, session, { whyNoMoves, mayUndo });
  const help = (seat: number, on: boolean) =>
    setHelped(on ? [...helped, seat] : helped.filter((other) => other !== seat));
  const stuck = seating?.awaited(desk.game).find((seat) => unattended.includes(seat));
  const needsSeat = !!seating && assignment.undecided;
  const paused = { value: state.paused, onChange: table.setPaused };
  function leave() {
    table.close();
    leaveTable(session);
  }

  const drawer = needsSeat ? (
    <Drawer title="Take a seat" onClose={() => table.sit("watcher")}>
      <SeatChoice assignment={assignment} sit={table.sit} />
    </Drawer>
  ) : (
    open && (
      <Drawer title={offer} onClose={() => setOpen(false)}>
        <ConnectionStatus state={state} invitation={table.invitation} />
        <InviteLink gameId={definition.id} invitation={table.invitation} />
        {seating && <SeatChoice assignment={assignment} sit={table.sit} />}
        {seating && <PlayForAbsent assignment={assignment} help={help} />}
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

  const drawers = (
    <>
      <TableNotices
        table={table}
        desk={desk}
        seats={assignment.all}
        absent={stuck === undefined || drawer ? undefined : names[stuck]}
        playForAbsent={() => stuck !== undefined && help(stuck, true)}
      />
      {drawer}
    </>
  );

  return (
    <StageExtras.Provider value={{ menu, bar, drawers }}>
      <Stage desk={desk} {...(seating && { seats, own, connected, paused })} />
    </StageExtras.Provider>
  );
}

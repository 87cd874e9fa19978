import { useStore } from "@nanostores/preact";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { invitationIn, leaveTable } from "#state/devices/create-table.ts";
import { sharedTable, type SharedTable } from "#state/devices/shared-table.ts";
import type { Session } from "#state/session.ts";
import type { Invitation } from "#sync/invitation.ts";
import { SharedStage } from "../SharedStage.tsx";
import type { AnyMove, SharingConfig } from "../sharing.ts";
import { JoinCard } from "./JoinCard.tsx";
import { RelayConsent } from "./RelayConsent.tsx";

interface Props<Game, Move extends AnyMove> {
  sharing: SharingConfig<Game, Move>;
  session: Session<Game>;
  /** A connection that this page has made already. */
  joined?: SharedTable<Game, Move>;
  /** The table has just been opened here. */
  inviting: boolean;
}

const Damaged = ({ children }: { children: ComponentChildren }) => (
  <JoinCard title="This game cannot rejoin its table">
    <p role="alert">The game is whole, but its record of the other devices is damaged.</p>
    {children}
  </JoinCard>
);

/** Catching up usually takes less than this. If it takes longer, the game is shown meanwhile, and says so. */
const USUAL_CATCH_UP_MS = 2000;

/** Spares the player a glimpse of an old position when a saved game is opened. */
function AfterCatchingUp<Game, Move extends AnyMove>(props: {
  table: SharedTable<Game, Move>;
  children: ComponentChildren;
}) {
  const { catchingUp } = useStore(props.table.$state);
  const [isWaiting, setWaiting] = useState(catchingUp);
  useEffect(() => {
    const timer = setTimeout(() => setWaiting(false), catchingUp ? USUAL_CATCH_UP_MS : 0);
    return () => clearTimeout(timer);
  }, [catchingUp]);
  if (!isWaiting || !catchingUp) return <>{props.children}</>;
  return (
    <JoinCard title="Catching up with the table">
      <p role="status">One moment…</p>
    </JoinCard>
  );
}

function Connected<Game, Move extends AnyMove>(
  props: Props<Game, Move> & { invitation: Invitation; instead: ComponentChildren },
) {
  const { sharing, session, joined, invitation, instead } = props;
  const [table] = useState(() => {
    if (joined?.invitation.room === invitation.room) return joined;
    try {
      return sharedTable(sharing.definition, invitation, session, sharing.seating);
    } catch {
      return null;
    }
  });
  if (!table) return <Damaged>{instead}</Damaged>;
  return (
    <AfterCatchingUp table={table}>
      <SharedStage {...props} table={table} />
    </AfterCatchingUp>
  );
}

/** Takes a saved game to the table that it belongs to. */
export function RejoinTable<Game, Move extends AnyMove>(props: Props<Game, Move>) {
  const [invited] = useState(() => invitationIn(props.session.$state.get().save));
  const instead = (
    <button type="button" onClick={() => leaveTable(props.session)}>
      Go on at one screen
    </button>
  );
  if (!invited.ok) return <Damaged>{instead}</Damaged>;
  return (
    <RelayConsent title="This game is at a table" invitation={invited.invitation} instead={instead}>
      <Connected {...props} invitation={invited.invitation} instead={instead} />
    </RelayConsent>
  );
}

import { useStore } from "@nanostores/preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { url } from "../../../site.ts";
import { savedAt } from "../../../state/devices/opening.ts";
import { sharedTable, type SharedTable } from "../../../state/devices/shared-table.ts";
import { readInvitation, type Invitation } from "../../../sync/invitation.ts";
import { Consent } from "./Consent.tsx";
import type { Arrived } from "./DevicesPage.tsx";
import type { AnyMove, Sharing } from "./sharing.ts";
import { OtherTab, Threshold } from "./Threshold.tsx";
import { whyWaiting } from "./troubles.ts";

interface Props<Game, Move extends AnyMove> {
  sharing: Sharing<Game, Move>;
  onArrived(arrived: Arrived<Game, Move>): void;
}

const Instead = ({ book }: { book: string }) => (
  <a class="button plain" href={url(`${book}/play/`)}>
    Play at one screen instead
  </a>
);

function BeforeTheGame<Game, Move extends AnyMove>(
  props: Props<Game, Move> & { table: SharedTable<Game, Move> },
) {
  const { sharing, table, onArrived } = props;
  const state = useStore(table.$state);
  const session = useStore(table.$session);
  const { founder, gathering } = useStore(table.visit.$state).value;
  const isLaid = !!(gathering.since || gathering.whole);
  const [gathers, setGathers] = useState(founder || isLaid);
  // A game in play is preceded by its set-up, which a late joiner should not see go by.
  useLayoutEffect(() => setGathers(gathers || (isLaid && state.caughtUp)), [isLaid, state]);
  useLayoutEffect(() => void (session && onArrived({ session, table })), [session]);

  if (state.reach === "other tab") return <OtherTab />;
  if (sharing.seating && gathers) return <sharing.seating.Gathering table={table} />;
  return (
    <Threshold title="Finding the table">
      <p role="status">{whyWaiting(state, table.invitation) ?? "One moment…"}</p>
      <Instead book={sharing.kind.id} />
    </Threshold>
  );
}

/** Goes to this browser's own save of the table if it has one, and otherwise fetches the game. */
function Finding<Game, Move extends AnyMove>(
  props: Props<Game, Move> & { invitation: Invitation },
) {
  const { sharing, invitation, onArrived } = props;
  const { kind, seating } = sharing;
  const [table, setTable] = useState<SharedTable<Game, Move>>();
  useLayoutEffect(() => {
    void savedAt(kind, invitation).then((session) =>
      session
        ? onArrived({ session })
        : setTable(sharedTable(kind, invitation, null, seating?.isChorus)),
    );
  }, []);
  return table ? <BeforeTheGame {...props} table={table} /> : null;
}

/** The page that an invitation opens, until there is a game to show. */
export function Arrival<Game, Move extends AnyMove>(props: Props<Game, Move> & { link: string }) {
  const [invited] = useState(() => readInvitation(props.link));
  const instead = <Instead book={props.sharing.kind.id} />;
  if (!invited.ok)
    return (
      <Threshold title="This invitation cannot be used">
        <p role="alert">{invited.reason}</p>
        {instead}
      </Threshold>
    );
  return (
    <Consent title="You are invited to a table" invitation={invited.invitation} instead={instead}>
      <Finding {...props} invitation={invited.invitation} />
    </Consent>
  );
}

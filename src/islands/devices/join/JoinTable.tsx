import { useStore } from "@nanostores/preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { GAMES, type GameId } from "#games.ts";
import { STORAGE_FAILURE_TEXT } from "#islands/kit/notices/NotSaving.tsx";
import { url } from "#site.ts";
import { openSavedTable } from "#state/devices/create-table.ts";
import { sharedTable, type SharedTable } from "#state/devices/shared-table.ts";
import { invitationCode, readInvitation, type Invitation } from "#sync/invitation.ts";
import { waitingReason } from "../connection-messages.ts";
import type { AnyMove, JoinedGame, SharingConfig } from "../sharing.ts";
import { JoinCard, OtherTab } from "./JoinCard.tsx";
import { RelayConsent } from "./RelayConsent.tsx";

interface Props<Game, Move extends AnyMove> {
  sharing: SharingConfig<Game, Move>;
  onArrived(arrived: JoinedGame<Game, Move>): void;
}

const NO_ANSWER = `Your game is saved here, but ${STORAGE_FAILURE_TEXT.disconnected}. Nothing has been erased.`;
const DAMAGED_SETUP =
  "This browser's copy of its set-up is damaged. Erase the table in Saved games, then open the invitation again.";

const PlayAloneLink = ({ gameId }: { gameId: string }) => (
  <a class="button plain" href={url(`${gameId}/play/`)}>
    Play at one screen instead
  </a>
);

const OtherGame = ({ game, invitation }: { game: GameId; invitation: Invitation }) => (
  <JoinCard title="This invitation is for the other game">
    <p role="alert">{`Its table is playing ${GAMES[game].name}.`}</p>
    <a class="button primary" href={`${url(`${game}/play/`)}#${invitationCode(invitation)}`}>
      Go to the table
    </a>
  </JoinCard>
);

function WaitForGame<Game, Move extends AnyMove>(
  props: Props<Game, Move> & { table: SharedTable<Game, Move> },
) {
  const { sharing, table, onArrived } = props;
  const state = useStore(table.$state);
  const session = useStore(table.$session);
  const { founder, gathering } = useStore(table.membership.$state).value;
  const hasSetup = !!(gathering.since || gathering.whole);
  const [showsSetup, setShowsSetup] = useState(founder || (hasSetup && !state.hasBegun));
  // A game in play is preceded by its set-up, which a late joiner should not see go by.
  useLayoutEffect(() => {
    if (hasSetup && state.caughtUp && !state.hasBegun) setShowsSetup(true);
  }, [hasSetup, state]);
  useLayoutEffect(() => void (session && onArrived({ session, table })), [session]);

  if (state.connection === "other tab") return <OtherTab />;
  if (state.otherGame && !hasSetup)
    return <OtherGame game={state.otherGame} invitation={table.invitation} />;
  if (sharing.seating && showsSetup) return <sharing.seating.SharedSetup table={table} />;
  return (
    <JoinCard title="Finding the table">
      <p role="status">{waitingReason(state, table.invitation)}</p>
      <PlayAloneLink gameId={sharing.definition.id} />
    </JoinCard>
  );
}

/** Goes to this browser's own save of the table if it has one, and otherwise fetches the game. */
function OpenOrConnect<Game, Move extends AnyMove>(
  props: Props<Game, Move> & { invitation: Invitation },
) {
  const { sharing, invitation, onArrived } = props;
  const { definition, seating } = sharing;
  const [table, setTable] = useState<SharedTable<Game, Move>>();
  const [problem, setProblem] = useState<string>();
  async function open() {
    const session = await openSavedTable(definition, invitation);
    if (session === "no answer") return setProblem(NO_ANSWER);
    if (session) return onArrived({ session });
    try {
      setTable(sharedTable(definition, invitation, null, seating));
    } catch {
      setProblem(DAMAGED_SETUP);
    }
  }
  useLayoutEffect(() => void open(), []);
  if (table) return <WaitForGame {...props} table={table} />;
  if (!problem) return null;
  return (
    <JoinCard title="This table could not be opened">
      <p role="alert">{problem}</p>
      <button type="button" class="primary" onClick={() => location.reload()}>
        Try again
      </button>
      <a class="button plain" href={url("games/")}>
        Saved games
      </a>
    </JoinCard>
  );
}

/** The page that an invitation opens, until there is a game to show. */
export function JoinTable<Game, Move extends AnyMove>(props: Props<Game, Move> & { link: string }) {
  const [invited] = useState(() => readInvitation(props.link));
  const instead = <PlayAloneLink gameId={props.sharing.definition.id} />;
  if (!invited.ok)
    return (
      <JoinCard title="This invitation cannot be used">
        <p role="alert">{invited.reason}</p>
        {instead}
      </JoinCard>
    );
  return (
    <RelayConsent
      title="You are invited to a table"
      invitation={invited.invitation}
      instead={instead}
    >
      <OpenOrConnect {...props} invitation={invited.invitation} />
    </RelayConsent>
  );
}

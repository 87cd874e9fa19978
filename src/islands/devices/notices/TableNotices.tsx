import { useStore } from "@nanostores/preact";
import { STORAGE_FAILURE_TEXT } from "#islands/kit/notices/NotSaving.tsx";
import type { StoryDesk } from "#state/desk/story-desk.ts";
import { SCREEN } from "#state/devices/membership.ts";
import type { SeatAssignment } from "#state/devices/seat-assignment.ts";
import type { SharedTable } from "#state/devices/shared-table.ts";
import { CATCHING_UP, connectionProblem, mayBeBehindText } from "../connection-messages.ts";
import type { AnyMove } from "../sharing.ts";
import { BranchChoice } from "./BranchChoice.tsx";
import { DelayedNotice, NoticeStrip } from "./NoticeStrip.tsx";
import { StoredNotice } from "./StoredNotice.tsx";

/** Long enough for a reload or a waking phone to come back unremarked. */
const GRACE_MS = 2500;
/** Long enough for an ordinary reconnection. The badge in the bar shows it at once. */
const BRIEF_MS = 500;

interface Props<Game, Move extends AnyMove> {
  table: SharedTable<Game, Move>;
  desk: StoryDesk<Game, Move>;
  /** Empty in a game for one. */
  seats: SeatAssignment["all"];
  /** A player whom the game waits for, and for whom no device acts. */
  absent?: string;
  playForAbsent(): void;
}

/** The one thing about the table that the player most needs to know now. */
export function TableNotices<Game, Move extends AnyMove>(props: Props<Game, Move>) {
  const { table, desk, seats, absent, playForAbsent } = props;
  const { branches } = table;
  const state = useStore(table.$state);
  const { choice, failure } = useStore(branches.$state);
  const undone = useStore(table.$remoteUndo);

  const notSaved = failure
    ? `Both cannot be kept, because ${STORAGE_FAILURE_TEXT[failure]}.`
    : undefined;
  if (choice) {
    const choose = (isOwn: boolean) => void (isOwn ? branches.followOwn() : branches.followOther());
    return <BranchChoice {...choice} refusal={notSaved} choose={choose} />;
  }
  if (notSaved)
    return (
      <NoticeStrip role="alert" text={`The table went another way than this device. ${notSaved}`}>
        <button type="button" onClick={branches.followOther}>
          Try again
        </button>
      </NoticeStrip>
    );

  const [notice] = state.notices;
  if (notice)
    return (
      <StoredNotice
        key={notice}
        notice={notice}
        table={table}
        desk={desk}
        hasSeats={seats.length > 0}
      />
    );

  const problem = connectionProblem(state, table.invitation);
  if (problem)
    return (
      <DelayedNotice key={problem} delay={GRACE_MS} text={`${problem} The game is saved here.`}>
        {state.newer && (
          <button type="button" onClick={() => location.reload()}>
            Reload
          </button>
        )}
      </DelayedNotice>
    );
  if (state.catchingUp)
    return <DelayedNotice key="catching up" delay={BRIEF_MS} text={CATCHING_UP} />;
  if (state.mayBeBehind)
    return <DelayedNotice key="behind" delay={BRIEF_MS} text={mayBeBehindText(state)} />;

  // One person with two devices needs no telling what they have just undone.
  if (undone && seats.length) {
    const name = seats.find(({ id }) => id === undone.seat)?.name;
    const who = name ?? (undone.seat === SCREEN ? "The big screen" : "Another device");
    const text = undone.move ? `${who} undid: “${undone.move}”` : `${who} undid a move.`;
    return <NoticeStrip text={text} onDismiss={() => table.$remoteUndo.set(null)} />;
  }
  if (absent === undefined) return null;
  return (
    <DelayedNotice key={absent} delay={GRACE_MS} text={`${absent} is not connected.`}>
      <button type="button" dir="auto" onClick={playForAbsent}>{`Play for ${absent}`}</button>
    </DelayedNotice>
  );
}

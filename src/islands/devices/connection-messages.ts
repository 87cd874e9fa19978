import { formatTime } from "#islands/shelf/format-time.ts";
import { hostOf } from "#state/devices/relays.ts";
import type { TableState } from "#state/devices/shared-table.ts";
import type { Invitation } from "#sync/invitation.ts";
import type { Failure } from "#sync/relay-client.ts";

const RELAY_PROBLEMS = {
  down: "cannot be reached.",
  private: "turns this device away. It may be private.",
  "no place": "has no place for another device at this table.",
  mute: "does not pass on this table's messages.",
};

export const CATCHING_UP = "Catching up with the table…";

export function relayProblem(
  failure: Failure | "mute",
  invitation: Pick<Invitation, "relay">,
): string {
  if (failure === "down" && !navigator.onLine) return "This device is offline.";
  return `The relay at ${hostOf(invitation)} ${RELAY_PROBLEMS[failure]}`;
}

/** What separates this device from the others, if anything. */
export function connectionProblem(state: TableState, invitation: Invitation): string | null {
  const { connection } = state;
  if (connection === "other tab") return null;
  if (connection === "connecting") return state.offline ? relayProblem("down", invitation) : null;
  if (connection !== "connected") return relayProblem(connection, invitation);
  if (state.newer)
    return "Someone at this table has a newer version of the site. Reload to update.";
  if (state.tooLarge)
    return "This game has grown past 15 MB, which is too large to send to another device.";
  if (state.roomFull)
    return "The relay has no space left for this table. Connected devices stay in step, but one that joins alone may find an older game.";
  return null;
}

export function mayBeBehindText({ lastMet }: TableState): string {
  const met = lastMet ? ` This device last met the others on ${formatTime(lastMet)}.` : "";
  return `Nobody else is here, so this game may be behind.${met}`;
}

/** Why a device that has an invitation has no table to show yet. */
export function waitingReason(state: TableState, invitation: Invitation): string {
  const problem = connectionProblem(state, invitation);
  if (problem || !state.caughtUp || state.others.length) return problem ?? CATCHING_UP;
  return state.locked
    ? "This invitation's key does not fit the table. Ask for the link again."
    : "Nobody is at this table just now. It will appear here as soon as someone who has the game opens it.";
}

import { hostOf } from "#state/devices/relays.ts";
import type { TableState } from "#state/devices/shared-table.ts";
import type { Invitation } from "#sync/invitation.ts";

/** What keeps this device from the others, if anything. */
export function connectionProblem(
  { reach, newer }: TableState,
  invitation: Invitation,
): string | null {
  const relay = `The relay at ${hostOf(invitation)}`;
  if (reach === "down") return `${relay} cannot be reached. This device keeps trying.`;
  if (reach === "refused") return `${relay} refuses this table: it may be full, or private.`;
  return newer ? "Someone at this table has a newer version of the site. Reload to update." : null;
}

/** Why a device that has an invitation has no table to show yet. */
export function waitingReason(state: TableState, invitation: Invitation): string | null {
  const trouble = connectionProblem(state, invitation);
  if (trouble || state.reach !== "connected" || !state.caughtUp) return trouble;
  if (state.others.length) return null;
  return state.locked
    ? "This invitation's key does not fit the table. Ask for the link again."
    : "Nobody is at this table just now. It will appear here as soon as someone who has the game opens it.";
}

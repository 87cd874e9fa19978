import { Icon } from "#islands/kit/Icon.tsx";
import { plural } from "#rules/words.ts";
import { hostOf } from "#state/devices/relays.ts";
import type { TableState } from "#state/devices/shared-table.ts";
import type { Invitation } from "#sync/invitation.ts";
import { connectionProblem } from "./connection-messages.ts";
import styles from "./ConnectionBadge.module.css";

const headcount = ({ others }: TableState) => `${plural(others.length + 1, "device")} connected`;

/** In the stage's bar: how many devices are at the table. */
export function ConnectionBadge({ state, onClick }: { state: TableState; onClick(): void }) {
  const on = state.reach === "connected";
  const label = on ? headcount(state) : "Not connected";
  return (
    <button
      type="button"
      class={`icon-button ${styles.badge}`}
      aria-label={label}
      title={label}
      data-reach={state.reach}
      onClick={onClick}
    >
      <Icon name="devices" />
      <span>{on ? `${state.others.length + 1}` : state.reach === "connecting" ? "…" : "!"}</span>
    </button>
  );
}

/** The same in a sentence, with the relay's name. */
export function ConnectionStatus({
  state,
  invitation,
}: {
  state: TableState;
  invitation: Invitation;
}) {
  const trouble = connectionProblem(state, invitation);
  const through = invitation.relay && ` through ${hostOf(invitation)}`;
  const usual = state.reach === "connected" ? headcount(state) + through : "Connecting…";
  return (
    <p class={trouble ? "refusal" : styles.presence} data-part="connection-status" role="status">
      {trouble ?? usual}
    </p>
  );
}

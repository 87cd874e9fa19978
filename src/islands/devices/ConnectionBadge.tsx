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
  const isOn = state.connection === "connected";
  const label = state.catchingUp ? "Catching up" : isOn ? headcount(state) : "Not connected";
  const isPending = state.catchingUp || state.connection === "connecting";
  return (
    <button
      type="button"
      class={`icon-button ${styles.badge}`}
      aria-label={label}
      title={label}
      data-failed={(!isOn && !isPending) || undefined}
      onClick={onClick}
    >
      <Icon name="devices" />
      <span>{isPending ? "…" : isOn ? `${state.others.length + 1}` : "!"}</span>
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
  const problem = connectionProblem(state, invitation);
  const through = invitation.relay && ` through ${hostOf(invitation)}`;
  const usual = state.connection === "connected" ? headcount(state) + through : "Connecting…";
  return (
    <p class={problem ? "refusal" : styles.presence} data-part="connection-status" role="status">
      {problem ?? usual}
    </p>
  );
}

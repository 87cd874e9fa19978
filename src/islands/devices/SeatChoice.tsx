import { Token, TokenGroup } from "#islands/kit/Token.tsx";
import type { Membership } from "#state/devices/membership.ts";
import type { SeatAssignment } from "#state/devices/seat-assignment.ts";
import styles from "./SeatChoice.module.css";

type Sit = (role: Membership["role"], seat?: string) => void;

/** The two ways to be at a table without a seat. */
export const SeatlessRoles = ({ role, sit }: { role: Membership["role"]; sit: Sit }) => (
  <>
    <TokenGroup legend="Or, without a seat">
      <Token pressed={role === "watcher"} onClick={() => sit("watcher")}>
        Only watch
      </Token>
      <Token pressed={role === "screen"} onClick={() => sit("screen")}>
        Be the big screen
      </Token>
    </TokenGroup>
    {role !== "player" && (
      <p class="quiet">The big screen also plays for anyone who has no device connected.</p>
    )}
  </>
);

/** Whether a seat has a device, in words and as a light. */
export const SeatStatus = ({ own, elsewhere }: { own: boolean; elsewhere: boolean }) => (
  <span class={styles.whose} data-on={own || elsewhere || undefined}>
    {own ? "You" : elsewhere ? "Connected" : "Free"}
  </span>
);

export const SeatChoice = ({ assignment, sit }: { assignment: SeatAssignment; sit: Sit }) => (
  <>
    <fieldset class={styles.root}>
      <legend class="eyebrow">This device plays for</legend>
      {assignment.all.map(({ name, seat, id }) => (
        <button
          type="button"
          aria-pressed={seat === assignment.own}
          onClick={() => sit("player", id)}
        >
          <b dir="auto">{name}</b>{" "}
          <SeatStatus
            own={seat === assignment.own}
            elsewhere={assignment.elsewhere.includes(seat)}
          />
        </button>
      ))}
    </fieldset>
    <SeatlessRoles role={assignment.role} sit={sit} />
  </>
);

interface PlayForAbsentProps {
  assignment: SeatAssignment;
  help(seat: number, on: boolean): void;
}

export function PlayForAbsent({
  assignment: { all, absent, seats, role },
  help,
}: PlayForAbsentProps) {
  if (role === "screen" || !absent.length) return null;
  return (
    <TokenGroup legend="Also play for">
      {all
        .filter(({ seat }) => absent.includes(seat))
        .map(({ name, seat }) => (
          <Token pressed={seats.includes(seat)} onClick={() => help(seat, !seats.includes(seat))}>
            {name}
          </Token>
        ))}
    </TokenGroup>
  );
}

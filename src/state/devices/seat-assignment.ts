import { SCREEN, type Membership } from "./membership.ts";
import type { TableState } from "./shared-table.ts";

/** Who sits where, and whom this device acts for. `helped` are the seats it has offered to play. */
export function seatAssignment(
  names: string[],
  given: string[] | undefined,
  { others, caughtUp }: Pick<TableState, "others" | "caughtUp">,
  membership: Pick<Membership, "role" | "seat">,
  helped: number[],
) {
  const all = names.map((name, seat) => ({ name, seat, id: given?.[seat] ?? `${seat}` }));
  const own = all.find(({ id }) => id === membership.seat)?.seat;
  const elsewhere = all.filter(({ id }) => others.includes(id)).map(({ seat }) => seat);
  const connected = own === undefined ? elsewhere : [own, ...elsewhere];
  const absent = all.map(({ seat }) => seat).filter((seat) => !connected.includes(seat));
  const standingIn = absent.filter((seat) => membership.role === "screen" || helped.includes(seat));
  const isCovered = !caughtUp || others.includes(SCREEN);
  return {
    all,
    role: membership.role,
    /** A seat that was taken away before the game began leaves its player to choose again. */
    undecided:
      membership.role === "undecided" || (membership.role === "player" && own === undefined),
    own,
    elsewhere,
    connected,
    absent,
    seats: own === undefined ? standingIn : [own, ...standingIn],
    /** The seats for which, as far as this device knows, no device acts. */
    unattended: isCovered ? [] : absent.filter((seat) => !standingIn.includes(seat)),
  };
}

export type SeatAssignment = ReturnType<typeof seatAssignment>;

import type { Places } from "../../../state/devices/places.ts";
import type { Visit } from "../../../state/devices/visit.ts";
import { Token, Tokens } from "../kit/Token.tsx";
import "./Seats.css";

type Sit = (role: Visit["role"], seat?: string) => void;

/** The two ways to be at a table without a seat. */
export const NoSeat = ({ role, sit }: { role: Visit["role"]; sit: Sit }) => (
  <>
    <Tokens legend="Or, without a seat">
      <Token pressed={role === "watcher"} onClick={() => sit("watcher")}>
        Only watch
      </Token>
      <Token pressed={role === "screen"} onClick={() => sit("screen")}>
        Be the big screen
      </Token>
    </Tokens>
    <p class="quiet">The big screen also plays for anyone who has no device connected.</p>
  </>
);

/** Whether a seat has a device, in words and as a light. */
export const Whose = ({ own, elsewhere }: { own: boolean; elsewhere: boolean }) => (
  <span class="whose" data-on={own || elsewhere || undefined}>
    {own ? "You" : elsewhere ? "Connected" : "Free"}
  </span>
);

export const SeatChoice = ({ places, sit }: { places: Places; sit: Sit }) => (
  <>
    <fieldset class="seat-choice">
      <legend class="eyebrow">This device plays for</legend>
      {places.all.map(({ name, seat, id }) => (
        <button type="button" aria-pressed={seat === places.own} onClick={() => sit("player", id)}>
          <b dir="auto">{name}</b>{" "}
          <Whose own={seat === places.own} elsewhere={places.elsewhere.includes(seat)} />
        </button>
      ))}
    </fieldset>
    <NoSeat role={places.role} sit={sit} />
  </>
);

interface StandingInProps {
  places: Places;
  help(seat: number, on: boolean): void;
}

export function StandingIn({ places: { all, absent, seats, role }, help }: StandingInProps) {
  if (role === "screen" || !absent.length) return null;
  return (
    <Tokens legend="Also play for">
      {all
        .filter(({ seat }) => absent.includes(seat))
        .map(({ name, seat }) => (
          <Token pressed={seats.includes(seat)} onClick={() => help(seat, !seats.includes(seat))}>
            {name}
          </Token>
        ))}
    </Tokens>
  );
}

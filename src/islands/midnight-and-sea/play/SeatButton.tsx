import { BlankDie } from "#islands/kit/dice/DiceCount.tsx";
import { Icon } from "#islands/kit/Icon.tsx";
import { SPOT } from "#rules/midnight-and-sea/events.ts";
import { navigatorSeat, playerAt, type Game } from "#rules/midnight-and-sea/game.ts";
import { isOver } from "#rules/midnight-and-sea/progress.ts";
import { isOut } from "#rules/midnight-and-sea/sheet/entries.ts";
import { SETTINGS, SIDES } from "#rules/midnight-and-sea/tables.ts";
import { SIDE_ICONS } from "../character/sheet/labels.ts";
import styles from "./SeatButton.module.css";

function roleOf(game: Game, seat: number): string {
  if (isOver(game)) return game.waiting[0] === seat ? "Telling" : "";
  if (seat === game.voyager) return "Voyager";
  if (seat === navigatorSeat(game)) return "Navigator";
  if (game.situation.helpers.some((helper) => helper.seat === seat)) return "Helper";
  return isOut(playerAt(game, seat).sheet, game.switches) ? "Out" : "Audience";
}

interface Props {
  game: Game;
  seat: number;
  place?: string;
  /** It is in a drawer, with room for its setting and its pools. */
  listed?: boolean;
  own: boolean;
  deciding: boolean;
  /** Without it, the seat is not marked either way. */
  connected?: boolean;
  onClick(): void;
}

/** One player at the table: their role in this situation, their setting and their pools. */
export function SeatButton(props: Props) {
  const { game, seat, place, listed, own, deciding, connected, onClick } = props;
  const { name, sheet, setting } = playerAt(game, seat);
  const { at } = SETTINGS[setting];
  const where = name === sheet.name ? at : `${sheet.name}, ${at}`;
  return (
    <button
      type="button"
      class={styles.seat}
      data-part="seat-button"
      data-world={setting}
      data-place={place}
      data-listed={listed || undefined}
      data-spot={SIDES.map((side) => SPOT.pool(seat, side)).join(" ")}
      aria-current={deciding || undefined}
      onClick={onClick}
    >
      <small>{roleOf(game, seat)}</small> {own && <span class="sr-only">{`${name}: `}</span>}
      <b dir="auto">{own ? "You" : name}</b>{" "}
      <span class={styles.where}>
        <Icon name={SIDE_ICONS[setting]} />
        <span class="sr-only">{where}</span>
        <span dir="auto" aria-hidden="true">
          {where}
        </span>
      </span>{" "}
      <span class={styles.pools}>
        {SIDES.map((side) => (
          <span data-world={side}>
            <span class="sr-only">{`, ${SETTINGS[side].label} pool `}</span>
            <BlankDie />
            <span>{sheet[side].pool}</span>
          </span>
        ))}
      </span>
      {connected !== undefined && (
        <span class={styles.connection} data-on={connected || undefined}>
          <span class="sr-only">{connected ? ", connected" : ", not connected"}</span>
        </span>
      )}
    </button>
  );
}

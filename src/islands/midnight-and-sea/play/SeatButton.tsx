import { Icon } from "#islands/kit/Icon.tsx";
import { SPOT } from "#rules/midnight-and-sea/events.ts";
import { navigatorSeat, playerAt, type Game } from "#rules/midnight-and-sea/game.ts";
import { isOver } from "#rules/midnight-and-sea/progress.ts";
import { isOut } from "#rules/midnight-and-sea/sheet/entries.ts";
import { liveSlots, type List } from "#rules/midnight-and-sea/sheet/sheet.ts";
import { SETTINGS, SIDES, type Side } from "#rules/midnight-and-sea/tables.ts";
import { plural } from "#rules/words.ts";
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
  /** It is in a drawer, with room for the names of its entries. */
  listed?: boolean;
  own: boolean;
  deciding: boolean;
  /** Without it, the seat is not marked either way. */
  connected?: boolean;
  onClick(): void;
}

/** One side of a seat: its pool, and its entries by name or, where room is short, as marks. */
const SeatSide = ({ side, list }: { side: Side; list: List }) => (
  <span class={styles.side} data-world={side}>
    <span class={styles.pool}>
      <Icon name={SIDE_ICONS[side]} />
      <span>{` ${SETTINGS[side].label} pool `}</span>
      <b>{list.pool}</b>
    </span>
    <span class={styles.marks} aria-hidden="true">
      {liveSlots(list).map(() => (
        <i />
      ))}
      {list.burned.length > 0 && (
        <>
          <Icon name="flame" />
          <span>{list.burned.length}</span>
        </>
      )}
    </span>
    <span class={styles.count}>
      <span>{` ${plural(liveSlots(list).length, SETTINGS[side].entry)}`}</span>
      {list.burned.length > 0 && <span data-burned>{`, ${list.burned.length} burned`}</span>}
    </span>
    <span class={styles.entries}>
      {list.slots.map(
        (entry) =>
          entry && (
            <span>
              {" "}
              <bdi>{entry.name}</bdi> <b>{entry.dice}</b>
            </span>
          ),
      )}
      {list.burned.map(({ name }) => (
        <span data-burned>
          {" "}
          <Icon name="flame" /> <s dir="auto">{name}</s>
          <span class="sr-only">, burned</span>
        </span>
      ))}
    </span>
  </span>
);

/** One player at the table: their role and setting, pools, entries, Assets and Liabilities. */
export function SeatButton(props: Props) {
  const { game, seat, place, listed, own, deciding, connected, onClick } = props;
  const { name, sheet, setting } = playerAt(game, seat);
  const held = (kind: "assets" | "liabilities", label: string) =>
    sheet[kind].length > 0 && (
      <span data-kind={kind}>
        {" "}
        <small>{label}</small>{" "}
        <span>{sheet[kind].map((one) => `${one.item} ${one.value}`).join(", ")}</span>
      </span>
    );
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
      <span class={styles.name}>
        <b dir="auto">{own ? "You" : name}</b>{" "}
        {name !== sheet.name && <span dir="auto">{sheet.name}</span>}
      </span>{" "}
      <span class={styles.where}>
        <Icon name={SIDE_ICONS[setting]} />
        <span class="sr-only">{SETTINGS[setting].at}</span>
        <span aria-hidden="true">{SETTINGS[setting].label}</span>
      </span>{" "}
      <span class={styles.sheet}>
        {SIDES.map((side) => (
          <SeatSide side={side} list={sheet[side]} />
        ))}
        <span class={styles.held}>
          {held("assets", sheet.assets.length > 1 ? "Assets" : "Asset")}
          {held("liabilities", sheet.liabilities.length > 1 ? "Liabilities" : "Liability")}
        </span>
      </span>
      {connected !== undefined && (
        <span class={styles.connection} data-on={connected || undefined}>
          <span class="sr-only">{connected ? ", connected" : ", not connected"}</span>
        </span>
      )}
    </button>
  );
}

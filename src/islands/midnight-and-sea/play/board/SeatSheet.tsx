import { useLayoutEffect, useState } from "preact/hooks";
import { DiceCount } from "#islands/kit/dice/DiceCount.tsx";
import { WorldPanel } from "#islands/kit/WorldPanel.tsx";
import { useMoves } from "#islands/stage/controls/RefusalMessage.tsx";
import { SPOT } from "#rules/midnight-and-sea/events.ts";
import { playerAt } from "#rules/midnight-and-sea/game.ts";
import { IDENTITY, otherSide, SETTINGS } from "#rules/midnight-and-sea/tables.ts";
import { AssetsAndLiabilities } from "../../character/sheet/AssetsAndLiabilities.tsx";
import { SideName } from "../../character/sheet/SideName.tsx";
import { EntryList } from "./EntryList.tsx";
import { BoughtEntry } from "./NewEntry.tsx";
import { useSeatAccess, type DeskProps } from "./step-context.ts";
import stepBoardStyles from "./StepBoard.module.css";
import styles from "./SeatSheet.module.css";

/** One seat's sheet, which turns between its worlds. Between situations its lines take pool dice. */
export function SeatSheet({ desk, seat }: DeskProps & { seat: number }) {
  const { game } = desk;
  const { sheet, setting } = playerAt(game, seat);
  const [side, turnTo] = useState(setting);
  useLayoutEffect(() => turnTo(setting), [setting]);
  const [writing, setWriting] = useState<number | null>(null);
  const { act, refusal } = useMoves(desk);
  const list = sheet[side];
  const { identity } = SETTINGS[side];
  const spending = useSeatAccess(game).holds(seat) && game.phase === "frame" && list.pool > 0;
  const spendOn = (slot: number) =>
    list.slots[slot] ? act({ type: "raise", seat, side, slot }) : setWriting(slot);

  return (
    <div class={styles.root}>
      <WorldPanel world={side}>
        <div class={styles.pool}>
          <span>
            <SideName side={side} suffix=" pool" />
          </span>
          <DiceCount count={list.pool} most={3} spot={SPOT.pool(seat, side)} />
          <button type="button" class="plain" onClick={() => turnTo(otherSide(side))}>
            Turn the sheet
          </button>
        </div>
        {spending && (
          <p class={stepBoardStyles.note}>Tap a line to add a die, or to write on it.</p>
        )}
        <EntryList
          desk={desk}
          seat={seat}
          side={side}
          repeat={(slot) => !!list.slots[slot]}
          tap={(slot) => spending && (() => spendOn(slot))}
        />
        {refusal}
        <dl>
          {IDENTITY.map((part) => (
            <div>
              <dt>{identity[part]}</dt> <dd dir="auto">{list[part]}</dd>
            </div>
          ))}
        </dl>
      </WorldPanel>
      <AssetsAndLiabilities sheet={sheet} />
      {writing !== null && spending && (
        <BoughtEntry
          desk={desk}
          seat={seat}
          side={side}
          slot={writing}
          onClose={() => setWriting(null)}
        />
      )}
    </div>
  );
}

import { useContext, useLayoutEffect, useState } from "preact/hooks";
import { WorldPanel } from "#islands/kit/WorldPanel.tsx";
import { useMoves } from "#islands/stage/controls/RefusalMessage.tsx";
import { SPOT } from "#rules/midnight-and-sea/events.ts";
import { playerAt } from "#rules/midnight-and-sea/game.ts";
import { maySpend } from "#rules/midnight-and-sea/play.ts";
import { otherSide } from "#rules/midnight-and-sea/tables.ts";
import { CharacterSheet } from "../../character/sheet/CharacterSheet.tsx";
import { Pool } from "../../character/sheet/Pool.tsx";
import { seatRow } from "./EntryList.tsx";
import { OpenNewEntry } from "./NewEntryDrawers.tsx";
import { useSeatAccess, type DeskProps } from "./step-context.ts";
import { Note, Unscaled } from "./step-parts.tsx";
import styles from "./SeatSheet.module.css";

/** One seat's `CharacterSheet`. Between situations, tapping a slot spends pool dice on it. */
export function SeatSheet({ desk, seat }: DeskProps & { seat: number }) {
  const { game } = desk;
  const { sheet, setting } = playerAt(game, seat);
  const [side, setSide] = useState(setting);
  useLayoutEffect(() => setSide(setting), [setting]);
  const openNewEntry = useContext(OpenNewEntry);
  const { act, refusal } = useMoves(desk);
  const { slots, pool } = sheet[side];
  const spending = useSeatAccess(game).holds(seat) && maySpend(game, seat, side);
  const spendOn = (slot: number) =>
    slots[slot]
      ? act({ type: "raise", seat, side, slot })
      : openNewEntry({ type: "buy", seat, side, slot });

  const pools = (
    <>
      <div class={styles.pool}>
        <Pool side={side} count={pool} most={3} spot={SPOT.pool(seat, side)} />
        <button type="button" class="plain" onClick={() => setSide(otherSide(side))}>
          Turn the sheet
        </button>
      </div>
      {spending && <Note>Tap an entry to add a die, or a blank line to write on it.</Note>}
    </>
  );
  return (
    <Unscaled>
      <div class={styles.root}>
        <WorldPanel world={side}>
          <CharacterSheet
            layout="stage"
            {...{ sheet, side, pools }}
            row={(slot) => ({
              ...seatRow(desk, seat, side, slot),
              repeat: !!slots[slot],
              onClick: spending ? () => spendOn(slot) : undefined,
            })}
            notice={refusal}
          />
        </WorldPanel>
      </div>
    </Unscaled>
  );
}

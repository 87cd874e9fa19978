import { playOrThrow, useDemoDesk } from "#islands/demo/use-demo-desk.ts";
import { IconButton } from "#islands/kit/Icon.tsx";
import { voyagerOf } from "#rules/midnight-and-sea/game.ts";
import { build } from "#rules/midnight-and-sea/sheet/building.ts";
import { missingFrom } from "#rules/midnight-and-sea/sheet/readiness.ts";
import { committed, poolSpot } from "#rules/midnight-and-sea/sheet/sheet.ts";
import { nDice } from "#rules/words.ts";
import { SheetEntryRow } from "../character/sheet/SheetEntryRow.tsx";
import { ANGRY, DESPERATE, NEW_GAME, SCARED } from "./parts/demo-games.ts";
import { LabelledDice } from "./parts/LabelledDice.tsx";
import { WorldDemo } from "./parts/WorldDemo.tsx";
import styles from "./StartingDice.module.css";

const commit = (slot: number, dice: 1 | -1) =>
  ({ type: "commit", side: "midnight", slot, dice }) as const;

const COMPLETE = { sheet: voyagerOf(NEW_GAME).sheet, twelveInAll: false };
const ONE_SHORT = playOrThrow(build, COMPLETE, commit(ANGRY, -1));

export function StartingDice() {
  const desk = useDemoDesk("midnight-and-sea", build, ONE_SHORT);
  const { sheet, twelveInAll } = desk.game;
  const list = sheet.midnight;
  const [missing] = missingFrom(sheet, twelveInAll);
  const spent = `She has committed ${nDice(committed(list))}`;
  return (
    <WorldDemo
      desk={desk}
      question="Wren has written three Reactions. How much of herself will she put on each?"
      outcome={
        missing
          ? { headline: "Not ready yet.", note: `${spent}. ${missing}`, tone: "bad" }
          : {
              headline: "Ready for the night.",
              note: `${spent}, and keeps ${list.pool || "none"} in the pool for what she may become.`,
              tone: "good",
            }
      }
      staticNote="She puts it on “breaks something dear”, and the rest stay in her pool."
      hint="Tap an entry to drop a die on it."
      button={{ label: "Start again", onClick: () => desk.replay() }}
    >
      <LabelledDice
        label="Her Midnight pool"
        count={list.pool}
        lost={committed(list)}
        spot={poolSpot("midnight")}
      />
      <div class={styles.root}>
        {[SCARED, ANGRY, DESPERATE].map((slot) => (
          <SheetEntryRow
            sheet={sheet}
            side="midnight"
            slot={slot}
            repeat
            onClick={() => desk.act(commit(slot, 1))}
          >
            <IconButton
              icon="minus"
              label={`Take a die off “${list.slots[slot]?.name}”`}
              repeat
              onClick={() => desk.act(commit(slot, -1))}
            />
          </SheetEntryRow>
        ))}
      </div>
    </WorldDemo>
  );
}

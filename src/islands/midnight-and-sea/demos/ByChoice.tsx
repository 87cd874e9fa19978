import { useState } from "preact/hooks";
import { useDemoDesk } from "#islands/demo/use-demo-desk.ts";
import { WorldPanel } from "#islands/kit/WorldPanel.tsx";
import { voyagerOf } from "#rules/midnight-and-sea/game.ts";
import { play } from "#rules/midnight-and-sea/play.ts";
import { liveSlots } from "#rules/midnight-and-sea/sheet/sheet.ts";
import { CROSSING_COST, otherSide, SETTINGS } from "#rules/midnight-and-sea/tables.ts";
import { nDice } from "#rules/words.ts";
import { AFTER_BUYING, ANGRY, AT_SEA } from "./parts/demo-games.ts";
import { PlayerEntryRow } from "./parts/LabelledDice.tsx";
import { WorldDemo } from "./parts/WorldDemo.tsx";
import styles from "./ByChoice.module.css";

const SHEET_BEFORE = voyagerOf(AFTER_BUYING).sheet;

export function ByChoice() {
  const desk = useDemoDesk("midnight-and-sea", play, AT_SEA);
  const [paidSlot, setPaidSlot] = useState(ANGRY);
  const { game } = desk;
  const { sheet, setting } = voyagerOf(game);
  const leftSide = otherSide(setting);
  const entry = sheet[leftSide].slots[paidSlot];
  const name = SHEET_BEFORE[leftSide].slots[paidSlot]?.name;
  const price = entry
    ? `“${name}” drops to ${nDice(entry.dice)}.`
    : `“${name}” loses its last die. It is erased, not burned, and may be written again.`;
  function again() {
    desk.replay();
    setPaidSlot(ANGRY);
  }
  return (
    <WorldDemo
      desk={desk}
      world={setting}
      question="Wren wants her brother’s voice, so she lies down in a flooded lift. What does each crossing cost her?"
      outcome={{
        headline: setting === "sea" ? "“I open my eyes at SEA.”" : "She surfaces in Midnight.",
        note: `As the fare, ${price}`,
        tone: "mixed",
      }}
      staticNote="The way back will cost a die from one of these Actions. A pool cannot pay."
      hint={`Tap an entry to pay for going ${setting === "sea" ? "up" : "down"}.`}
      button={{ label: "Start again", onClick: again }}
    >
      <div class={styles.root} data-at={setting}>
        <div class={styles.leftSide} data-world={leftSide} data-theme="dark">
          <PlayerEntryRow
            game={game}
            side={leftSide}
            slot={paidSlot}
            choice={`left behind ${SETTINGS[leftSide].at}`}
            burned={[]}
            lost={CROSSING_COST}
          />
        </div>
        <WorldPanel world={setting}>
          {liveSlots(SHEET_BEFORE[setting]).map((slot) => (
            <PlayerEntryRow
              game={game}
              side={setting}
              slot={slot}
              burned={[]}
              onClick={() => desk.act({ type: "cross", slot }).ok && setPaidSlot(slot)}
            />
          ))}
        </WorldPanel>
      </div>
    </WorldDemo>
  );
}

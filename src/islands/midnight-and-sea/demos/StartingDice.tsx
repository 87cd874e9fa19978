import { build } from "../../../rules/midnight-and-sea/building.ts";
import { poolSpot } from "../../../rules/midnight-and-sea/sheet.ts";
import { missingFrom } from "../../../rules/midnight-and-sea/readiness.ts";
import { voyagerOf } from "../../../rules/midnight-and-sea/game.ts";
import { committed } from "../../../rules/midnight-and-sea/sheet.ts";
import { nDice } from "../../../rules/words.ts";
import { staged, useScene } from "../../common/demo/scene.ts";
import { IconButton } from "../../common/kit/Icon.tsx";
import { ListLine } from "../sheet/ListLine.tsx";
import { Moment } from "./parts/Moment.tsx";
import { Pile } from "./parts/pieces.tsx";
import { ANGRY, DESPERATE, SCARED, TABLE } from "./parts/story.ts";
import "./StartingDice.css";

const commit = (slot: number, dice: 1 | -1) =>
  ({ type: "commit", side: "midnight", slot, dice }) as const;

const WRITTEN = { sheet: voyagerOf(TABLE).sheet, twelveInAll: false };
const ONE_SHORT = staged(build, WRITTEN, commit(ANGRY, -1));

export function StartingDice() {
  const scene = useScene("midnight-and-sea", build, ONE_SHORT);
  const { sheet, twelveInAll } = scene.game;
  const list = sheet.midnight;
  const [missing] = missingFrom(sheet, twelveInAll);
  const spent = `She has committed ${nDice(committed(list))}`;
  return (
    <Moment
      scene={scene}
      asks="Wren has written three Reactions. How much of herself will she put on each?"
      outcome={
        missing
          ? { headline: "Not ready yet.", note: `${spent}. ${missing}`, tone: "bad" }
          : {
              headline: "Ready for the night.",
              note: `${spent}, and keeps ${list.pool || "none"} in the pool for what she may become.`,
              tone: "good",
            }
      }
      untapped="She puts it on “breaks something dear”, and the rest stay in her pool."
      hint="Tap a line to drop a die on it."
      again={{ label: "Start again", onClick: () => scene.replay() }}
    >
      <Pile
        label="Her Midnight pool"
        count={list.pool}
        lost={committed(list)}
        spot={poolSpot("midnight")}
      />
      <div class="starting-dice">
        {[SCARED, ANGRY, DESPERATE].map((slot) => (
          <ListLine
            sheet={sheet}
            side="midnight"
            slot={slot}
            repeat
            onClick={() => scene.run(commit(slot, 1))}
          >
            <IconButton
              icon="minus"
              label={`Take a die off “${list.slots[slot]?.name}”`}
              repeat
              onClick={() => scene.run(commit(slot, -1))}
            />
          </ListLine>
        ))}
      </div>
    </Moment>
  );
}

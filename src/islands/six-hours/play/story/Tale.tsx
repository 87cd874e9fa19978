import { Fragment } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Line } from "../../../../rules/move.ts";
import type { Entry } from "../../../../saves/save.ts";
import { Board } from "../../../common/stage/parts.tsx";
import { Blank } from "../../Blank.tsx";
import type { OnStage } from "../../desk.ts";
import { Cast } from "../Masks.tsx";
import { Threads } from "../Threads.tsx";
import { Passage } from "./Passage.tsx";
import { sparkOn } from "./spark.ts";
import { SparkCard } from "./SparkCard.tsx";
import { useStoryEnd } from "./story-end.ts";
import "./Tale.css";

/** The line at the story's end, on which the player writes. */
export const Writing = ({ desk, placeholder }: OnStage & { placeholder: string }) => (
  <Blank
    label="Write what happens"
    placeholder={placeholder}
    prose
    value={desk.writing}
    onChange={desk.write}
  />
);

/** The moves between preparing a roll and settling it. */
const WORKING = ["roll", "reroll", "swap"];

/** The stage draws only the latest passages at first, so a long evening is as quick as a new one. */
const [AT_FIRST, AT_A_TIME] = [12, 50];

interface Passed {
  entry: Entry;
  working: Line[];
}

/** The journal, with each roll's working handed to the entry that settles it. */
function passagesOf(journal: Entry[]): Passed[] {
  const working: Line[] = [];
  const passages: Passed[] = [];
  for (const entry of journal) {
    const type = entry.move?.type ?? "";
    if (WORKING.includes(type)) working.push(...(entry.lines ?? []));
    else passages.push({ entry, working: type === "settle" ? working.splice(0) : [] });
  }
  return passages;
}

/** A keystroke changes one entry, and the rest of the evening need not be drawn again. */
function Told({ desk, ...passed }: OnStage & Passed) {
  const { entry } = passed;
  return useMemo(
    () => <Passage {...passed} onEdit={(prose) => desk.editProse(entry.id, prose)} />,
    [entry],
  );
}

/** The story as the screen: the cast above, every move in its place, and the pen at the end. */
export function Tale({ desk }: OnStage) {
  const { journal, writing } = desk.save;
  const [shown, show] = useState(AT_FIRST);
  const all = passagesOf(journal.filter(({ id }) => id !== writing));
  const told = all.slice(-shown);
  const spark = sparkOn(desk).value;
  const scroller = useStoryEnd([told.at(-1)?.entry.id, spark.after, spark.kind]);
  return (
    <Board label="The story so far" class="tale" scroller={scroller}>
      <div class="tale-cast">
        <Cast desk={desk} />
        <p class="tale-goal" dir="auto">
          {desk.game.hero.goal}
        </p>
      </div>
      {all.length > shown && (
        <button type="button" class="plain" onClick={() => show(shown + AT_A_TIME)}>
          Earlier in the evening
        </button>
      )}
      {told.map(({ entry, working }, at) => (
        <Fragment key={entry.id}>
          {entry.part !== told[at - 1]?.entry.part && <p class="tale-part eyebrow">{entry.part}</p>}
          <Told desk={desk} entry={entry} working={working} />
          {spark.after === String(entry.id) && <SparkCard desk={desk} />}
        </Fragment>
      ))}
      <Writing desk={desk} placeholder="What happens?" />
      <div class="tale-threads">
        <Threads desk={desk} />
      </div>
    </Board>
  );
}

import { Fragment, type ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Entry } from "../../../../saves/save.ts";
import { Board } from "../../../common/stage/parts.tsx";
import { Blank } from "../../Blank.tsx";
import type { OnStage } from "../../desk.ts";
import { Cast } from "../Masks.tsx";
import { Threads } from "../Threads.tsx";
import { Passage } from "./Passage.tsx";
import { sparkOn } from "./spark.ts";
import { SparkCard } from "./SparkCard.tsx";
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

/** A keystroke changes one entry, and the rest of the evening need not be drawn again. */
function Told({ desk, entry }: OnStage & { entry: Entry }) {
  return useMemo(
    () => <Passage entry={entry} onEdit={(prose) => desk.editProse(entry.id, prose)} />,
    [entry],
  );
}

/** The story as the screen: the cast above, every move in its place, and the pen at the end. */
export function Tale({ desk, children }: OnStage & { children?: ComponentChildren }) {
  const scroller = useRef<HTMLDivElement>(null);
  const { journal, writing } = desk.save;
  const told = journal.filter(({ id }) => id !== writing);
  const spark = sparkOn(desk).value;
  useLayoutEffect(() => {
    scroller.current?.scrollTo(0, scroller.current.scrollHeight);
  }, [told.at(-1)?.id, spark.after, spark.kind]);
  return (
    <Board label="The story so far" class="tale" scroller={scroller}>
      <div class="tale-cast">
        <Cast desk={desk} />
      </div>
      {told.map((entry, at) => (
        <Fragment key={entry.id}>
          {entry.part !== told[at - 1]?.part && <p class="tale-part eyebrow">{entry.part}</p>}
          <Told desk={desk} entry={entry} />
          {spark.after === String(entry.id) && <SparkCard desk={desk} />}
        </Fragment>
      ))}
      <Writing desk={desk} placeholder="What happens?" />
      <div class="tale-threads">
        <Threads desk={desk} />
      </div>
      {children}
    </Board>
  );
}

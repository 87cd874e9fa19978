import { Fragment } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Board } from "#islands/stage/Board.tsx";
import type { Line } from "#rules/move.ts";
import type { JournalEntryData } from "#saves/save.ts";
import { SparkField } from "../../character/SparkField.tsx";
import { CastRow } from "../cast/CastRow.tsx";
import type { StoryDeskProps } from "../props.ts";
import { Threads } from "../sheet/Threads.tsx";
import { JournalEntry } from "./JournalEntry.tsx";
import { sparkDraft } from "./spark-draft.ts";
import { SparkCard } from "./SparkCard.tsx";
import { useScrollToEnd } from "./use-scroll-to-end.ts";
import styles from "./JournalBoard.module.css";

/** The line at the story's end, on which the player writes. */
export const WritingField = ({ desk, placeholder }: StoryDeskProps & { placeholder: string }) => (
  <SparkField
    label="Write what happens"
    placeholder={placeholder}
    prose
    value={desk.writing}
    onChange={desk.write}
  />
);

/** The moves between preparing a roll and settling it. */
const ROLL_DETAIL_MOVES = ["roll", "reroll", "swap"];

/** The stage draws only the latest passages at first, so a long evening is as quick as a new one. */
const [AT_FIRST, AT_A_TIME] = [12, 50];

interface EntryWithRoll {
  entry: JournalEntryData;
  working: Line[];
}

/** The journal, with each roll's working handed to the entry that settles it. */
function passagesOf(journal: JournalEntryData[]): EntryWithRoll[] {
  const working: Line[] = [];
  const passages: EntryWithRoll[] = [];
  for (const entry of journal) {
    const type = entry.move?.type ?? "";
    if (ROLL_DETAIL_MOVES.includes(type)) working.push(...(entry.lines ?? []));
    else passages.push({ entry, working: type === "settle" ? working.splice(0) : [] });
  }
  return passages;
}

/** A keystroke changes one entry, and the rest of the evening need not be drawn again. */
function MemoizedEntry({ desk, ...passed }: StoryDeskProps & EntryWithRoll) {
  const { entry } = passed;
  return useMemo(
    () => <JournalEntry {...passed} onEdit={(prose) => desk.editProse(entry.id, prose)} />,
    [entry],
  );
}

/** The story as the screen: the cast above, every move in its place, and the pen at the end. */
export function JournalBoard({ desk }: StoryDeskProps) {
  const { journal, writing } = desk.save;
  const [shown, show] = useState(AT_FIRST);
  const all = passagesOf(journal.filter(({ id }) => id !== writing));
  const told = all.slice(-shown);
  const spark = sparkDraft(desk).value;
  const scroller = useScrollToEnd([told.at(-1)?.entry.id, spark.after, spark.kind]);
  return (
    <Board label="The story so far" class={styles.root} scroller={scroller}>
      <div class={styles.cast} data-part="cast-strip">
        <CastRow desk={desk} />
        <p class={styles.goal} dir="auto">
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
          {entry.part !== told[at - 1]?.entry.part && (
            <p class={`${styles.part} eyebrow`}>{desk.headingOf(entry.part)}</p>
          )}
          <MemoizedEntry desk={desk} entry={entry} working={working} />
          {spark.after === String(entry.id) && <SparkCard desk={desk} />}
        </Fragment>
      ))}
      <WritingField desk={desk} placeholder="What happens?" />
      <div class={styles.threads}>
        <Threads desk={desk} />
      </div>
    </Board>
  );
}

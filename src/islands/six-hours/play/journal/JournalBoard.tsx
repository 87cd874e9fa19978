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

/** The field at the end of the journal, where the player writes. */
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

/**
 * Only the latest entries are rendered at first, so that a long game opens as fast as a new one.
 */
const [AT_FIRST, AT_A_TIME] = [12, 50];

interface EntryWithRoll {
  entry: JournalEntryData;
  rollLines: Line[];
}

/**
 * The journal, with the lines of each roll's earlier moves attached to the entry that settles it.
 */
function entriesWithRolls(journal: JournalEntryData[]): EntryWithRoll[] {
  const rollLines: Line[] = [];
  const entries: EntryWithRoll[] = [];
  for (const entry of journal) {
    const type = entry.move?.type ?? "";
    if (ROLL_DETAIL_MOVES.includes(type)) rollLines.push(...(entry.lines ?? []));
    else entries.push({ entry, rollLines: type === "settle" ? rollLines.splice(0) : [] });
  }
  return entries;
}

/** Memoized, so that a keystroke renders only the entry that it changes. */
function MemoizedEntry({ desk, ...passed }: StoryDeskProps & EntryWithRoll) {
  const { entry } = passed;
  return useMemo(
    () => <JournalEntry {...passed} onEdit={(prose) => desk.editProse(entry.id, prose)} />,
    [entry],
  );
}

/** The scene's board: the cast, the journal and the writing field. */
export function JournalBoard({ desk }: StoryDeskProps) {
  const { journal, writing } = desk.save;
  const [shown, show] = useState(AT_FIRST);
  const all = entriesWithRolls(journal.filter(({ id }) => id !== writing));
  const visible = all.slice(-shown);
  const spark = sparkDraft(desk).value;
  const scroller = useScrollToEnd([visible.at(-1)?.entry.id, spark.after, spark.kind]);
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
      {visible.map(({ entry, rollLines }, at) => (
        <Fragment key={entry.id}>
          {entry.part !== visible[at - 1]?.entry.part && (
            <p class={`${styles.part} eyebrow`}>{desk.headingOf(entry.part)}</p>
          )}
          <MemoizedEntry desk={desk} entry={entry} rollLines={rollLines} />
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

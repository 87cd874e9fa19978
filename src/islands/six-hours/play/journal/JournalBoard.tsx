import { Fragment } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Board } from "#islands/stage/Board.tsx";
import type { Line } from "#rules/move.ts";
import type { JournalEntryData } from "#saves/save.ts";
import { SparkField } from "../../character/SparkField.tsx";
import type { StepProps, StoryDeskProps } from "../props.ts";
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

/** The scene's board: the journal and the writing field. */
export function JournalBoard({ desk, children }: StoryDeskProps & StepProps) {
  const { journal, writing } = desk.save;
  const all = entriesWithRolls(journal.filter(({ id }) => id !== writing));
  // Counted from the start, so that another device's move never removes a passage that is being edited.
  const [first, setFirst] = useState(all.length - AT_FIRST);
  const hidden = Math.max(0, Math.min(first, all.length - AT_FIRST));
  const visible = all.slice(hidden);
  const spark = sparkDraft(desk).value;
  const scroller = useScrollToEnd([
    visible.at(-1)?.entry.id,
    spark.after,
    spark.kind,
    spark.askedOf,
  ]);
  return (
    <Board label="The story so far" class={styles.root} scroller={scroller}>
      {hidden > 0 && (
        <button type="button" class="plain" onClick={() => setFirst(hidden - AT_A_TIME)}>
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
      {children}
    </Board>
  );
}

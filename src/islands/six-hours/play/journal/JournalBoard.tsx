import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { Board } from "#islands/stage/Board.tsx";
import { MIDNIGHT, partOf } from "#rules/six-hours/game.ts";
import type { JournalEntryData } from "#saves/save.ts";
import type { StepProps, StoryDeskProps } from "../props.ts";
import { JournalEntries } from "./JournalEntries.tsx";
import { MidnightHeading, StillHanging } from "./Midnight.tsx";
import { sparkDraft } from "./spark-draft.ts";
import { useScrollToEnd } from "./use-scroll-to-end.ts";
import { WritingField } from "./WritingField.tsx";
import styles from "./JournalBoard.module.css";

/** Only the latest entries are rendered at first, so that a long game opens as fast as a new one. */
const [AT_FIRST, AT_A_TIME] = [12, 50];

/** A roll is shown once, where it is settled. */
const BEFORE_SETTLING = ["roll", "reroll", "swap"];

interface Props extends StoryDeskProps, Pick<StepProps, "children"> {
  /** Another step has the stage. The entries stay mounted under it, and are not updated. */
  covered: boolean;
}

/** The scene's board: the journal and the writing field. Midnight begins on a clear board. */
export function JournalBoard({ desk, covered, children }: Props) {
  const { game, save } = desk;
  const midnight = game.hour === MIDNIGHT;
  const isShown = ({ id, part, move }: JournalEntryData) =>
    id !== save.writing &&
    !BEFORE_SETTLING.includes(move?.type ?? "") &&
    (!midnight || (part === partOf(game) && move?.type !== "reveal"));
  /** The index of the earliest of up to `count` shown entries before `end`. A key reads no further back. */
  function indexBack(count: number, end = save.journal.length): number {
    let earliest = end;
    for (let at = end - 1, left = count; at >= 0 && left > 0; at--)
      if (isShown(save.journal[at] as JournalEntryData)) [earliest, left] = [at, left - 1];
    return earliest;
  }
  // Counted from the start, so that another device's move never removes a passage that is being edited.
  const opened = useRef(Infinity);
  const [, redraw] = useState(0);
  opened.current = covered ? Infinity : Math.min(opened.current, indexBack(AT_FIRST));
  const first = opened.current;
  const visible = save.journal.slice(first).filter(isShown);
  const hasEarlier = (index: number) => indexBack(1, index) < index;
  const spark = sparkDraft(desk).value;
  const scroller = useScrollToEnd(covered, [
    visible.at(-1)?.id,
    spark.id,
    spark.kind,
    spark.askedOf,
  ]);
  function showEarlier() {
    const earlier = indexBack(AT_A_TIME, first);
    // The button goes with the last batch, so the first heading or passage takes the focus.
    if (!hasEarlier(earlier))
      requestAnimationFrame(() =>
        scroller.current?.querySelector<HTMLElement>("[tabindex='-1']")?.focus(),
      );
    opened.current = earlier;
    redraw((count) => count + 1);
  }
  // Preact skips a node that it has already rendered.
  const entries = useRef<ComponentChildren>(null);
  if (!covered)
    entries.current = <JournalEntries desk={desk} entries={visible} withHours={!midnight} />;
  return (
    <Board
      label="The story so far"
      class={`${styles.root} ${midnight ? styles.midnight : ""}`}
      covered={covered}
      scroller={scroller}
    >
      {!covered && midnight && <MidnightHeading desk={desk} />}
      {!covered && hasEarlier(first) && (
        <button type="button" class="plain" onClick={showEarlier}>
          Earlier in the evening
        </button>
      )}
      {entries.current}
      {!covered && (
        <>
          <WritingField desk={desk} placeholder="What happens?" />
          {midnight && <StillHanging desk={desk} />}
          {children}
        </>
      )}
    </Board>
  );
}

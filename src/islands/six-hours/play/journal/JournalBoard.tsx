import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { Board } from "#islands/stage/Board.tsx";
import { MIDNIGHT } from "#rules/six-hours/game.ts";
import type { StepProps, StoryDeskProps } from "../props.ts";
import { JournalEntries } from "./JournalEntries.tsx";
import { MidnightHeading, StillHanging } from "./Midnight.tsx";
import { sparkDraft } from "./spark-draft.ts";
import { useLatestEntries } from "./use-latest-entries.ts";
import { useScrollToEnd } from "./use-scroll-to-end.ts";
import { WritingField } from "./WritingField.tsx";
import styles from "./JournalBoard.module.css";

interface Props extends StoryDeskProps, Pick<StepProps, "children"> {
  /** Another step has the stage. The entries stay mounted under it, and are not updated. */
  covered: boolean;
}

/** The scene's board: the journal and the writing field. */
export function JournalBoard({ desk, covered, children }: Props) {
  const midnight = desk.game.hour === MIDNIGHT;
  const latest = useLatestEntries(desk, covered);
  const spark = sparkDraft(desk).value;
  const scroller = useScrollToEnd(covered, [
    latest.entries.at(-1)?.id,
    spark.id,
    spark.kind,
    spark.askedOf,
  ]);
  function showEarlier() {
    // The button goes with the last batch, so the first heading or passage takes the focus.
    if (!latest.showEarlier())
      requestAnimationFrame(() =>
        scroller.current?.querySelector<HTMLElement>("[tabindex='-1']")?.focus(),
      );
  }
  // Preact skips a node that it has already rendered.
  const entries = useRef<ComponentChildren>(null);
  if (!covered)
    entries.current = <JournalEntries desk={desk} entries={latest.entries} withHours={!midnight} />;
  return (
    <Board
      label="The story so far"
      class={`${styles.root} ${midnight ? styles.midnight : ""}`}
      covered={covered}
      scroller={scroller}
    >
      {!covered && midnight && <MidnightHeading desk={desk} />}
      {latest.hasEarlier && (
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

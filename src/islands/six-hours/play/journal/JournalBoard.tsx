import { Fragment } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Board } from "#islands/stage/Board.tsx";
import { lookUp } from "#rules/dice.ts";
import { MIDNIGHT, partOf } from "#rules/six-hours/game.ts";
import { EVENTS } from "#rules/six-hours/tables.ts";
import type { JournalEntryData, StoryQuestion } from "#saves/save.ts";
import { releasedFacts } from "#state/six-hours/story/facts.ts";
import { eventOf, moveOf } from "#state/six-hours/story/entries.ts";
import { SparkField } from "../../character/SparkField.tsx";
import type { StepProps, StoryDeskProps } from "../props.ts";
import { MoveEntry, ProseEntry } from "./JournalEntry.tsx";
import { MidnightHeading, StillHanging } from "./Midnight.tsx";
import { Question } from "./Question.tsx";
import { settledRoll, withRewordedQuestion } from "./reworded.ts";
import { openSpark, sparkDraft, writeUnderSpark } from "./spark-draft.ts";
import { SparkCard } from "./SparkCard.tsx";
import { useScrollToEnd } from "./use-scroll-to-end.ts";
import styles from "./JournalBoard.module.css";

interface WritingProps extends StoryDeskProps {
  placeholder: string;
  /** What to ask when there is no spark. */
  question?: StoryQuestion;
}

/** The field at the end of the journal, under the question that it answers. */
export function WritingField({ desk, placeholder, question }: WritingProps) {
  const spark = openSpark(desk);
  const asked = desk.writing ? desk.writingQuestion : !spark && question;
  return (
    <>
      {spark && <SparkCard desk={desk} spark={spark} />}
      {asked && <Question {...asked} />}
      <SparkField
        label="Write what happens"
        placeholder={placeholder}
        prose
        value={desk.writing}
        onChange={(text) => writeUnderSpark(desk, text, question)}
      />
    </>
  );
}

/** Only the latest entries are rendered at first, so that a long game opens as fast as a new one. */
const [AT_FIRST, AT_A_TIME] = [12, 50];

/** A roll is shown once, where it is settled. */
const BEFORE_SETTLING = ["roll", "reroll", "swap"];

/** Memoized, so that a keystroke renders only the entry that it changes. */
function Entry({ desk, stored }: StoryDeskProps & { stored: JournalEntryData }) {
  const { game, save } = desk;
  return useMemo(() => {
    const entry = withRewordedQuestion(save, stored);
    if (entry.prose !== undefined)
      return <ProseEntry entry={entry} onEdit={(prose) => desk.editProse(entry.id, prose)} />;
    const move = moveOf(entry);
    if (!move) return entry.question && <Question {...entry.question} />;
    const roll = move.type === "settle" ? settledRoll(save, stored) : undefined;
    const facts = entry.facts ?? releasedFacts(entry, game);
    return <MoveEntry played={{ entry, move, facts, roll }} game={game} />;
  }, [stored, game, save.manuscript]);
}

/** The title of an hour's scene, which follows a correction of its event. */
function EventTitle({ desk, part }: StoryDeskProps & { part: string }) {
  const event = eventOf(desk.save.journal.filter((entry) => entry.part === part));
  return event ? <p class={styles.event}>{`Someone ${lookUp(EVENTS, event)}`}</p> : null;
}

/** An event's die can repeat, and then it is the choice after it that opens the scene. */
const opensScene = ({ move, lines }: JournalEntryData) =>
  move?.type === "pick-event" || (move?.type === "roll-event" && !!lines?.[0]?.story);

/** The scene's board: the journal and the writing field. Midnight begins on a clear board. */
export function JournalBoard({ desk, children }: StoryDeskProps & StepProps) {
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
  const [opened, setOpened] = useState(() => indexBack(AT_FIRST));
  const first = Math.min(opened, indexBack(AT_FIRST));
  const visible = save.journal.slice(first).filter(isShown);
  const hasEarlier = (index: number) => indexBack(1, index) < index;
  const spark = sparkDraft(desk).value;
  const scroller = useScrollToEnd([visible.at(-1)?.id, spark.id, spark.kind, spark.askedOf]);
  function showEarlier() {
    const earlier = indexBack(AT_A_TIME, first);
    // The button goes with the last batch, so the first heading or passage takes the focus.
    if (!hasEarlier(earlier))
      requestAnimationFrame(() =>
        scroller.current?.querySelector<HTMLElement>("[tabindex='-1']")?.focus(),
      );
    setOpened(earlier);
  }
  return (
    <Board
      label="The story so far"
      class={`${styles.root} ${midnight ? styles.midnight : ""}`}
      scroller={scroller}
    >
      {midnight && <MidnightHeading desk={desk} />}
      {hasEarlier(first) && (
        <button type="button" class="plain" onClick={showEarlier}>
          Earlier in the evening
        </button>
      )}
      {visible.map((entry, at) => (
        <Fragment key={entry.id}>
          {!midnight && entry.part !== visible[at - 1]?.part && (
            <p class={`${styles.part} eyebrow`} tabIndex={-1}>
              {desk.headingOf(entry.part)}
            </p>
          )}
          {opensScene(entry) && <EventTitle desk={desk} part={entry.part} />}
          <Entry desk={desk} stored={entry} />
        </Fragment>
      ))}
      <WritingField key="writing" desk={desk} placeholder="What happens?" />
      {midnight && <StillHanging desk={desk} />}
      {children}
    </Board>
  );
}

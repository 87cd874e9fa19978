import { Fragment } from "preact";
import { useMemo } from "preact/hooks";
import { lookUp } from "#rules/dice.ts";
import { castMembers } from "#rules/six-hours/cast-members.ts";
import { namesOf } from "#rules/six-hours/names.ts";
import { EVENTS } from "#rules/six-hours/tables.ts";
import type { JournalEntryData } from "#saves/save.ts";
import { eventOf, moveOf } from "#state/six-hours/story/entries.ts";
import { releasedFacts } from "#state/six-hours/story/facts.ts";
import type { StoryDeskProps } from "../props.ts";
import { MoveEntry, ProseEntry } from "./JournalEntry.tsx";
import { Question } from "./Question.tsx";
import { settledRoll, withRewordedQuestion } from "./reworded.ts";
import styles from "./JournalBoard.module.css";

interface EntryProps extends StoryDeskProps {
  stored: JournalEntryData;
  /** Changes when anybody's name or details do. */
  castKey: string;
}

/** Memoized, so that a key or a move renders only the entries that it changes. */
function Entry({ desk, stored, castKey }: EntryProps) {
  const { game, save } = desk;
  // An older release's move has no facts of its own, and takes them from the game.
  const source = stored.move && (stored.facts ? castKey : game);
  return useMemo(() => {
    const entry = withRewordedQuestion(save, stored);
    if (entry.prose !== undefined)
      return <ProseEntry entry={entry} onEdit={(prose) => desk.editProse(entry.id, prose)} />;
    const move = moveOf(entry);
    if (!move) return entry.question && <Question {...entry.question} />;
    const roll = move.type === "settle" ? settledRoll(save, stored) : undefined;
    const facts = entry.facts ?? releasedFacts(entry, game);
    return <MoveEntry played={{ entry, move, facts, roll }} game={game} />;
  }, [stored, source, save.manuscript]);
}

/** The title of an hour's scene, which follows a correction of its event. */
function EventTitle({ desk: { game, save }, part }: StoryDeskProps & { part: string }) {
  const event = useMemo(
    () => eventOf(save.journal.filter((entry) => entry.part === part)),
    [game, part],
  );
  return event ? <p class={styles.event}>{`Someone ${lookUp(EVENTS, event)}`}</p> : null;
}

/** An event's die can repeat, and then it is the choice after it that opens the scene. */
const opensScene = ({ move, lines }: JournalEntryData) =>
  move?.type === "pick-event" || (move?.type === "roll-event" && !!lines?.[0]?.story);

interface Props extends StoryDeskProps {
  entries: JournalEntryData[];
  /** Heads each hour with its name. */
  withHours: boolean;
}

export function JournalEntries({ desk, entries, withHours }: Props) {
  const { game } = desk;
  const castKey = useMemo(() => JSON.stringify([namesOf(game), castMembers(game)]), [game]);
  return (
    <>
      {entries.map((entry, at) => (
        <Fragment key={entry.id}>
          {withHours && entry.part !== entries[at - 1]?.part && (
            <p class={`${styles.part} eyebrow`} tabIndex={-1}>
              {desk.headingOf(entry.part)}
            </p>
          )}
          {opensScene(entry) && <EventTitle desk={desk} part={entry.part} />}
          <Entry desk={desk} stored={entry} castKey={castKey} />
        </Fragment>
      ))}
    </>
  );
}

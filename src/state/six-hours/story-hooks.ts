import { FACES, range } from "#rules/dice.ts";
import { describeGuest, describeHero, describeLover } from "#rules/six-hours/describe.ts";
import { endingOf } from "#rules/six-hours/ending.ts";
import { giftIsOpen, MIDNIGHT, partOf, type Game, type Question } from "#rules/six-hours/game.ts";
import { GIFT_OPENED } from "#rules/six-hours/moves/clock.ts";
import { namesOf } from "#rules/six-hours/names.ts";
import { eventText, triggerText } from "#rules/six-hours/narration.ts";
import { TRIGGER_IDS } from "#rules/six-hours/roll-tables.ts";
import type { Move } from "#rules/six-hours/play.ts";
import type { JournalEntryData, StoryHooks } from "#saves/save.ts";
import { factsOf } from "./story/facts.ts";

const isOver = (game: Game) => game.phase === "ended";

const updateEntry = (
  journal: JournalEntryData[],
  at: number,
  change: (entry: JournalEntryData) => Partial<JournalEntryData>,
) => journal.map((entry, index) => (index === at ? { ...entry, ...change(entry) } : entry));

/** Filters the lines of the latest journal entry made by a move of this type. */
const filterLatestLines = (
  journal: JournalEntryData[],
  type: Move["type"],
  keep: (lines: Lines) => Lines,
) =>
  updateEntry(
    journal,
    journal.findLastIndex(({ move }) => move?.type === type),
    ({ lines = [] }) => ({ lines: keep(lines) }),
  );
type Lines = NonNullable<JournalEntryData["lines"]>;

/** When the clock is turned back, what was played in the later hours belongs to the present one. */
function turnedBack(journal: JournalEntryData[], game: Game): JournalEntryData[] {
  if (giftIsOpen(game)) return journal;
  const past = range(1, game.hour).map((hour) => partOf({ ...game, hour }));
  return journal.map((entry) =>
    past.includes(entry.part) ? entry : { ...entry, part: partOf(game) },
  );
}

/**
 * Replaces an answer in the prose that followed its move. An empty answer also removes the move's
 * lines.
 */
function updateAnswer(
  journal: JournalEntryData[],
  question: Question,
  old: string,
  next: string,
): JournalEntryData[] {
  const answerAt = journal.findLastIndex(({ move }) => {
    const made = move as Move | undefined;
    return made?.type === "answer" && made.question === question;
  });
  if (answerAt < 0) return journal;
  const proseAt = journal.findIndex(
    ({ id, prose }) => id === (journal[answerAt]?.id ?? 0) + 1 && prose?.includes(old),
  );
  const updated = updateEntry(journal, proseAt, ({ prose }) => ({
    prose: prose?.replace(old, () => next),
  }));
  return next ? updated : updateEntry(updated, answerAt, () => ({ lines: [] }));
}

export const storyHooks: StoryHooks<Game, Move> = {
  titleOf: (game) => `${namesOf(game).hero.Name} at the ball${game.year ? ", a year on" : ""}`,
  isOver,
  factsOf,
  phrasesOf(game, move) {
    const { story, verdict } = isOver(game) ? endingOf(game) : { story: "", verdict: "" };
    const names = [game.hero, game.lover, game.rival?.isLover ? null : game.rival];
    const sentences = [describeHero(game), describeLover(game), story, verdict];
    const phrases = [...sentences, ...names.map((person) => person?.name ?? "")];
    // Only corrections rewrite these: other moves can reorder the guests, and log a new aim
    // themselves.
    if (move.type !== "correct") return phrases;
    const guests = (game.guests ?? []).flatMap((guest) => [describeGuest(guest), guest.name]);
    const withPronouns = [
      ...FACES.map((face) => eventText(game, face)),
      ...TRIGGER_IDS.map((id) => triggerText(game, id)),
    ];
    return [...phrases, ...withPronouns, game.loverGoal ?? "", game.scheme ?? "", ...guests];
  },
  retell(whole, move, before, after) {
    let journal = move.type === "correct" ? turnedBack(whole, after) : whole;
    if (isOver(before) && !isOver(after)) journal = filterLatestLines(journal, "end", () => []);
    // The lines about held dangers stay, because those dangers are not restored.
    if (giftIsOpen(before) && !giftIsOpen(after))
      journal = filterLatestLines(journal, "open-gift", (lines) =>
        lines.filter(({ text }) => text !== GIFT_OPENED),
      );
    if (before.hour === MIDNIGHT && after.hour < MIDNIGHT)
      journal = filterLatestLines(journal, "end-hour", (lines) =>
        lines.filter(({ story }) => !story),
      );
    for (const question of Object.keys(before.answers) as Question[]) {
      const [old, next] = [before.answers[question], after.answers[question]];
      // Answering again logs a new entry, so the old answer is removed.
      if (old && (old !== next || (move.type === "answer" && move.question === question)))
        journal = updateAnswer(journal, question, old, move.type === "answer" ? "" : next);
    }
    return journal;
  },
};

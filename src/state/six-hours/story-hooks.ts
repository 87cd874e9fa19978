import { range } from "#rules/dice.ts";
import { describeGuest, describeHero, describeLover } from "#rules/six-hours/describe.ts";
import { endingOf } from "#rules/six-hours/ending.ts";
import { giftIsOpen, MIDNIGHT, partOf, type Game, type Question } from "#rules/six-hours/game.ts";
import { GIFT_OPENED } from "#rules/six-hours/moves/clock.ts";
import { namesOf } from "#rules/six-hours/names.ts";
import type { Move } from "#rules/six-hours/play.ts";
import type { JournalEntryData, StoryHooks } from "#saves/save.ts";

const isOver = (game: Game) => game.phase === "ended";

const replaced = (
  journal: JournalEntryData[],
  at: number,
  change: (entry: JournalEntryData) => Partial<JournalEntryData>,
) => journal.map((entry, index) => (index === at ? { ...entry, ...change(entry) } : entry));

/** Takes out of the story what the latest move of a type told. Its mechanics may stay. */
const untold = (journal: JournalEntryData[], type: Move["type"], keep: (lines: Lines) => Lines) =>
  replaced(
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

/** An answer that changes is changed where it was told. One that is withdrawn leaves the story. */
function reanswered(
  journal: JournalEntryData[],
  question: Question,
  old: string,
  next: string,
): JournalEntryData[] {
  const asked = journal.findLastIndex(({ move }) => {
    const made = move as Move | undefined;
    return made?.type === "answer" && made.question === question;
  });
  if (asked < 0) return journal;
  const told = journal.findIndex(
    ({ id, prose }) => id === (journal[asked]?.id ?? 0) + 1 && prose?.includes(old),
  );
  const retold = replaced(journal, told, ({ prose }) => ({
    prose: prose?.replace(old, () => next),
  }));
  return next ? retold : replaced(retold, asked, () => ({ lines: [] }));
}

export const storyHooks: StoryHooks<Game, Move> = {
  titleOf: (game) => `${namesOf(game).hero.Name} at the ball`,
  isOver,
  phrasesOf(game, move) {
    const { story, verdict } = isOver(game) ? endingOf(game) : { story: "", verdict: "" };
    const names = [game.hero, game.lover, game.rival?.isLover ? null : game.rival];
    const told = [describeHero(game), describeLover(game), story, verdict];
    const phrases = [...told, ...names.map((person) => person?.name ?? "")];
    // Other moves shift the guests, and tell a new aim in their own lines.
    if (move.type !== "correct") return phrases;
    const guests = (game.guests ?? []).flatMap((guest) => [describeGuest(guest), guest.name]);
    return [...phrases, game.loverGoal ?? "", game.scheme ?? "", ...guests];
  },
  retell(whole, move, before, after) {
    let journal = move.type === "correct" ? turnedBack(whole, after) : whole;
    if (isOver(before) && !isOver(after)) journal = untold(journal, "end", () => []);
    // The held dangers that struck as the Gift opened have still struck.
    if (giftIsOpen(before) && !giftIsOpen(after))
      journal = untold(journal, "open-gift", (lines) =>
        lines.filter(({ text }) => text !== GIFT_OPENED),
      );
    if (before.hour === MIDNIGHT && after.hour < MIDNIGHT)
      journal = untold(journal, "end-hour", (lines) => lines.filter(({ story }) => !story));
    for (const question of Object.keys(before.answers) as Question[]) {
      const [old, next] = [before.answers[question], after.answers[question]];
      // A second answer is told anew by its own move.
      if (old && (old !== next || (move.type === "answer" && move.question === question)))
        journal = reanswered(journal, question, old, move.type === "answer" ? "" : next);
    }
    return journal;
  },
};

import type { Move } from "#rules/six-hours/play.ts";
import type { JournalEntryData, Save } from "#saves/save.ts";
import { moveOf } from "#state/six-hours/story/entries.ts";

export type RollMove = Extract<Move, { type: "roll" }>;

/** The roll that an entry settles, with its stakes as the player has reworded them in the story. */
export function settledRoll({ journal, manuscript }: Save, entry: JournalEntryData) {
  const settledAt = journal.lastIndexOf(entry);
  const rolled = journal.findLast(({ move }, at) => at < settledAt && move?.type === "roll");
  if (!rolled) return;
  const roll = moveOf(rolled) as RollMove;
  const wording = (row: string) => manuscript?.wording[`${rolled.id}.record.${row}`];
  return {
    ...roll,
    goal: wording("goal") ?? roll.goal,
    danger: wording("danger-0") ?? roll.danger,
    second: wording("danger-1") ?? roll.second,
  };
}

/** An entry whose question is as the player has reworded it in the story. */
export function withRewordedQuestion({ manuscript }: Save, entry: JournalEntryData) {
  const text = manuscript?.wording[`${entry.id}.question`];
  return text && entry.question ? { ...entry, question: { ...entry.question, text } } : entry;
}

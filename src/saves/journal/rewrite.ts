import type { EntryRewrite, GameDefinition, JournalEntryData, Save } from "../save.ts";
import { CORRECTION } from "./journal.ts";

/** A pattern that matches this text and nothing else. */
export const literally = (phrase: string) => phrase.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");

/** Replaces each changed name or description wherever lines, facts or a question use it whole. */
function rephrased(
  journal: JournalEntryData[],
  before: string[],
  after: string[],
): JournalEntryData[] {
  const changed = new Map(
    before.flatMap((old, at) => {
      const [next, shared] = [after[at], before.indexOf(old) !== before.lastIndexOf(old)];
      return old && next && next !== old && !shared ? [[old, next] as const] : [];
    }),
  );
  if (!changed.size) return journal;
  // Unchanged phrases match too, so that correcting “Ada” spares “Ada Byron”.
  const phrases = before.filter(Boolean).sort((a, b) => b.length - a.length);
  const letter = "[\\p{L}\\p{M}\\p{N}]";
  const pattern = new RegExp(
    `(?<!${letter})(?:${phrases.map(literally).join("|")})(?!${letter})`,
    "gu",
  );
  const replace = (text: string) => text.replace(pattern, (old) => changed.get(old) ?? old);
  return journal.map((entry) => {
    if (entry.move?.type === CORRECTION) return entry;
    const { lines, facts, question } = entry;
    const next = { ...entry };
    if (lines) next.lines = lines.map((line) => ({ ...line, text: replace(line.text) }));
    if (facts)
      next.facts = Object.fromEntries(
        Object.entries(facts).map(([id, text]) => [id, replace(text)]),
      );
    if (question) {
      next.question = { ...question, text: replace(question.text) };
      if (question.about) next.question.about = replace(question.about);
      if (question.lead) next.question.lead = replace(question.lead);
    }
    return JSON.stringify(next) === JSON.stringify(entry) ? entry : next;
  });
}

/** The earlier entries that a move rewrites. */
export function rewritesOf<Game, Move extends { type: string }>(
  definition: GameDefinition<Game, Move>,
  { journal, game: before }: Save<Game>,
  move: Move,
  after: Game,
): EntryRewrite[] {
  const corrected = definition.retell?.(journal, move, before, after) ?? journal;
  const retold = rephrased(
    corrected,
    definition.phrasesOf(before, move),
    definition.phrasesOf(after, move),
  );
  return journal.flatMap((from, at) => {
    const to = retold[at] ?? from;
    return to === from ? [] : [{ from, to }];
  });
}

export const reversed = ({ from, to }: EntryRewrite): EntryRewrite => ({ from: to, to: from });

/** Prose that the player has edited in the meantime stays as they left it. */
export function withRewrites(
  journal: JournalEntryData[],
  retold: EntryRewrite[] = [],
): JournalEntryData[] {
  if (!retold.length) return journal;
  const byId = new Map(retold.map((rewrite) => [rewrite.from.id, rewrite]));
  return journal.map((entry) => {
    const rewrite = byId.get(entry.id);
    if (!rewrite) return entry;
    const { from, to } = rewrite;
    if (entry.prose === undefined) return to;
    const prose = entry.prose === from.prose ? to.prose : entry.prose;
    return { ...entry, part: to.part, prose, ...(to.question && { question: to.question }) };
  });
}

/** The title follows the names in the game, unless the player chose it. A copy keeps its suffix. */
export function updatedTitle<Game, Move>(
  definition: GameDefinition<Game, Move>,
  { title, game }: Save<Game>,
  after: Game,
): string {
  const usual = definition.titleOf(game);
  const suffix = title.slice(usual.length);
  return title.startsWith(usual) && /^( \(.*\))?$/.test(suffix)
    ? definition.titleOf(after) + suffix
    : title;
}

import { STORAGE_FAILURE_TEXT } from "#islands/kit/notices/NotSaving.tsx";
import { joinWithAnd, plural } from "#rules/words.ts";
import type { Imported, ImportOutcome } from "#state/shelf/import.ts";
import { describeLocalData } from "#state/shelf/local-data-backup.ts";

export function describeOutcome(outcome: ImportOutcome, file: string): string {
  if (outcome.is === "refused") return `“${file}” was not imported. ${outcome.reason}`;
  const title = outcome.save.title.trim() ? `“${outcome.save.title}”` : "An untitled game";
  if (outcome.is === "clash") return `${title} needs your decision.`;
  if (outcome.is === "unsaved")
    return `${title} was not imported, because ${STORAGE_FAILURE_TEXT[outcome.failure]}. Its own file still opens on its game's play page.`;
  const history = outcome.lostHistory ? " Its undo steps were damaged, and are left out." : "";
  return `${title} is ${outcome.is === "added" ? "imported" : "already here"}.${history}`;
}

/** A backup may hold a thousand games, so only those with a problem get a sentence of their own. */
export function describeImport(imported: Imported): string[] {
  const { name, games, unreadable, kept, storageFailure } = imported;
  if (!imported.isBackup) return games.map((outcome) => describeOutcome(outcome, name));
  const count = (is: ImportOutcome["is"]) => games.filter((outcome) => outcome.is === is).length;
  const deleted = games.filter((outcome) => outcome.is === "added" && outcome.deleted).length;
  const restored = [
    count("added") > deleted && plural(count("added") - deleted, "game"),
    deleted && plural(deleted, "deleted game"),
    unreadable && `${plural(unreadable, "game")} that could not be opened`,
    ...new Set(kept.map((storedName) => `your ${describeLocalData(storedName)}`)),
  ].filter((part) => typeof part === "string");
  const sentences = [
    restored.length && `Restored ${joinWithAnd(restored)}.`,
    count("same") && `Already here: ${plural(count("same"), "game")}.`,
    count("clash") && `Waiting for your decision: ${plural(count("clash"), "game")}.`,
    storageFailure &&
      `Not all of “${name}” was restored, because ${STORAGE_FAILURE_TEXT[storageFailure]}. Keep the file.`,
    ...games.map((outcome) =>
      outcome.is === "refused"
        ? `A game in the backup was left out. ${outcome.reason}`
        : "lostHistory" in outcome && outcome.lostHistory && describeOutcome(outcome, name),
    ),
  ].filter((sentence) => typeof sentence === "string");
  return sentences.length ? [...new Set(sentences)] : [`“${name}” holds no games.`];
}

import type { Imported, Outcome } from "../../../state/importing.ts";
import { describeKept } from "../../../state/kept-backup.ts";
import { listed } from "../../../rules/words.ts";
import { TROUBLES } from "../NotSaving.tsx";

const counted = (count: number, thing: string) => `${count} ${thing}${count === 1 ? "" : "s"}`;

export function sayOutcome(outcome: Outcome, file: string): string {
  if (outcome.is === "refused") return `“${file}” was not imported. ${outcome.reason}`;
  const title = `“${outcome.save.title}”`;
  if (outcome.is === "clash") return `${title} needs your decision.`;
  if (outcome.is === "unsaved")
    return `${title} was not imported, because ${TROUBLES[outcome.trouble]}. Its own file still opens on its game's play page.`;
  const history = outcome.lostHistory ? " Its undo steps were damaged, and are left out." : "";
  return `${title} is ${outcome.is === "added" ? "imported" : "already here"}.${history}`;
}

/** What a file brought. A backup may hold a thousand games, so those that went well are counted. */
export function sayImported(imported: Imported): string[] {
  const { name, games, unreadable, kept, trouble } = imported;
  if (!imported.isBackup) return games.map((outcome) => sayOutcome(outcome, name));
  const count = (is: Outcome["is"]) => games.filter((outcome) => outcome.is === is).length;
  const deleted = games.filter((outcome) => outcome.is === "added" && outcome.deleted).length;
  const restored = [
    count("added") > deleted && counted(count("added") - deleted, "game"),
    deleted && counted(deleted, "deleted game"),
    unreadable && `${counted(unreadable, "game")} that could not be opened`,
    ...new Set(kept.flatMap((one) => (describeKept(one) ? `your ${describeKept(one)}` : []))),
  ].filter((part) => typeof part === "string");
  const failed = games.find((outcome) => outcome.is === "unsaved")?.trouble ?? trouble;
  const lines = [
    restored.length && `Restored ${listed(restored)}.`,
    count("same") && `Already here: ${counted(count("same"), "game")}.`,
    count("clash") && `Waiting for your decision: ${counted(count("clash"), "game")}.`,
    failed && `Not all of “${name}” was restored, because ${TROUBLES[failed]}. Keep the file.`,
    ...games.map((outcome) =>
      outcome.is === "refused"
        ? `A game in the backup was left out. ${outcome.reason}`
        : "lostHistory" in outcome && outcome.lostHistory && sayOutcome(outcome, name),
    ),
  ].filter((line) => typeof line === "string");
  return lines.length ? [...new Set(lines)] : [`“${name}” holds no games.`];
}

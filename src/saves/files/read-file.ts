import * as v from "valibot";
import { NEWER, unreadable, type Unreadable } from "../format/parse.ts";
import { drafts, texts } from "../format/shapes.ts";
import { LIMITS, pastLimit } from "../limits.ts";
import { FORMAT, VERSION } from "../save.ts";

export const BACKUP_FORMAT = "two-midnights-backup";

const backup = v.object({
  saves: v.array(v.unknown()),
  deleted: v.optional(v.array(v.unknown()), []),
  /** The raw text of what could not be opened when the backup was made. */
  unreadable: v.optional(texts, []),
  /** Practice tables, set-ups and preferences, as their raw text by name. */
  kept: v.optional(drafts, {}),
});

/** What a file holds. Its saves are still to be checked, one by one. */
export type FileContents = v.InferOutput<typeof backup> & { ok: true; isBackup: boolean };

const MISENCODED =
  "Its letters are not in UTF-8, or in UTF-16 with a byte-order mark. Save it again as UTF-8.";

function whyNotJson(text: string): string {
  const isOurs = (some: string) => some.includes(FORMAT) || some.includes(BACKUP_FORMAT);
  if (!isOurs(text) && isOurs(text.slice(0, 400).replaceAll("\0", ""))) return MISENCODED;
  const begunAs = (format: string) => `{"format":"${format}`.startsWith(text);
  if (!isOurs(text) && !begunAs(FORMAT) && !begunAs(BACKUP_FORMAT))
    return "It is not a Two Midnights save. A save is the .json file made by Export or Back up.";
  const outsideStrings = text.replace(/\\./g, "").replace(/"[^"]*("|$)/g, "");
  return outsideStrings.split("{").length > outsideStrings.split("}").length
    ? "It is cut off before its end. Try another copy of the file."
    : "It is damaged: its text was changed and is no longer valid JSON.";
}

/** Reads the text of a file that had this many bytes. */
export function contentsOf(fileText: string, bytes: number): FileContents | Unreadable {
  // trim() also drops any further byte-order marks. A save kept in a notes app may be fenced.
  const text = fileText.trim().replace(/^```\w*|```$/g, "");
  if (!text) return unreadable("It is empty.");
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch {
    return unreadable(whyNotJson(text));
  }
  // A byte that is no letter is read as U+FFFD, which takes three: then the text outgrows its file.
  if (text.includes("\ufffd") && new Blob([fileText]).size > bytes) return unreadable(MISENCODED);
  if (!v.is(v.object({ format: v.literal(BACKUP_FORMAT), version: v.number() }), data))
    return { ok: true, isBackup: false, saves: [data], deleted: [], unreadable: [], kept: {} };
  if (data.version > VERSION) return unreadable(NEWER);
  const parsed = v.safeParse(backup, data, { abortEarly: true });
  return parsed.success
    ? { ok: true, isBackup: true, ...parsed.output }
    : unreadable(`It is damaged: “${v.getDotPath(parsed.issues[0])}” is missing or wrong.`);
}

/** Reads a save or a backup, whatever the file is called. */
export async function readFile(file: Blob): Promise<FileContents | Unreadable> {
  if (file.size > LIMITS.megabytes * 1e6)
    return unreadable(pastLimit(LIMITS.megabytes, "MB in a file"));
  const reader = new FileReader();
  await new Promise((done) => {
    reader.onloadend = done;
    reader.readAsText(file);
  });
  return typeof reader.result === "string"
    ? contentsOf(reader.result, file.size)
    : unreadable("The browser could not read it.");
}

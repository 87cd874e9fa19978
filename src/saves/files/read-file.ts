import * as v from "valibot";
import { unreadable, whyNotVersion, type Unreadable } from "../format/parse.ts";
import { drafts, texts } from "../format/shapes.ts";
import { LIMITS, pastLimit } from "../limits.ts";
import { FORMAT } from "../save.ts";
import { outlineOf } from "./outline.ts";

export const BACKUP_FORMAT = "two-midnights-backup";

const backupShape = v.object({
  saves: v.array(v.unknown()),
  deleted: v.optional(v.array(v.unknown()), []),
  unreadable: v.optional(texts, []),
  kept: v.optional(drafts, {}),
});

/** What a file holds. An item of a list may still be a part of the file: get it with `readItem`. */
export interface FileContents {
  ok: true;
  isBackup: boolean;
  saves: unknown[];
  deleted: unknown[];
  /** The raw text of each game that could not be opened when the backup was made. */
  unreadable: unknown[];
  /** Practice tables, set-ups, pocket sheets and preferences, as their raw text by name. */
  kept: Record<string, string>;
}

const MISENCODED =
  "Its letters are not in UTF-8, or in UTF-16 with a byte-order mark. Save it again as UTF-8.";
const CUT_OFF = "It is cut off before its end. Try another copy of the file.";
const INVALID_JSON = "It is damaged: its text was changed and is no longer valid JSON.";
const NOT_READ = "The browser could not read it.";

function whyNotJson(text: string): string {
  const namesFormat = (part: string) => part.includes(FORMAT) || part.includes(BACKUP_FORMAT);
  if (!namesFormat(text) && namesFormat(text.slice(0, 400).replaceAll("\0", ""))) return MISENCODED;
  const outsideStrings = text.replace(/\\./g, "").replace(/"[^"]*("|$)/g, "");
  const isUnclosed = outsideStrings.split("{").length > outsideStrings.split("}").length;
  // The cut may have taken the format's name with it: a tool that sorts keys puts it late.
  if (isUnclosed && (namesFormat(text) || /^\{\s*("|$)/.test(text))) return CUT_OFF;
  return namesFormat(text)
    ? INVALID_JSON
    : "It is not a Two Midnights save. A save is the .json file made by Export or Back up.";
}

/** An invalid byte is decoded as U+FFFD, which takes three, so the text becomes larger than its file. */
const isMisencoded = (text: string, bytes: number): boolean =>
  text.includes("\ufffd") && new Blob([text]).size > bytes;

/** Reads the text of a file that had this many bytes. */
export function contentsOf(fileText: string, bytes: number): FileContents | Unreadable {
  // trim() also drops any further byte-order marks. A notes app may add a Markdown code fence.
  const text = fileText.trim().replace(/^```\w*|```$/g, "");
  if (!text) return unreadable("It is empty.");
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch {
    return unreadable(whyNotJson(text));
  }
  if (isMisencoded(fileText, bytes)) return unreadable(MISENCODED);
  if (!v.is(v.looseObject({ format: v.literal(BACKUP_FORMAT) }), data))
    return { ok: true, isBackup: false, saves: [data], deleted: [], unreadable: [], kept: {} };
  const wrongVersion = whyNotVersion(data.version);
  if (wrongVersion) return unreadable(wrongVersion);
  const parsed = v.safeParse(backupShape, data, { abortEarly: true });
  return parsed.success
    ? { ok: true, isBackup: true, ...parsed.output }
    : unreadable(`It is damaged: “${v.getDotPath(parsed.issues[0])}” is missing or wrong.`);
}

/** Unlike `Blob.text()`, a FileReader follows a UTF-16 byte-order mark. */
async function readWhole(file: Blob): Promise<FileContents | Unreadable> {
  const reader = new FileReader();
  await new Promise((done) => {
    reader.onloadend = done;
    reader.readAsText(file);
  });
  return typeof reader.result === "string"
    ? contentsOf(reader.result, file.size)
    : unreadable(NOT_READ);
}

/** Leaves the games in the file, to be read one at a time, so that a backup can be any size. */
async function readBackup(file: Blob): Promise<FileContents | Unreadable> {
  const outline = await outlineOf(file);
  if (!outline) return unreadable(CUT_OFF);
  const contents = contentsOf(await outline.json.text(), outline.json.size);
  if (!contents.ok) return contents;
  const itemsIn = (list: unknown[]) =>
    list.map((item) => (typeof item === "string" ? outline.items[Number(item)] : item));
  return {
    ...contents,
    saves: itemsIn(contents.saves),
    deleted: itemsIn(contents.deleted),
    unreadable: itemsIn(contents.unreadable),
  };
}

/** How every backup that the site writes begins, even after an editor has indented it. */
const BACKUP_START = new RegExp(`^\\s*\\{\\s*"format"\\s*:\\s*"${BACKUP_FORMAT}"`);

/** Reads a save or a backup, whatever the file is called. */
export async function readFile(file: Blob): Promise<FileContents | Unreadable> {
  try {
    if (BACKUP_START.test(await file.slice(0, 200).text())) return await readBackup(file);
  } catch {
    return unreadable(NOT_READ);
  }
  return file.size > LIMITS.megabytes * 1e6
    ? unreadable(pastLimit(LIMITS.megabytes, "MB for a file that is not an unaltered backup"))
    : readWhole(file);
}

/** One item of a list in `FileContents`. If it is not valid, `text` is what the file held. */
export async function readItem(
  item: unknown,
): Promise<{ ok: true; data: unknown } | (Unreadable & { text?: string })> {
  if (!(item instanceof Blob)) return { ok: true, data: item };
  const text = await item.text().catch(() => undefined);
  if (text === undefined) return unreadable(NOT_READ);
  if (isMisencoded(text, item.size)) return unreadable(MISENCODED);
  try {
    return { ok: true, data: JSON.parse(text) };
  } catch {
    return { ...unreadable(INVALID_JSON), text };
  }
}

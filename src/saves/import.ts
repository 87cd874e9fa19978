import * as v from "valibot";
import { texts } from "./shapes.ts";
import { VERSION } from "./migrations.ts";
import { NEWER, parseSave, unreadable, type Unreadable } from "./parse.ts";
import { FORMAT, type Kind, type Save } from "./save.ts";

export const BACKUP_FORMAT = "two-midnights-backup";
const LARGEST_MB = 20;

export type Imported<Game = unknown> =
  | {
      ok: true;
      saves: Save<Game>[];
      /** Why each of a backup's other games was left out. */ skipped: string[];
    }
  | Unreadable;

const backup = v.object({
  format: v.literal(BACKUP_FORMAT),
  version: v.number(),
  saves: v.array(v.unknown()),
  unreadable: v.optional(texts),
});

/** A byte-order mark names the encoding. Without one, UTF-16 shows in the first letter's zero byte. */
function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return "utf-16le";
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return "utf-16be";
  return "utf-8";
}

function decode(bytes: Uint8Array, fatal: boolean): string | null {
  try {
    // Streaming lets a file that ends inside a letter be reported as cut off.
    return new TextDecoder(encodingOf(bytes), { fatal }).decode(bytes, { stream: true });
  } catch {
    return null;
  }
}

function whyNotJson(text: string): string {
  if (
    !text.includes(FORMAT) &&
    !text.includes(BACKUP_FORMAT) &&
    !`{"format":"${BACKUP_FORMAT}`.startsWith(text)
  )
    return "It is not a Two Midnights save. A save is the .json file made by Export or Back up.";
  const outsideStrings = text.replace(/\\./g, "").replace(/"[^"]*("|$)/g, "");
  return outsideStrings.split("{").length > outsideStrings.split("}").length
    ? "It is cut off before its end. Try another copy of the file."
    : "It is damaged: its text was changed and is no longer valid JSON.";
}

export function readBytes<Game>(bytes: Uint8Array, kinds: Kind<Game>[]): Imported<Game> {
  const strict = decode(bytes, true);
  // trim() also drops any further byte-order marks. A save kept in a notes app may be fenced.
  const text = (strict ?? decode(bytes, false) ?? "").trim().replace(/^```\w*|```$/g, "");
  if (!text) return unreadable("It is empty.");
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch {
    return unreadable(whyNotJson(text));
  }
  if (strict === null)
    return unreadable(
      "Its letters are not in UTF-8 or UTF-16, and would be garbled. Save it again as UTF-8.",
    );
  if (!v.is(backup, data)) {
    const parsed = parseSave(data, kinds);
    return parsed.ok ? { ok: true, saves: [parsed.save], skipped: [] } : parsed;
  }
  if (data.version > VERSION) return unreadable(NEWER);
  const parsed = data.saves.map((save) => parseSave(save, kinds));
  return {
    ok: true,
    saves: parsed.flatMap((one) => (one.ok ? [one.save] : [])),
    skipped: [
      ...parsed.flatMap((one) => (one.ok ? [] : [one.reason])),
      ...(data.unreadable ?? []).map(() => "It could not be read when the backup was made."),
    ],
  };
}

/** Reads a save or a backup, whatever the file is called. */
export async function readFile<Game>(file: Blob, kinds: Kind<Game>[]): Promise<Imported<Game>> {
  if (file.size > LARGEST_MB * 1e6)
    return unreadable(`It is over ${LARGEST_MB} MB, which is too large to be a save.`);
  const buffer = await file.arrayBuffer().catch(() => null);
  return buffer
    ? readBytes(new Uint8Array(buffer), kinds)
    : unreadable("The browser could not read it.");
}

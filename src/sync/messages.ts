import { concatBytes } from "@noble/ciphers/utils.js";
import * as v from "valibot";
import { flag, text, whole } from "#saves/format/shapes.ts";
import { VERSION as SAVE_VERSION } from "#saves/save.ts";

/** Raise it when messages or the document change their meaning. */
const PROTOCOL = 2;
/** Commits carry pieces of a save, so a new save format is a new wire version too. */
export const WIRE_VERSION = PROTOCOL + SAVE_VERSION;
/** Release 2's changes are still read, so that a room which it filled can be joined. */
const RELEASE_2_WIRE_VERSION = 3;

/**
 * With its header, seal and topic, a part is under 4,096 bytes. Mosquitto 2.0 writes anything
 * longer to a WebSocket in pieces of that size, a tenth of a second apart.
 */
export const PART_BYTES = 3800;
export const MOST_PARTS = 4000;
const NEWLINE = 10;

const count = whole(0, Number.MAX_SAFE_INTEGER);
const partIndex = whole(0, MOST_PARTS - 1);
export const shortName = v.pipe(v.string(), v.regex(/^[\da-z]{1,24}$/));

const messageType = v.variant("type", [
  /** Its body is an `Update`. It has a page number if it is retained. */
  v.object({ type: v.literal("update"), page: v.optional(count) }),
  /** The heartbeat. Its body is the sender's state vector. A `fresh` one asks everyone for theirs. */
  v.object({
    type: v.literal("here"),
    device: shortName,
    seat: v.nullable(shortName),
    head: v.nullable(shortName),
    fresh: flag,
    /** Its head is off the table's branch, and it waits for a person to choose between the two. */
    undecided: v.optional(flag),
    pauses: v.optional(v.object({ open: v.array(shortName), ended: v.array(shortName) })),
  }),
  /**
   * Asks one peer for what the state vector in its body lacks, and for the commits after `base`.
   * With `orCheckpoint`, a peer that does not have those commits sends the whole game.
   */
  v.object({
    type: v.literal("ask"),
    to: shortName,
    base: v.nullable(shortName),
    orCheckpoint: flag,
  }),
  /** Asks one peer for the missing parts of one of its messages. */
  v.object({ type: v.literal("resend"), to: shortName, of: count, parts: v.array(partIndex) }),
  /** The connection's will. */
  v.object({ type: v.literal("gone") }),
  /** Sent only by release 2. Its body is a Yjs update. */
  v.object({ type: v.literal("change") }),
]);
const versioned = v.object({ edition: count });
const header = v.object({
  /** The id of the game that the sender's page plays. Release 2 does not send it. */
  game: v.optional(text),
  from: shortName,
  number: count,
  says: messageType,
  part: partIndex,
  parts: whole(1, MOST_PARTS),
});

export type MessageType = v.InferOutput<typeof messageType>;

export interface Message {
  game?: string;
  from: string;
  /** Rises with each message of one sender. */
  number: number;
  says: MessageType;
  body: Uint8Array;
}

export type Part = Message & { part: number; parts: number };

const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];

/** A message in parts that a relay will take. Each is a line of JSON and then bytes. */
export function encode({ body, ...head }: Message): Uint8Array[] {
  const parts = Math.ceil(body.length / PART_BYTES) || 1;
  return Array.from({ length: parts }, (_, part) =>
    concatBytes(
      encoder.encode(`${JSON.stringify({ edition: WIRE_VERSION, ...head, part, parts })}\n`),
      body.subarray(part * PART_BYTES, (part + 1) * PART_BYTES),
    ),
  );
}

/** Null for what is malformed or of an older version. Its sender learns from our messages to reload. */
export function decode(bytes: Uint8Array): Part | "newer" | null {
  const end = bytes.indexOf(NEWLINE);
  try {
    const head: unknown = JSON.parse(decoder.decode(bytes.subarray(0, Math.max(end, 0))));
    const { edition } = v.parse(versioned, head);
    if (edition > WIRE_VERSION) return "newer";
    const part = { ...v.parse(header, head), body: bytes.subarray(end + 1) };
    const expected = part.says.type === "change" ? RELEASE_2_WIRE_VERSION : WIRE_VERSION;
    return edition === expected ? part : null;
  } catch {
    return null;
  }
}

/** What has changed in the journal from the commit `base` to the commit `id`. */
export interface Segment {
  id: string;
  base: string;
  json: string;
}

/** What an `update` message carries. Commits and checkpoints are JSON, by the commit's id. */
export interface Update {
  yjs: Uint8Array;
  commits: [id: string, json: string][];
  /** A whole snapshot. */
  checkpoint?: [id: string, json: string];
  segment?: Segment;
  /** A snapshot without its journal, which segments give. */
  tip?: [id: string, json: string];
}

const LENGTH_BYTES = 4;

/** The length of the Yjs update, that update, and then a line for each commit or other piece. */
export function encodeUpdate({ yjs, commits, checkpoint, segment, tip }: Update): Uint8Array {
  const length = new Uint8Array(LENGTH_BYTES);
  new DataView(length.buffer).setUint32(0, yjs.length);
  const lines = commits.map(([id, json]) => `commit ${id} ${json}`);
  if (checkpoint) lines.push(`checkpoint ${checkpoint[0]} ${checkpoint[1]}`);
  if (segment) lines.push(`segment ${segment.id}-${segment.base} ${segment.json}`);
  if (tip) lines.push(`tip ${tip[0]} ${tip[1]}`);
  return concatBytes(length, yjs, encoder.encode(lines.join("\n")));
}

/** Throws if the bytes are too short. */
export function decodeUpdate(bytes: Uint8Array): Update {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const end = LENGTH_BYTES + view.getUint32(0);
  const update: Update = { yjs: bytes.subarray(LENGTH_BYTES, end), commits: [] };
  for (const line of decoder.decode(bytes.subarray(end)).split("\n")) {
    const [start = "", type, id = "", base = ""] = /^(\w+) (\w+)(?:-(\w+))? /.exec(line) ?? [];
    const json = line.slice(start.length);
    if (type === "commit") update.commits.push([id, json]);
    if (type === "checkpoint" || type === "tip") update[type] = [id, json];
    if (type === "segment") update.segment = { id, base, json };
  }
  return update;
}

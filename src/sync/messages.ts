import { concatBytes } from "@noble/ciphers/utils.js";
import * as v from "valibot";
import { whole } from "#saves/format/shapes.ts";
import { VERSION as SAVE_VERSION } from "#saves/save.ts";

/** Raise it when messages or the document change their meaning. */
const PROTOCOL = 1;
/** Steps carry pieces of a save, so a new save format makes a new edition too. */
export const WIRE_VERSION = PROTOCOL + SAVE_VERSION;

/**
 * With its header, seal and topic, a part is under 4,096 bytes. Mosquitto 2.0 writes anything
 * longer to a WebSocket in pieces of that size, a tenth of a second apart.
 */
export const PART_BYTES = 3800;
const MOST_PARTS = 4000;
const MOST_UNFINISHED = 500;
const NEWLINE = 10;

const count = whole(0, Number.MAX_SAFE_INTEGER);
export const shortName = v.pipe(v.string(), v.regex(/^[\da-z]{1,24}$/));

const saying = v.variant("type", [
  /** Its body is a Yjs update. */
  v.object({ type: v.literal("change") }),
  /** Its body is the sender's state vector. A `fresh` sender wants to hear from everyone. */
  v.object({ type: v.literal("here"), seat: v.nullable(shortName), fresh: v.boolean() }),
  /** Asks one device for whatever the state vector in its body lacks. */
  v.object({ type: v.literal("ask"), to: shortName }),
  /** Left with the relay, to be said when the connection ends. */
  v.object({ type: v.literal("gone") }),
]);
const edition = v.object({ edition: count });
const header = v.object({
  from: shortName,
  number: count,
  says: saying,
  part: whole(0, MOST_PARTS - 1),
  parts: whole(1, MOST_PARTS),
});

export type MessageType = v.InferOutput<typeof saying>;

export interface Message {
  from: string;
  /** Rises with each message of one sender. */
  number: number;
  says: MessageType;
  body: Uint8Array;
}

type Part = Message & { part: number; parts: number };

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

/** Null for what is malformed or of an older edition, whose sender is told to update by ours. */
export function decode(bytes: Uint8Array): Part | "newer" | null {
  const end = bytes.indexOf(NEWLINE);
  try {
    const head: unknown = JSON.parse(decoder.decode(bytes.subarray(0, Math.max(end, 0))));
    const theirs = v.parse(edition, head).edition;
    if (theirs !== WIRE_VERSION) return theirs > WIRE_VERSION ? "newer" : null;
    return { ...v.parse(header, head), body: bytes.subarray(end + 1) };
  } catch {
    return null;
  }
}

/** Gathers parts, in any order. It returns a message when its last part comes. */
export function assembler(): (part: Part) => Message | null {
  const unfinished = new Map<string, Map<number, Uint8Array>>();
  return ({ part, parts, ...message }) => {
    if (parts === 1) return message;
    const name = `${message.from} ${message.number}`;
    const bodies = (unfinished.get(name) ?? new Map<number, Uint8Array>()).set(part, message.body);
    unfinished.set(name, bodies);
    const [oldest = ""] = unfinished.keys();
    if (unfinished.size > MOST_UNFINISHED) unfinished.delete(oldest);
    if (bodies.size < parts) return null;
    unfinished.delete(name);
    const inOrder = [...bodies].sort(([a], [b]) => a - b).map(([, body]) => body);
    return { ...message, body: concatBytes(...inOrder) };
  };
}

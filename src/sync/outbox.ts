import { bytesToHex } from "@noble/ciphers/utils.js";
import type { Packet } from "./channel.ts";

/** At most this many packets wait for their echo, so that a slow link builds up no long queue. */
const WINDOW = 16;
const USUAL_PACE = { perSecond: 200, burst: 50 };
/** After a loss. No second holds more than 10 packets, the lowest limit that brokers are known to set. */
const CAREFUL_PACE = { perSecond: 7, burst: 2 };
/** A packet with no echo is lost after this long, unless it may be queued behind incoming ones. */
const ECHO_MS = 2000;
const LONGEST_ECHO_MS = 15_000;

/** In the order of sending. A move does not wait for the parts of a checkpoint. */
const PRIORITIES = ["short", "part", "erasure"] as const;
export type Priority = (typeof PRIORITIES)[number];

interface Item {
  packet: Packet;
  priority: Priority;
  sentAt: number;
}

/** The end of a sealed payload is its authentication tag, which no other packet has. */
const keyOf = (topic: string, payload: Uint8Array) => topic + bytesToHex(payload.subarray(-8));

/**
 * Sends packets at a pace that the relay accepts. A relay passes each packet back to its sender,
 * in order, so a packet whose echo is skipped or late was dropped, and that one is sent again.
 */
export function createOutbox(send: (packet: Packet) => void, now: () => number) {
  let queue: Item[] = [];
  /** In the order in which they were sent. */
  const unechoed = new Map<string, Item>();
  let pace = USUAL_PACE;
  let allowance = pace.burst;
  let countedAt = now();
  let receivedAt = 0;

  function requeue(keys: string[]): void {
    queue.unshift(...keys.flatMap((key) => unechoed.get(key) ?? []));
    for (const key of keys) unechoed.delete(key);
  }

  function lost(keys: string[]): void {
    if (!keys.length) return;
    if (pace !== CAREFUL_PACE) allowance = 0;
    pace = CAREFUL_PACE;
    requeue(keys);
  }

  function remove(isUnwanted: (item: Item) => boolean): void {
    queue = queue.filter((item) => !isUnwanted(item));
    for (const [key, item] of unechoed) if (isUnwanted(item)) unechoed.delete(key);
  }

  function takeNext(mayRetain: boolean): Item | undefined {
    for (const priority of PRIORITIES) {
      const at = queue.findIndex(
        (item) => item.priority === priority && (mayRetain || !item.packet.retain),
      );
      if (at >= 0) return queue.splice(at, 1)[0];
    }
  }

  const isOverdue = ({ sentAt }: Item) =>
    now() - Math.max(sentAt, receivedAt) >= ECHO_MS || now() - sentAt >= LONGEST_ECHO_MS;

  return {
    /** A retained packet replaces an earlier one for its topic, as it will at the relay. */
    add(packets: Packet[], priority: Priority = packets.length > 1 ? "part" : "short") {
      const topics = new Set(packets.flatMap(({ topic, retain }) => (retain ? [topic] : [])));
      if (topics.size) remove(({ packet }) => topics.has(packet.topic));
      for (const packet of packets) queue.push({ packet, priority, sentAt: 0 });
    },

    /** Sends what the pace allows now. */
    send(mayRetain: boolean) {
      lost([...unechoed].flatMap(([key, item]) => (isOverdue(item) ? [key] : [])));
      const earned = (Math.max(0, now() - countedAt) / 1000) * pace.perSecond;
      allowance = Math.min(pace.burst, allowance + earned);
      countedAt = now();
      while (allowance >= 1 && unechoed.size < WINDOW) {
        const item = takeNext(mayRetain);
        if (!item) return;
        allowance--;
        unechoed.set(keyOf(item.packet.topic, item.packet.payload), { ...item, sentAt: now() });
        send(item.packet);
      }
    },

    /** Sends every short packet at once, for a page that may be about to close. */
    sendNow() {
      for (const { packet, priority } of queue) if (priority === "short") send(packet);
    },

    /** To be called with every packet from the relay. */
    received(topic: string, payload: Uint8Array) {
      receivedAt = now();
      const key = keyOf(topic, payload);
      if (!unechoed.has(key)) return;
      const keys = [...unechoed.keys()];
      // Another device may erase the same topic, so an erasure's echo says nothing about the order.
      if (payload.length) lost(keys.slice(0, keys.indexOf(key)));
      unechoed.delete(key);
    },

    /** Retained packets wait for the next connection, so a long upload goes on where it stopped. */
    disconnected() {
      remove(({ packet, priority }) => !packet.retain || priority === "erasure");
      requeue([...unechoed.keys()]);
      // A connection that dies loses packets whatever the pace.
      pace = USUAL_PACE;
    },

    /** Whether any such packet has still to be sent or echoed. */
    has: (isMeant: (packet: Packet, priority: Priority) => boolean) =>
      [...queue, ...unechoed.values()].some(({ packet, priority }) => isMeant(packet, priority)),
  };
}

export type Outbox = ReturnType<typeof createOutbox>;

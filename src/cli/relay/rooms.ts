import type { Limits } from "./limits.ts";

/** What a retained message costs in memory besides its bytes. */
const TOPIC_COST = 1024;

interface Room {
  members: Set<object>;
  retained: Map<string, Buffer>;
  bytes: number;
  /** A message could not be retained, so whoever joins may find an old game. */
  hasOverflowed: boolean;
}

const costOf = (payload?: Buffer) => (payload?.length ? payload.length + TOPIC_COST : 0);

/**
 * Who is in which room, and what each room retains. To make space, the room that has stood empty
 * longest is forgotten: its devices refill it when they come back.
 */
export function roomLedger(limits: Limits) {
  const rooms = new Map<string, Room>();
  const roomOf = new WeakMap<object, string>();
  let bytes = 0;

  function clearOne(): boolean {
    for (const [name, room] of rooms) {
      if (room.members.size) continue;
      bytes -= room.bytes;
      return rooms.delete(name);
    }
    return false;
  }

  /** A connection belongs to the first room that it names, and to no other. */
  function enter(client: object, name: string): boolean {
    if (roomOf.has(client)) return roomOf.get(client) === name;
    if (!rooms.has(name) && rooms.size >= limits.rooms && !clearOne()) return false;
    const room = rooms.get(name) ?? {
      members: new Set(),
      retained: new Map(),
      bytes: 0,
      hasOverflowed: false,
    };
    if (room.members.size >= limits.connectionsInRoom) return false;
    rooms.set(name, room);
    room.members.add(client);
    roomOf.set(client, name);
    return true;
  }

  function leave(client: object): void {
    const name = roomOf.get(client) ?? "";
    const room = rooms.get(name);
    if (!room?.members.delete(client) || room.members.size) return;
    rooms.delete(name);
    if (room.retained.size) rooms.set(name, room);
  }

  function makeSpace(room: Room, growth: number): boolean {
    if (room.bytes + growth > limits.retainedInRoom) return false;
    while (bytes + growth > limits.retainedInAll) if (!clearOne()) return false;
    return true;
  }

  /** An empty payload erases the topic's message. Returns false if there is no space. */
  function retain(name: string, topic: string, payload: Buffer): boolean {
    const room = rooms.get(name);
    if (!room?.members.size) return false;
    const growth = costOf(payload) - costOf(room.retained.get(topic));
    if (!makeSpace(room, growth)) {
      room.hasOverflowed = true;
      return false;
    }
    // The payload is a view of a larger read, all of which it would keep alive.
    if (payload.length) room.retained.set(topic, Buffer.from(Uint8Array.from(payload).buffer));
    else room.retained.delete(topic);
    room.bytes += growth;
    bytes += growth;
    return true;
  }

  return {
    enter,
    leave,
    retain,
    find: (name: string) => rooms.get(name),
    isIn: (client: object, name: string) => roomOf.get(client) === name,
  };
}

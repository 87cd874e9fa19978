import type { Limits } from "./limits.ts";

/** What a retained message costs in memory besides its bytes. */
const TOPIC_COST = 1024;

interface Room {
  members: Set<object>;
  /** The cost of each retained message, by topic. */
  kept: Map<string, number>;
  bytes: number;
}

/**
 * Who is in which room, and what each room retains. To make space, the room that has stood empty
 * longest is forgotten: its devices refill it when they come back.
 */
export function roomLedger(limits: Limits, forget: (topic: string) => void) {
  const rooms = new Map<string, Room>();
  const roomOf = new WeakMap<object, string>();
  let bytes = 0;

  function clearOne(): boolean {
    for (const [name, room] of rooms) {
      if (room.members.size) continue;
      for (const topic of room.kept.keys()) forget(topic);
      bytes -= room.bytes;
      return rooms.delete(name);
    }
    return false;
  }

  /** A connection belongs to the first room that it names, and to no other. */
  function enter(client: object, name: string): boolean {
    if (roomOf.has(client)) return roomOf.get(client) === name;
    if (!rooms.has(name) && rooms.size >= limits.rooms && !clearOne()) return false;
    const room = rooms.get(name) ?? { members: new Set(), kept: new Map(), bytes: 0 };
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
    if (room.kept.size) rooms.set(name, room);
  }

  function keep(name: string, topic: string, size: number): boolean {
    const room = rooms.get(name);
    if (!room?.members.size) return false;
    const growth = size + TOPIC_COST - (room.kept.get(topic) ?? 0);
    if (room.bytes + growth > limits.keptInRoom) return false;
    while (bytes + growth > limits.keptInAll) if (!clearOne()) return false;
    room.kept.set(topic, size + TOPIC_COST);
    room.bytes += growth;
    bytes += growth;
    return true;
  }

  return {
    enter,
    leave,
    keep,
    isIn: (client: object, name: string) => roomOf.get(client) === name,
  };
}

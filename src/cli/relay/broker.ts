import { Aedes, type Client, type PublishPacket } from "aedes";
import { isRetained, roomFilter, roomFullTopic, roomOf } from "../../sync/topics.ts";
import type { Limits } from "./limits.ts";
import { roomLedger } from "./rooms.ts";

const GREETING_MS = 10_000;
const LONGEST_SILENCE_S = 120;

const ignore = () => undefined;
const packetOf = (topic: string, payload: Buffer = Buffer.alloc(0)): PublishPacket => ({
  cmd: "publish",
  topic,
  payload,
  retain: payload.length > 0,
  qos: 0,
  dup: false,
});

/**
 * An MQTT broker, all in memory, that serves each connection one of our rooms and nothing else.
 * The ledger holds the retained messages, because aedes would send them to a new subscriber one by
 * one among live messages. A device takes the echo of its greeting to mean that it has them all.
 */
export async function roomBroker(limits: Limits): Promise<Aedes> {
  const rooms = roomLedger(limits);

  /** A client that has gone still publishes once, through its will. */
  const admits = (client: Client, room: string) =>
    client.closed ? rooms.isIn(client, room) : rooms.enter(client, room);

  function mayPublish(client: Client | null, packet: PublishPacket): boolean {
    const room = roomOf(packet.topic);
    if (!client || !room || packet.topic === roomFilter(room) || !admits(client, room))
      return false;
    if (!packet.retain) return true;
    if (!isRetained(packet.topic)) return false;
    // In a full room the message is still passed on, so those who are connected can play on.
    if (!rooms.retain(room, packet.topic, packet.payload as Buffer))
      broker.publish(packetOf(roomFullTopic(room)), ignore);
    packet.retain = false;
    return true;
  }

  const broker: Aedes = await Aedes.createBroker({
    connectTimeout: GREETING_MS,
    keepaliveLimit: LONGEST_SILENCE_S,
    // A session that outlived its connection would be memory that no limit counts.
    preConnect: (_, { clean, will }, done) =>
      clean && !will?.qos ? done(null, true) : done(new Error("No sessions are stored."), false),
    // One packet a turn: aedes drops a message if a later one overtakes it.
    authorizePublish: (client, packet, done) =>
      void setImmediate(() => done(mayPublish(client, packet) ? null : new Error("Refused."))),
    authorizeSubscribe(client, subscription, done) {
      const room = roomOf(subscription.topic);
      const allowed = room && subscription.topic === roomFilter(room) && admits(client, room);
      done(null, allowed ? subscription : null);
    },
  });

  broker.on("subscribe", (subscriptions, client) => {
    const name = subscriptions
      .map(({ topic }) => roomOf(topic) ?? "")
      .find((room) => rooms.isIn(client, room));
    const room = name && rooms.find(name);
    if (!room) return;
    for (const [topic, payload] of room.retained) client.publish(packetOf(topic, payload), ignore);
    if (room.hasOverflowed) client.publish(packetOf(roomFullTopic(name)), ignore);
  });
  broker.on("clientDisconnect", rooms.leave);
  return broker;
}

import { Aedes, type Client, type PublishPacket } from "aedes";
import { isRetained, roomFilter, roomOf } from "../../sync/topics.ts";
import type { Limits } from "./limits.ts";
import { roomLedger } from "./rooms.ts";

const GREETING_MS = 10_000;
const LONGEST_SILENCE_S = 120;

/** An MQTT broker, all in memory, that serves each connection one of our rooms and nothing else. */
export async function roomBroker(limits: Limits): Promise<Aedes> {
  const rooms = roomLedger(limits, (topic) =>
    broker.publish(
      { cmd: "publish", topic, payload: "", retain: true, qos: 0, dup: false },
      () => undefined,
    ),
  );

  /** A client that has gone still speaks once, through its will. */
  const admits = (client: Client, room: string) =>
    client.closed ? rooms.isIn(client, room) : rooms.enter(client, room);

  function mayPublish(client: Client | null, packet: PublishPacket): boolean {
    const room = roomOf(packet.topic);
    if (!client || !room || packet.topic === roomFilter(room) || !admits(client, room))
      return false;
    if (!packet.retain) return true;
    if (!isRetained(packet.topic) || !rooms.keep(room, packet.topic, packet.payload.length))
      return false;
    // The payload is a view of a larger read, all of which it would keep alive.
    packet.payload = Buffer.from(Uint8Array.from(packet.payload as Buffer).buffer);
    return true;
  }

  const broker: Aedes = await Aedes.createBroker({
    connectTimeout: GREETING_MS,
    keepaliveLimit: LONGEST_SILENCE_S,
    // A session that outlived its connection would be memory that no limit counts.
    preConnect: (_, { clean, will }, done) =>
      clean && !will?.qos ? done(null, true) : done(new Error("No sessions are kept."), false),
    // One packet a turn: aedes drops a retained message if a later one overtakes it while it is stored.
    authorizePublish: (client, packet, done) =>
      void setImmediate(done, mayPublish(client, packet) ? null : new Error("Refused.")),
    authorizeSubscribe(client, subscription, done) {
      const room = roomOf(subscription.topic);
      const allowed = room && subscription.topic === roomFilter(room) && admits(client, room);
      done(null, allowed ? subscription : null);
    },
  });
  broker.on("clientDisconnect", rooms.leave);
  return broker;
}

import { Duplex } from "node:stream";
import type { WebSocket } from "ws";
import { packetGate } from "./gate.ts";
import { allowance, type Limits } from "./limits.ts";

/** What a waiting frame costs in memory besides its bytes. */
const FRAME_COST = 512;

/** Counts what each connection makes the relay hold, and drops the greediest past the limit. */
export function transit(limit: number) {
  const held = new Map<WebSocket, number>();
  let total = 0;

  function release(client: WebSocket): void {
    total -= held.get(client) ?? 0;
    held.delete(client);
  }

  function hold(client: WebSocket, bytes: number): void {
    release(client);
    if (client.readyState !== client.OPEN) return;
    held.set(client, bytes);
    total += bytes;
    while (total > limit) {
      const [greediest] = [...held].reduce((a, b) => (b[1] > a[1] ? b : a));
      release(greediest);
      greediest.terminate();
    }
  }

  return { hold, release };
}

/**
 * A WebSocket as the stream that the broker wants, within the limits. It never asks the broker to
 * wait, since one slow reader would then hold up every room.
 */
export function guarded(
  client: WebSocket,
  socket: Duplex,
  limits: Limits,
  memory: ReturnType<typeof transit>,
): Duplex {
  const mayReceive = allowance(limits.bytesASecond, limits.burstSeconds);
  const mayBegin = allowance(limits.packetsASecond, limits.burstSeconds);
  const gate = packetGate(limits.message, () => mayBegin(1));
  const refuse = () => client.terminate();
  let unframed = 0;
  let unsent = 0;
  const count = () => memory.hold(client, unframed + gate.unfinished + unsent);

  const stream = new Duplex({
    writableHighWaterMark: Number.MAX_SAFE_INTEGER,
    read() {},
    writev(chunks, done) {
      const frame = Buffer.concat(chunks.map(({ chunk }) => chunk as Buffer));
      const cost = frame.length + FRAME_COST;
      unsent += cost;
      client.send(frame, () => {
        unsent -= cost;
        count();
      });
      count();
      done();
    },
    destroy(error, done) {
      refuse();
      done(error);
    },
  });

  socket.prependListener("data", ({ length }: Buffer) => {
    unframed += length;
    if (mayReceive(length)) count();
    else refuse();
  });
  client.on("message", (chunk: Buffer) => {
    if (client.readyState !== client.OPEN) return;
    if (!gate.admits(chunk)) return refuse();
    unframed = 0;
    count();
    stream.push(chunk);
  });
  // MQTT has a ping of its own, and browsers send no other.
  client.on("ping", refuse).on("error", refuse);
  client.on("close", () => {
    memory.release(client);
    stream.destroy();
  });
  return stream;
}

import mqtt from "mqtt";
import type { Packet } from "./channel.ts";
import { roomFilter } from "./topics.ts";

/** A hidden tab's timers may run only once a minute. The heartbeat finds a dead connection sooner. */
const KEEPALIVE_S = 90;
const RETRY_MS = 1500;
const CONNECT_MS = 8000;

/**
 * Why there is no connection: the relay cannot be reached, turned the connection away, or accepted
 * it and would not let it into the room.
 */
export type Failure = "down" | "private" | "no place";

export interface Listener {
  /** The room is subscribed to. It is called again after every break. */
  connected(): void;
  disconnected(why: Failure): void;
  receive(topic: string, payload: Uint8Array): void;
}

/** mqtt.js sends any bytes, though its types ask for Node's. */
const asBuffer = (bytes: Uint8Array) => bytes as Buffer;

/** The relay's own answers have numbers. A failure of the network has a name, or no code at all. */
const isRelaysAnswer = (error: Error) => "code" in error && typeof error.code === "number";

const OPTIONS = {
  keepalive: KEEPALIVE_S,
  connectTimeout: CONNECT_MS,
  resubscribe: false,
  queueQoSZero: false,
  // Its other timers run in a blob worker, which the page's policy refuses.
  timerVariant: "native",
} as const;

/** Connects once and leaves again. Resolves to what went wrong, or to null. */
export function tryRelay(address: string): Promise<Failure | null> {
  const client = mqtt.connect(address, { ...OPTIONS, reconnectPeriod: 0 });
  return new Promise<Failure | null>((resolve) => {
    client.on("connect", () => resolve(null));
    client.on("error", (error) => resolve(isRelaysAnswer(error) ? "private" : "down"));
    client.on("close", () => resolve("down"));
  }).finally(() => client.end(true));
}

/** Stays in one room of an MQTT relay, and reconnects for as long as it takes. */
export function relayClient(
  address: string,
  room: string,
  clientId: string,
  will: Packet,
  listener: Listener,
) {
  let client = open();

  function open() {
    let failure: Failure = "down";
    const opened = mqtt.connect(address, {
      ...OPTIONS,
      clientId,
      will: { topic: will.topic, payload: asBuffer(will.payload) },
      reconnectPeriod: RETRY_MS,
      reconnectOnConnackError: true,
    });
    opened.on("connect", () =>
      opened.subscribe(roomFilter(room), (error, _, answer) => {
        if (opened.disconnecting) return;
        if (!error) return listener.connected();
        // A socket that drops also gives an error, but no answer.
        if (answer) failure = "no place";
        opened.stream.destroy();
      }),
    );
    opened.on("error", (error) => isRelaysAnswer(error) && (failure = "private"));
    opened.on("close", () => {
      if (!opened.disconnecting) listener.disconnected(failure);
      failure = "down";
    });
    opened.on("message", (topic, payload) => {
      if (!opened.disconnecting) listener.receive(topic, new Uint8Array(payload));
    });
    return opened;
  }

  function send({ topic, payload, retain }: Packet): void {
    client.publish(topic, asBuffer(payload), { retain });
    // mqtt.js would hold the packet until a later microtask, which comes after this device has drawn the move.
    client.stream.uncork();
  }

  return {
    send,
    /** Drops a connection that may be dead without knowing it, and makes another. */
    restart() {
      client.end(true);
      client = open();
    },
    /** A clean end delivers what has been sent, but cancels the will, which is therefore sent by hand. */
    close() {
      if (client.connected) send(will);
      client.end(!client.connected);
    },
  };
}

import mqtt from "mqtt";
import type { Packet } from "./channel.ts";
import { roomFilter } from "./topics.ts";

const KEEPALIVE_S = 20;
const RETRY_MS = 1500;
const CONNECT_MS = 8000;

export interface Listener {
  /** The room can now be heard and spoken to. It comes again after every break. */
  connected(): void;
  /** `refused` if the relay answered, and said no. */
  disconnected(refused: boolean): void;
  receive(topic: string, payload: Uint8Array): void;
}

export interface RelayClient {
  send(packet: Packet): void;
  /** Drops a connection that may be dead without knowing it, and makes another. */
  restart(): void;
  close(): void;
}

/** mqtt.js sends any bytes, though its types ask for Node's. */
const asBuffer = (bytes: Uint8Array) => bytes as Buffer;

/** Stays in one room of an MQTT relay, coming back for as long as it takes. */
export function relayClient(
  address: string,
  room: string,
  clientId: string,
  will: Packet,
  listener: Listener,
): RelayClient {
  let client = open();

  function open() {
    let refused = false;
    const opened = mqtt.connect(address, {
      clientId,
      will: { topic: will.topic, payload: asBuffer(will.payload) },
      keepalive: KEEPALIVE_S,
      connectTimeout: CONNECT_MS,
      reconnectPeriod: RETRY_MS,
      reconnectOnConnackError: true,
      resubscribe: false,
      queueQoSZero: false,
      // Its other timers run in a blob worker, which the page's policy refuses.
      timerVariant: "native",
    });
    opened.on("connect", () =>
      opened.subscribe(roomFilter(room), (error) => {
        refused = !!error;
        if (error) opened.stream.destroy();
        else listener.connected();
      }),
    );
    // The relay's own answers have numbers; a failure of the network has a name, or nothing.
    opened.on("error", (error) => (refused = "code" in error && typeof error.code === "number"));
    opened.on("close", () => opened.disconnecting || listener.disconnected(refused));
    opened.on("message", (topic, payload) => listener.receive(topic, new Uint8Array(payload)));
    return opened;
  }

  return {
    send: ({ topic, payload, retain }) => void client.publish(topic, asBuffer(payload), { retain }),
    restart() {
      client.end(true);
      listener.disconnected(false);
      client = open();
    },
    // Ending it abruptly makes the relay publish the will.
    close: () => void client.end(true),
  };
}

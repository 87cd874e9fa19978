import { createDevice, type DeviceOptions } from "./device.ts";
import { randomHex } from "./invitation.ts";
import { TICK_MS } from "./peer.ts";
import { relayClient } from "./relay-client.ts";
import { isRetained } from "./topics.ts";

/** A relay that takes our greeting and has not passed it on by now is not going to. */
const ECHO_MS = 6000;

export type ConnectionState = "connecting" | "connected" | "down" | "refused";

type Options<Game, Move> = Omit<DeviceOptions<Game, Move>, "now" | "send" | "onEcho"> & {
  address: string;
  /** Anything about the table may have changed. */
  onNews(): void;
};

/** A device with a socket and a clock. Throws if what it had stored is damaged. */
export function connect<Game, Move extends { type: string }>(options: Options<Game, Move>) {
  const { address, invitation, below, onNews } = options;
  let reach: ConnectionState = "connecting";
  let echoDue = Infinity;
  let tickDue = 0;

  const device = createDevice({
    ...options,
    now: Date.now,
    send: (packet) => client.send(packet),
    onEcho: () => ([reach, echoDue] = ["connected", Infinity]),
  });

  function tick(): void {
    tickDue = Date.now() + 2 * TICK_MS;
    if (Date.now() > echoDue) reach = "refused";
    device.tick();
    onNews();
  }

  const client = relayClient(address, invitation.room, randomHex(11, below), device.will, {
    connected() {
      echoDue = Date.now() + ECHO_MS;
      device.connected();
    },
    disconnected(refused) {
      [reach, echoDue] = [refused ? "refused" : "down", Infinity];
      device.disconnected();
      onNews();
    },
    receive(topic, payload) {
      device.receive(topic, payload);
      // A hidden tab's timers all but stop, while its messages keep coming.
      if (Date.now() > tickDue) tick();
      else if (!isRetained(topic)) onNews();
    },
  });
  const timer = setInterval(tick, TICK_MS);

  return {
    device,
    reach: () => reach,
    restart: client.restart,
    close() {
      clearInterval(timer);
      device.tick();
      device.disconnected();
      client.close();
    },
  };
}

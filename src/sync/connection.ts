import { createDevice, type DeviceOptions } from "./device.ts";
import { randomHex } from "./invitation.ts";
import { TICK_MS } from "./peer.ts";
import { relayClient, type Failure } from "./relay-client.ts";

/** A relay passes every packet back. One that has sent nothing for this long after a packet is not going to. */
const SILENCE_MS = 6000;

/** "mute" is a relay that lets this device into the room, and passes none of its messages on. */
export type ConnectionState = "connecting" | "connected" | "mute" | Failure;

type Options<Game, Move> = Omit<DeviceOptions<Game, Move>, "now" | "send"> & {
  address: string;
  /** Anything about the table may have changed. */
  onChange(): void;
};

/** A device with a socket and a clock. Throws if what it had stored is damaged. */
export function connect<Game, Move extends { type: string }>(options: Options<Game, Move>) {
  const { address, invitation, randomBelow, onChange } = options;
  let state: ConnectionState = "connecting";
  /** When the first packet was sent that nothing has been received after. */
  let waitingSince: number | null = null;
  let lastTick = Date.now();

  const device = createDevice({
    ...options,
    now: Date.now,
    send(packet) {
      waitingSince ??= Date.now();
      client.send(packet);
    },
  });

  function disconnected(why: ConnectionState): void {
    [state, waitingSince] = [why, null];
    device.disconnected();
    onChange();
  }

  function restart(why: ConnectionState): void {
    client.restart();
    disconnected(why);
  }

  function tick(): void {
    // A page that was frozen or busy has not yet read what came meanwhile.
    if (waitingSince && Date.now() - lastTick > SILENCE_MS / 2) waitingSince = Date.now();
    lastTick = Date.now();
    if (waitingSince && Date.now() - waitingSince > SILENCE_MS) {
      if (device.isListening()) return restart("down");
      return restart("mute");
    }
    device.tick();
    onChange();
  }

  const client = relayClient(address, invitation.room, randomHex(11, randomBelow), device.will, {
    connected() {
      if (state !== "mute") state = "connecting";
      device.connected();
      onChange();
    },
    disconnected,
    receive(topic, payload) {
      waitingSince = null;
      device.receive(topic, payload);
      if (device.isListening()) state = "connected";
      // A hidden tab's timers all but stop, while its messages keep coming.
      if (Date.now() - lastTick > 2 * TICK_MS) tick();
      else if (device.isListening()) onChange();
    },
  });
  const timer = setInterval(tick, TICK_MS);

  return {
    device,
    state: () => state,
    restart: () => restart(state === "connected" ? "connecting" : state),
    close() {
      clearInterval(timer);
      device.flush();
      device.disconnected();
      client.close();
    },
  };
}

import { makeMove } from "#saves/journal/undo.ts";
import { createDevice } from "#sync/device.ts";
import { newInvitation } from "#sync/invitation.ts";
import { TICK_MS } from "#sync/peer.ts";
import { HEARTBEAT_MS } from "#sync/presence.ts";

/**
 * A relay and its devices in memory, on a clock of their own. Nothing is delivered until the test
 * says so. While `stormy`, packets are delayed, repeated, dropped and reordered.
 */
export function network(kind, random, isChorus) {
  const invitation = newInvitation("", random.below);
  const net = { invitation, phones: [], kept: new Map(), carried: [], stormy: false, time: 0 };
  let flying = [];

  function post(deliver) {
    if (!net.stormy) return flying.push({ deliver, wait: 0 });
    if (random.flip(12)) return;
    for (let copies = random.flip(12) ? 2 : 1; copies; copies--)
      flying.push({ deliver, wait: random.flip(3) ? random.below(5) : 0 });
  }
  const hand = (phone, { topic, payload }) =>
    post(() => phone.online && phone.device.receive(topic, payload));

  net.publish = (packet) => {
    net.carried.push(packet);
    if (packet.retain) net.kept.set(packet.topic, packet);
    for (const phone of net.phones) if (phone.online) hand(phone, packet);
  };

  /** One round of deliveries. */
  net.deliver = () => {
    const due = flying.filter((packet) => packet.wait-- <= 0);
    flying = flying.filter(({ wait }) => wait >= 0);
    for (const { deliver } of net.stormy ? random.shuffled(due) : due) deliver();
  };
  net.drain = () => {
    while (flying.length) net.deliver();
  };
  net.pass = (ms) => {
    net.time += ms;
    for (const { device } of net.phones) device.tick();
  };
  /** Lets the weather clear, and everyone who is connected hear from everyone. */
  net.settle = () => {
    net.stormy = false;
    net.drain();
    net.pass(HEARTBEAT_MS);
    for (let quiet = false; !quiet;) {
      net.drain();
      net.pass(TICK_MS);
      quiet = !flying.length;
    }
  };

  net.join = (name = `phone${net.phones.length}`, options = {}) => {
    const open = (more) =>
      createDevice({
        kind,
        isChorus,
        invitation,
        name,
        below: random.below,
        now: () => net.time,
        send: (packet) => post(() => net.publish(packet)),
        onCrossed: (words) => phone.crossed.push(words),
        ...options,
        ...more,
      });
    const phone = {
      online: false,
      crossed: [],
      device: open(),
      save: () => phone.device.read(),
      does: (...deeds) => deeds.forEach((deed) => phone.device.edit(deed)),
      play: (move, extras) =>
        phone.device.edit((save) => makeMove(kind, save, move, extras).save, move),
      connect() {
        phone.online = true;
        for (const packet of net.kept.values()) hand(phone, packet);
        phone.device.connected();
      },
      cutOff() {
        phone.online = false;
        phone.device.disconnected();
      },
      reload() {
        phone.device = open({ save: phone.save(), stored: phone.device.stored() });
        phone.connect();
      },
    };
    net.phones.push(phone);
    phone.connect();
    return phone;
  };

  return net;
}

/** What must be the same on every device. */
export function sharedPart({ title, game, journal, undo, redo }) {
  return JSON.stringify({ title, game, journal, undo, redo });
}

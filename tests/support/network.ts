import { expect } from "vitest";
import { seatingConfig } from "#islands/midnight-and-sea/play/seating-config.ts";
import { itemsOf } from "#rules/midnight-and-sea/lists.ts";
import { midnightAndSea } from "#state/midnight-and-sea/definition.ts";
import { sixHours } from "#state/six-hours/definition.ts";
import { makeMove } from "#saves/journal/undo.ts";
import { parseStored } from "#saves/format/parse.ts";
import { stableJson } from "#saves/save.ts";
import { commitOf } from "#sync/commit-graph.ts";
import { createDevice } from "#sync/device.ts";
import { newInvitation } from "#sync/invitation.ts";
import { TICK_MS } from "#sync/peer.ts";
import { HEARTBEAT_MS } from "#sync/presence.ts";
import { chance } from "./chance.ts";
import { does, newVoyage } from "./story.ts";

/** How long one round of deliveries takes. */
const ROUND_MS = 20;

/**
 * A relay and its devices in memory, on a clock of their own. Nothing is delivered until the test
 * says so. Each connection delivers in order, as TCP does. While `stormy`, packets are delayed,
 * repeated and dropped. With `perSecond`, the relay drops what a device sends over that rate.
 *
 * A device whose branch has parted saves it in `copies` and follows the table, unless it `asks`.
 */
export function network(definition, random, { decisionOf, asks = false, invitation } = {}) {
  invitation ??= newInvitation("", random.below);
  const net = {
    invitation,
    phones: [],
    retained: new Map(),
    carried: [],
    /** Every commit that any device has made, by its id, with the game before and after it. */
    commits: new Map(),
    stormy: false,
    perSecond: Infinity,
    time: 1e12,
  };

  function post(link, packet) {
    if (net.stormy && random.flip(20)) return;
    const wait = net.stormy && random.flip(4) ? random.below(5) : 0;
    for (let copies = net.stormy && random.flip(20) ? 2 : 1; copies; copies--)
      link.push({ packet, wait });
  }

  function takeDue(link) {
    const held = link.findIndex(({ wait }) => wait > 0);
    if (held >= 0) link[held].wait--;
    return link.splice(0, held < 0 ? link.length : held).map(({ packet }) => packet);
  }

  function recordCommits({ head, snapshotOf }) {
    for (
      let node = head();
      node?.parent?.isAvailable && !net.commits.has(node.id);
      node = node.parent
    ) {
      const { id, parent } = node;
      const [before, after] = [parent, node].map((one) => snapshotOf(one)?.game);
      if (node.json)
        net.commits.set(id, { id, time: net.time, commit: commitOf(node), before, after });
    }
  }

  net.publish = (packet) => {
    net.carried.push(packet);
    if (packet.retain && packet.payload.length) net.retained.set(packet.topic, packet);
    else if (packet.retain) net.retained.delete(packet.topic);
    for (const phone of net.phones) if (phone.online) post(phone.down, packet);
  };

  /** One round: the relay reads from every device, and then every device reads from the relay. */
  net.deliver = () => {
    net.time += ROUND_MS;
    for (const phone of net.stormy ? random.shuffled(net.phones) : net.phones)
      for (const packet of phone.stalled ? [] : takeDue(phone.up)) {
        phone.sentAt = phone.sentAt.filter((at) => net.time - at < 1000);
        if (phone.sentAt.push(net.time) <= net.perSecond) net.publish(packet);
      }
    for (const phone of net.phones) {
      for (const { topic, payload } of phone.stalled ? [] : takeDue(phone.down)) {
        phone.device.receive(topic, payload);
        recordCommits(phone.device);
      }
      if (phone.device.fork() && (!asks || phone.device.fork().isDecided)) phone.followOther();
    }
  };

  const isBusy = () =>
    net.phones.some(({ up, down, stalled }) => !stalled && up.length + down.length);
  net.drain = () => {
    while (isBusy()) net.deliver();
  };
  /** Lets time pass, with a tick and all deliveries in every quarter of a second. */
  net.run = (ms) => {
    for (const end = net.time + ms; net.time < end; net.drain()) net.pass(TICK_MS);
  };
  /** Lets time pass, with one tick and no delivery. */
  net.pass = (ms) => {
    net.time += ms;
    for (const { device } of net.phones) {
      device.tick();
      recordCommits(device);
    }
  };
  /** Ends the storm, and lets everyone who is connected hear from everyone. */
  net.settle = () => {
    net.stormy = false;
    const isSettled = ({ online, stalled, device }) =>
      !online || stalled || (device.isCaughtUp() && (device.isPublished() || device.fork()));
    net.run(HEARTBEAT_MS + 2000);
    for (let waits = 0; !net.phones.every(isSettled); waits++) {
      if (waits > 60) throw new Error("The devices do not settle.");
      net.run(HEARTBEAT_MS / 2);
    }
  };
  /** The relay restarts empty, and every connection breaks. */
  net.restartRelay = () => {
    for (const phone of net.phones) phone.cutOff();
    net.retained.clear();
  };
  net.retainedBytes = () =>
    [...net.retained.values()].reduce((bytes, { payload }) => bytes + payload.length, 0);

  net.join = (name = `phone${net.phones.length}`, options = {}) => {
    const open = (more) =>
      createDevice({
        definition,
        decisionOf,
        asks,
        invitation,
        name,
        randomBelow: random.below,
        now: () => net.time,
        send: (packet) => phone.online && post(phone.up, packet),
        ...options,
        ...more,
      });
    const phone = {
      online: false,
      /** Its connection delivers nothing, and it does not know. */
      stalled: false,
      up: [],
      down: [],
      sentAt: [],
      copies: [],
      copiedHeads: [],
      device: open(),
      save: () => phone.device.read(),
      notices: () => phone.device.notices(),
      does(...deeds) {
        for (const deed of deeds) phone.device.edit(deed);
        recordCommits(phone.device);
      },
      play(move, extras) {
        phone.device.edit((save) => makeMove(definition, save, move, extras).save, move);
        recordCommits(phone.device);
      },
      followOther() {
        phone.copies.push(phone.save());
        phone.copiedHeads.push(phone.device.head());
        phone.device.leaveBranch(phone.save(), `copy${phone.copies.length}`);
      },
      followOwn() {
        phone.copies.push(phone.device.saveAt(phone.device.fork().other));
        phone.copiedHeads.push(phone.device.fork().other);
        phone.device.chooseOwnBranch();
      },
      connect() {
        phone.online = true;
        for (const packet of net.retained.values()) post(phone.down, packet);
        phone.device.connected();
      },
      cutOff() {
        Object.assign(phone, { online: false, stalled: false, up: [], down: [] });
        phone.device.disconnected();
      },
      /** Opens what the page would have stored, by way of its text. */
      reload({ connect = true, edit = (save) => save } = {}) {
        phone.cutOff();
        const text = phone.save() && JSON.stringify(phone.save());
        const save = text && edit(parseStored(text, [definition]).save);
        phone.device = open({ save, stored: phone.device.stored() });
        if (connect) phone.connect();
      },
    };
    net.phones.push(phone);
    phone.connect();
    return phone;
  };

  return net;
}

/** What must be the same on every device. */
export const sharedPart = ({ title, game, journal, undo, redo }) =>
  stableJson({ title, game, journal, undo, redo });

export const SEEDS = [1, 2, 3, 4, 5, 6];

export const frame = (item = 0) => ({
  type: "frame",
  items: [itemsOf("midnight")[item]],
  text: "",
});
export const kitty = (dice) => does.correct("Table", "Kitty", `${dice}`);

/** A network whose devices all have a game, followed by those devices. */
export function table(devices = 2, { seed = 1, save = newVoyage(), perSecond = Infinity } = {}) {
  const net =
    save.kind === sixHours.id
      ? network(sixHours, chance(seed), { asks: true })
      : network(midnightAndSea, chance(seed), seatingConfig);
  net.perSecond = perSecond;
  const phones = Array.from({ length: devices }, () => net.join());
  phones[0].device.begin(save);
  net.settle();
  return [net, ...phones];
}

/** Waits until the connected devices agree, and returns their game. */
export function agreed(net) {
  net.settle();
  const saves = net.phones.filter(({ online }) => online).map((phone) => phone.save());
  expect(new Set(saves.map(sharedPart)).size).toBe(1);
  return saves[0];
}

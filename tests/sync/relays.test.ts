import mqtt from "mqtt";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { makeMove } from "#saves/journal/undo.ts";
import { midnightAndSea as kind } from "#state/midnight-and-sea/definition.ts";
import { randomBelow } from "#state/random.ts";
import { connect } from "#sync/connection.ts";
import { newInvitation } from "#sync/invitation.ts";
import { isRetained, roomFilter } from "#sync/topics.ts";
import { chance } from "../support/chance.ts";
import { sharedPart } from "../support/network.ts";
import { embedded, mosquitto, MOSQUITTO, RELAYS } from "../support/relays.ts";
import { seaMoves } from "../support/sea-player.ts";
import { does, newVoyage } from "../support/story.ts";

const eventually = (check) => vi.waitFor(check, { timeout: 30_000, interval: 5 });
let relay, invitation, open;

function join(options = {}) {
  const connection = connect({
    kind,
    invitation,
    address: relay.address,
    name: `phone${open.length}`,
    below: randomBelow,
    onNews() {},
    onCrossed() {},
    ...options,
  });
  open.push(connection);
  return Object.assign(connection, connection.device);
}

async function seated(count, save = newVoyage()) {
  const phones = Array.from({ length: count }, () => join());
  phones[0].begin(save);
  await agreed(...phones);
  return phones;
}

const agreed = (first, ...rest) =>
  eventually(() => {
    for (const phone of rest) expect(sharedPart(phone.read())).toBe(sharedPart(first.read()));
  });

/** All that the relay carries for the room, as anyone who knew its name would see it. */
async function eavesdrop() {
  const client = await mqtt.connectAsync(relay.address, { reconnectPeriod: 0 });
  const heard = [];
  client.on("message", (topic, payload) => heard.push({ topic, payload }));
  client.on("error", () => undefined);
  await client.subscribeAsync(roomFilter(invitation.room));
  open.push({ close: () => client.end(true) });
  return heard;
}

/** Waits until the relay holds a page with the last of a device's changes. */
async function kept(phone) {
  await eventually(() => expect(phone.isCaughtUp()).toBe(true));
  phone.tick();
  const heard = await eavesdrop();
  await eventually(() => expect(heard.some(({ topic }) => isRetained(topic))).toBe(true));
}

beforeEach(() => {
  [invitation, open] = [newInvitation("", randomBelow), []];
});
afterEach(async () => {
  for (const connection of open) connection.close();
  await relay?.stop();
  relay = undefined;
});

describe.each(RELAYS)("over $name", ({ start }) => {
  beforeEach(async ({ skip }) => {
    skip(start === mosquitto && !MOSQUITTO, "MOSQUITTO is not set");
    relay = await start();
  });

  test("four devices play a whole game, of which the relay carries no name or word", async () => {
    const heard = await eavesdrop();
    const phones = await seated(4, newVoyage(4));
    const random = chance(4);
    phones[1].edit(does.write("A lantern gutters."));
    for (let turn = 0; !kind.isOver(phones[0].read().game); turn++) {
      const phone = phones[turn % 4];
      const { game } = phone.read();
      const move = seaMoves(game, random).find((one) => kind.play(game, one).ok);
      phone.edit((save) => makeMove(kind, save, move).save, move);
      await agreed(phone, ...phones);
    }
    const { game, journal } = phones[3].read();
    expect(journal.map(({ prose }) => prose)).toContain("A lantern gutters.");
    expect(heard.length).toBeGreaterThan(journal.length);
    const carried = heard.map(({ topic, payload }) => topic + payload.toString("latin1")).join();
    const names = game.players.map(({ name }) => name).filter(({ length }) => length > 4);
    for (const word of [...names, "lantern", "kitty", "Voyager", kind.id, invitation.key])
      expect(carried).not.toContain(word);
  });

  test("the others see who comes and who goes", async () => {
    const [ann, bob] = await seated(2);
    bob.sit("1");
    await eventually(() => expect(ann.seats()).toEqual(["1"]));
    bob.restart();
    await eventually(() => expect([bob.reach(), ann.seats()]).toEqual(["connected", ["1"]]));
    bob.close();
    await eventually(() => expect(ann.seats()).toEqual([]));
  });

  test("a late joiner finds a large game after its only device has gone for good", async () => {
    const [ann] = await seated(1, does.write("word ".repeat(300_000))(newVoyage()));
    await kept(ann);
    const late = join();
    await agreed(ann, late);
    for (const phone of [ann, late]) phone.close();
    await agreed(ann, join());
  });

  test("a relay that restarts empty is refilled, with what was written while it was down", async () => {
    const [ann, bob] = await seated(2);
    bob.edit(does.write("Before."));
    await agreed(bob, ann);
    bob.close();
    await relay.stop();
    await eventually(() => expect(ann.reach()).toBe("down"));
    ann.edit(does.write("During."));
    relay = await start(relay.port);
    await kept(ann);
    ann.close();
    const late = join();
    await agreed(ann, late);
    expect(late.read().journal.flatMap(({ prose }) => prose ?? [])).toEqual(["Before.", "During."]);
  });

  test("a device with the wrong key learns nothing, and changes nothing", async () => {
    const [ann] = await seated(1);
    const before = sharedPart(ann.read());
    const stranger = join({ invitation: { ...invitation, key: "0".repeat(64) } });
    await eventually(() => expect(stranger.noticed.locked && ann.noticed.locked).toBe(true));
    expect([stranger.read(), ann.seats(), sharedPart(ann.read())]).toEqual([undefined, [], before]);
  });
});

test.for([
  ["is full", () => embedded(0, { connectionsInRoom: 0 })],
  ["wants a password", () => MOSQUITTO && mosquitto(0, { anonymous: false })],
  [
    "lets us listen but not speak",
    () => MOSQUITTO && mosquitto(0, { acl: "topic read two-midnights/#" }),
  ],
])("a relay that %s is said to refuse, and the game goes on here", async ([, start], { skip }) => {
  relay = await start();
  skip(!relay, "MOSQUITTO is not set");
  const ann = join();
  ann.begin(newVoyage());
  await eventually(() => expect(ann.reach()).toBe("refused"));
  ann.edit(does.write("Still here."));
  expect(ann.read().journal.at(-1).prose).toBe("Still here.");
});

import mqtt from "mqtt";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { makeMove } from "#saves/journal/undo.ts";
import { midnightAndSea as definition } from "#state/midnight-and-sea/definition.ts";
import { randomBelow } from "#state/random.ts";
import { connect } from "#sync/connection.ts";
import { newInvitation } from "#sync/invitation.ts";
import { isRetained, liveTopic, roomFilter } from "#sync/topics.ts";
import { chance, runs } from "../support/chance.ts";
import { sharedPart } from "../support/network.ts";
import {
  behindSlowLink,
  embedded,
  mosquitto,
  MOSQUITTO,
  rateLimited,
  RELAYS,
} from "../support/relays.ts";
import { seaMoves } from "../support/sea-player.ts";
import { does, newVoyage } from "../support/story.ts";

const eventually = (check) => vi.waitFor(check, { timeout: 30_000, interval: 5 });
let relay, invitation, open;

function join(options = {}) {
  const connection = connect({
    definition,
    invitation,
    address: relay.address,
    name: `phone${open.length}`,
    randomBelow,
    onChange() {},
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

/** Waits until the relay holds the last of a device's changes. */
const published = (phone) =>
  eventually(() => expect(phone.isCaughtUp() && phone.isPublished()).toBe(true));

/** What the relay retains for the room. A message of our own marks the end of it. */
async function retainedBytes() {
  const client = await mqtt.connectAsync(relay.address, { reconnectPeriod: 0 });
  let bytes = 0;
  const end = new Promise((resolve) =>
    client.on("message", (topic, payload) => {
      if (isRetained(topic)) bytes += payload.length;
      else if (`${payload}` === "end") resolve();
    }),
  );
  await client.subscribeAsync(roomFilter(invitation.room));
  client.publish(liveTopic(invitation.room), "end");
  await end;
  client.end(true);
  return bytes;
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
    for (let turn = 0; !definition.isOver(phones[0].read().game); turn++) {
      const phone = phones[turn % 4];
      const { game } = phone.read();
      const move = seaMoves(game, random).find((one) => definition.play(game, one).ok);
      phone.edit((save) => makeMove(definition, save, move).save, move);
      await agreed(phone, ...phones);
    }
    const { game, journal } = phones[3].read();
    expect(journal.map(({ prose }) => prose)).toContain("A lantern gutters.");
    expect(heard.length).toBeGreaterThan(journal.length);
    const carried = heard.map(({ topic, payload }) => topic + payload.toString("latin1")).join();
    const names = game.players.map(({ name }) => name).filter(({ length }) => length > 4);
    for (const word of [...names, "lantern", "kitty", "Voyager", definition.id, invitation.key])
      expect(carried).not.toContain(word);
  });

  test("the others see who comes and who goes", async () => {
    const [ann, bob] = await seated(2);
    bob.sit("1");
    await eventually(() => expect(ann.seats()).toEqual(["1"]));
    bob.restart();
    await eventually(() => expect([bob.state(), ann.seats()]).toEqual(["connected", ["1"]]));
    bob.close();
    await eventually(() => expect(ann.seats()).toEqual([]));
  });

  test("a late joiner finds a game of 2 MB after its only device has gone for good", async () => {
    const [ann] = await seated(1, does.write("word ".repeat(399_000))(newVoyage()));
    await published(ann);
    const late = join();
    await agreed(ann, late);
    for (const phone of [ann, late]) phone.close();
    const last = join();
    await vi.waitFor(() => expect(last.isCaughtUp()).toBe(true), { timeout: 30_000, interval: 1 });
    expect(sharedPart(last.read()), "it is not caught up before it has the game").toBe(
      sharedPart(ann.read()),
    );
  });

  test("a relay that restarts empty is refilled, with what was written while it was down", async () => {
    const [ann, bob] = await seated(2);
    bob.edit(does.write("Before."));
    await agreed(bob, ann);
    bob.close();
    await relay.stop();
    await eventually(() => expect(ann.state()).toBe("down"));
    ann.edit(does.write("During."));
    relay = await start(relay.port);
    await published(ann);
    ann.close();
    const late = join();
    await agreed(ann, late);
    expect(late.read().journal.flatMap(({ prose }) => prose ?? [])).toEqual(["Before.", "During."]);
  });

  test("reconnecting retains nothing new", async () => {
    const [ann] = await seated(1, does.write("word ".repeat(20_000))(newVoyage()));
    await published(ann);
    await eventually(async () =>
      expect(ann.doc.getMap("positions").size && ann.isPublished()).toBe(true),
    );
    const before = await retainedBytes();
    for (let times = 0; times < 5; times++) {
      ann.restart();
      await published(ann);
    }
    expect(await retainedBytes()).toBe(before);
  });

  test("what was typed just before closing reaches the room", async () => {
    const [ann, bob] = await seated(2);
    await published(ann);
    ann.edit(does.write("Last words."));
    ann.close();
    await eventually(() => expect(bob.read().journal.at(-1).prose).toBe("Last words."));
  });

  test("a device with the wrong key learns nothing, and changes nothing", async () => {
    const [ann] = await seated(1);
    const before = sharedPart(ann.read());
    const stranger = join({ invitation: { ...invitation, key: "0".repeat(64) } });
    await eventually(() => expect(stranger.noticed.locked && ann.noticed.locked).toBe(true));
    expect([stranger.read(), ann.seats(), sharedPart(ann.read())]).toEqual([undefined, [], before]);
  });
});

test(`${runs(200)} reconnects at 1.6 Mbit/s leave the room the same size`, async () => {
  relay = await behindSlowLink(await embedded());
  const [ann] = await seated(1, does.write("word ".repeat(9000))(newVoyage()));
  await published(ann);
  await eventually(() => expect(ann.doc.getMap("positions").size && ann.isPublished()).toBe(true));
  const before = await retainedBytes();
  for (let times = 0; times < runs(200); times++) {
    ann.restart();
    await published(ann);
  }
  expect(await retainedBytes()).toBe(before);
}, 300_000);

test("a game of 90 kB gets through a broker that drops all but 10 messages a second", async () => {
  relay = await rateLimited();
  const [ann, bob] = await seated(2, does.write("word ".repeat(18_000))(newVoyage()));
  bob.edit(does.write("And back."));
  await agreed(bob, ann);
  await published(ann);
  await published(bob);
  for (const phone of [ann, bob]) phone.close();
  await agreed(bob, join());
  expect(relay.counts.dropped).toBeGreaterThan(0);
});

test("a full room says so, to a late joiner too, and connected devices play on", async () => {
  relay = await embedded(0, { retainedInRoom: 30_000 });
  const [ann, bob] = await seated(2);
  ann.edit(does.write("word ".repeat(10_000)));
  await agreed(ann, bob);
  expect([ann.noticed.roomFull, ann.state()]).toEqual([true, "connected"]);
  for (const phone of [ann, bob]) phone.close();
  const late = join();
  await eventually(() => expect(late.noticed.roomFull).toBe(true));
});

test.for([
  ["is full", "no place", () => embedded(0, { connectionsInRoom: 0 })],
  ["wants a password", "private", () => MOSQUITTO && mosquitto(0, { anonymous: false })],
  [
    "lets us listen but not speak",
    "mute",
    () => MOSQUITTO && mosquitto(0, { acl: "topic read two-midnights/#" }),
  ],
])(
  "a relay that %s is reported as %s, and the game goes on here",
  async ([, state, start], { skip }) => {
    relay = await start();
    skip(!relay, "MOSQUITTO is not set");
    const ann = join();
    ann.begin(newVoyage());
    await eventually(() => expect(ann.state()).toBe(state));
    ann.edit(does.write("Still here."));
    expect(ann.read().journal.at(-1).prose).toBe("Still here.");
  },
);

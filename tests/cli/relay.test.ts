import mqtt from "mqtt";
import { once } from "node:events";
import { afterEach, expect, test, vi } from "vitest";
import { WebSocket } from "ws";
import { originsOf } from "#cli/origins.ts";
import { packetGate } from "#cli/relay/gate.ts";
import { LIMITS } from "#cli/relay/limits.ts";
import { liveTopic, retainedTopic, roomFilter, roomFullTopic } from "#sync/topics.ts";
import { embedded } from "../support/relays.ts";

const [A, B, C] = ["a", "b", "c"].map((letter) => letter.repeat(24));
const eventually = (check) => vi.waitFor(check, { timeout: 20_000 });
let relay;
const start = async (limits) => (relay = await embedded(0, limits));
afterEach(() => relay?.stop());

async function client(room, options = {}) {
  const one = await mqtt.connectAsync(relay.address, { reconnectPeriod: 0, ...options }, false);
  one.heard = [];
  one.topics = [];
  one.on("message", (topic) => one.topics.push(topic));
  one.on("message", (_, payload) => one.heard.push(`${payload.subarray(0, 20)}`));
  one.on("error", () => undefined);
  one.dropped = new Promise((resolve) => one.once("close", resolve));
  if (room) await one.subscribeAsync(roomFilter(room));
  return one;
}

/** Says something, and waits for it to come back. */
async function say(one, topic, payload, retain = false) {
  const before = one.heard.length;
  one.publish(topic, payload, { retain });
  await eventually(() => expect(one.heard.length).toBeGreaterThan(before));
}
const expectServed = (one, room) => say(one, liveTopic(room), "still here");

/** The start of a message that says how long it will be. */
function headerOf(length) {
  const digits = [];
  for (let left = length; left; left >>= 7) digits.push((left & 127) | (left > 127 ? 128 : 0));
  return Buffer.from([0x30, ...digits]);
}

test("a room hears itself, keeps what is retained, and hears no other room", async () => {
  await start();
  const [ann, eve] = [await client(A), await client(B)];
  await say(ann, retainedTopic(A, "one"), "kept", true);
  await say(ann, liveTopic(A), "passing");
  const late = await client(A);
  await expectServed(eve, B);
  await eventually(() => expect(late.heard).toEqual(["kept"]));
  expect(eve.heard).toEqual(["still here"]);
});

test("messages that arrive together are all passed on, in order", async () => {
  await start();
  const ann = await client(A);
  const sent = Array.from({ length: 40 }, (_, at) => `${at}`);
  for (const text of sent)
    ann.publish(text % 2 ? liveTopic(A) : retainedTopic(A, text), text, { retain: !(text % 2) });
  await eventually(() => expect(ann.heard).toEqual(sent));
});

test.each([
  "#",
  "+/+/#",
  "two-midnights/#",
  "two-midnights/+/#",
  "two-midnights/+/live",
  "$SYS/#",
  "elsewhere",
])("nobody may subscribe to %s", async (topic) => {
  await start();
  await expect((await client()).subscribeAsync(topic)).rejects.toThrow("Subscribe error");
});

test("a connection may be in one room only", async () => {
  await start();
  await expect((await client(A)).subscribeAsync(roomFilter(B))).rejects.toThrow("Subscribe error");
});

test.each([
  ["a topic that is not ours", "elsewhere", {}],
  ["another room", liveTopic(B), {}],
  ["a retained live message", liveTopic(A), { retain: true }],
  ["a promise of delivery", liveTopic(A), { qos: 1 }],
])("publishing with %s drops that client alone", async (_, topic, options) => {
  await start();
  const [rude, same, other] = [await client(A), await client(A), await client(B)];
  rude.publish(topic, "rude", options);
  await rude.dropped;
  await expectServed(same, A);
  await expectServed(other, B);
  expect([...same.heard, ...other.heard]).not.toContain("rude");
});

test("a lasting session is refused", async () => {
  await start();
  await expect(client(null, { clean: false, clientId: "stays" })).rejects.toThrow();
});

test("a will is said in its client's own room, and in no other", async () => {
  await start();
  const [inA, inB] = [await client(A), await client(B)];
  for (const room of [B, A])
    (await client(A, { will: { topic: liveTopic(room), payload: "gone" } })).end(true);
  await eventually(() => expect(inA.heard).toEqual(["gone"]));
  await expectServed(inB, B);
  expect(inB.heard).toEqual(["still here"]);
});

test("a message of 1 MB passes, and a longer one is refused on its header alone", async () => {
  await start();
  const [ann, rude] = [await client(A), await client(A)];
  await say(ann, liveTopic(A), Buffer.alloc(LIMITS.message - liveTopic(A).length - 2));
  rude.stream.write(headerOf(LIMITS.message + 1));
  await rude.dropped;
  await expectServed(ann, A);
});

test("a packet's length is read however its bytes are cut up", () => {
  const bytes = [...headerOf(200), ...Array(200).fill(0x30), ...headerOf(301)];
  for (const size of [1, 2, 7, 500]) {
    const gate = packetGate(300, () => true);
    const answers = [];
    for (let at = 0; at < bytes.length; at += size)
      answers.push(gate.admits(Uint8Array.from(bytes.slice(at, at + size))));
    expect(answers.indexOf(false)).toBe(answers.length - 1);
  }
});

test("past the limit of connections the next is turned away, until one leaves", async () => {
  await start({ connections: 2 });
  const [ann, bob] = [await client(A), await client(A)];
  const [error] = await once(new WebSocket(relay.address, "mqtt"), "error");
  expect(error.message).toContain("503");
  await expectServed(ann, A);
  bob.end(true);
  await eventually(() => client(A));
});

test("a full room refuses another, and a full relay another room until one stands empty", async () => {
  await start({ rooms: 2, connectionsInRoom: 1 });
  const [ann, bob] = [await client(A), await client(B)];
  await say(bob, retainedTopic(B, "one"), "kept", true);
  for (const room of [A, C]) await expect(client(room)).rejects.toThrow("Subscribe error");
  bob.end(true);
  const cat = await eventually(() => client(C));
  await expectServed(ann, A);
  cat.end(true);
  const back = await eventually(() => client(B));
  await expectServed(back, B);
  expect(back.heard).toEqual(["still here"]);
});

test.each([
  ["messages", { packetsASecond: 1 }, 1],
  ["bytes", { bytesASecond: 1000 }, 1000],
])("a client that sends %s too fast is dropped", async (_, limits, size) => {
  await start(limits);
  const [rude, ann] = [await client(A), await client(B)];
  for (let sent = 0; sent < 100; sent++) rude.publish(liveTopic(A), Buffer.alloc(size));
  await rude.dropped;
  await expectServed(ann, B);
});

test.each(["retainedInRoom", "retainedInAll"])(
  "past %s a message is passed on but not retained, and the room is told",
  async (limit) => {
    await start({ [limit]: 25_000 });
    const [rude, ann] = [await client(A), await client(A)];
    for (const page of ["one", "two", "two", "two"])
      await say(rude, retainedTopic(A, page), page.padEnd(10_000), true);
    rude.publish(retainedTopic(A, "three"), "three".padEnd(10_000), { retain: true });
    await eventually(() =>
      expect(ann.topics.slice(-2)).toEqual([roomFullTopic(A), retainedTopic(A, "three")]),
    );
    await expectServed(ann, A);
    const late = await client(A);
    await eventually(() =>
      expect(late.topics).toEqual([
        retainedTopic(A, "one"),
        retainedTopic(A, "two"),
        roomFullTopic(A),
      ]),
    );
  },
);

test("an empty message erases what was retained, and frees its space", async () => {
  await start({ retainedInRoom: 15_000 });
  const ann = await client(A);
  await say(ann, retainedTopic(A, "one"), "one".padEnd(10_000), true);
  await say(ann, retainedTopic(A, "one"), "", true);
  await say(ann, retainedTopic(A, "two"), "two".padEnd(10_000), true);
  const late = await client(A);
  await eventually(() => expect(late.topics).toEqual([retainedTopic(A, "two")]));
});

test("a subscriber gets every retained message before the echo of its own", async () => {
  await start();
  const ann = await client(A);
  for (let page = 0; page < 300; page++)
    ann.publish(retainedTopic(A, `${page}`), "page", { retain: true });
  await eventually(() => expect(ann.heard).toHaveLength(300));
  const late = await client(A);
  late.publish(liveTopic(A), "marker");
  await eventually(() => expect(late.heard).toHaveLength(301));
  expect(late.heard.at(-1)).toBe("marker");
});

test("one WebSocket frame may hold more than a megabyte of packets", async () => {
  await start();
  const ann = await client(A);
  const topic = Buffer.from(liveTopic(A));
  const body = Buffer.concat([Buffer.from([0, topic.length]), topic, Buffer.alloc(4000)]);
  ann.stream.write(
    Buffer.concat(
      Array(600)
        .fill([headerOf(body.length), body])
        .flat(),
    ),
  );
  await eventually(() => expect(ann.heard).toHaveLength(600));
});

test("when unfinished messages fill the memory, whoever holds most is dropped", async () => {
  await start({ inTransit: 500_000 });
  const [most, less, ann] = [await client(A), await client(A), await client(B)];
  most.stream.write(Buffer.concat([headerOf(900_000), Buffer.alloc(400_000)]));
  less.stream.write(Buffer.concat([headerOf(900_000), Buffer.alloc(150_000)]));
  await most.dropped;
  await expectServed(ann, B);
  expect(less.connected).toBe(true);
});

test("a client that stops reading holds nobody up, and is dropped", async () => {
  await start({ inTransit: 4_000_000, bytesASecond: 1e9 });
  const deaf = await client(A, { will: { topic: liveTopic(A), payload: "gone" } });
  const ann = await client(A);
  deaf.stream.socket?.pause();
  deaf.stream.unpipe();
  for (let sent = 0; sent < 200 && !ann.heard.includes("gone"); sent++)
    await say(ann, liveTopic(A), Buffer.alloc(500_000));
  expect(ann.heard).toContain("gone");
  await expectServed(ann, A);
});

test("an invitation's addresses are those that a phone could reach", () => {
  const card = (address, family = "IPv4", internal = false) => ({ address, family, internal });
  const cards = {
    lo: [card("127.0.0.1", "IPv4", true)],
    bridge: [card("172.17.0.1")],
    wifi: [card("fe80::1", "IPv6"), card("192.168.1.20")],
  };
  const from = (address) => originsOf({ address, port: 80 }, cards);
  expect(from("0.0.0.0")).toEqual(["http://192.168.1.20:80", "http://172.17.0.1:80"]);
  expect(from("192.168.1.20")).toEqual(["http://192.168.1.20:80"]);
  expect([...from("127.0.0.1"), ...from("::1")]).toEqual([]);
});

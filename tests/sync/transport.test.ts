import { expect, test } from "vitest";
import { midnightAndSea } from "#state/midnight-and-sea/definition.ts";
import { sixHours } from "#state/six-hours/definition.ts";
import { chance } from "../support/chance.ts";
import { agreed, kitty, network, sharedPart, table } from "../support/network.ts";
import { does, newVoyage } from "../support/story.ts";

const withWords = (bytes) => does.write("word ".repeat(bytes / 5))(newVoyage());
const carriedBytes = (net) => net.carried.reduce((bytes, { payload }) => bytes + payload.length, 0);

function playMoves(net, phones, moves) {
  for (let move = 0; move < moves; move++) {
    phones[move % phones.length].does(kitty(10 + (move % 2)));
    net.drain();
    net.pass(1000);
    net.drain();
  }
}

test("a late joiner is served by the relay when everyone else has gone", () => {
  const [net, ann, bob] = table();
  for (let dice = 1; dice <= 30; dice++) {
    [ann, bob][dice % 2].does(kitty(dice), does.write(`Word ${dice}`));
    net.run(500);
  }
  agreed(net);
  for (const phone of [ann, bob]) phone.cutOff();
  net.join();
  expect(sharedPart(agreed(net))).toBe(sharedPart(ann.save()));
});

test("a silent device is soon no longer shown as connected", () => {
  const [net, ann, bob] = table();
  bob.device.sit("2");
  net.drain();
  expect(ann.device.seats()).toEqual(["2"]);
  bob.cutOff();
  net.run(30_000);
  expect(ann.device.seats()).toEqual([]);
});

test("a game too large for one message travels in several", () => {
  const [net] = table(2, { save: withWords(250_000) });
  expect(agreed(net).journal.at(-1).prose).toHaveLength(250_000);
  for (const { topic, payload } of net.carried)
    expect(5 + topic.length + payload.length).toBeLessThanOrEqual(4096);
});

test("a table works through a relay that passes 10 messages a second, and nothing arrives twice", () => {
  const [net, ann, bob] = table(2, { save: withWords(250_000), perSecond: 10 });
  expect(agreed(net).journal.at(-1).prose).toHaveLength(250_000);
  expect(carriedBytes(net)).toBeLessThan(300_000);
  for (let dice = 1; dice <= 30; dice++) bob.does(kitty(dice), does.write(`Word ${dice}`));
  expect(agreed(net).game.kitty).toBe(30);
  for (const phone of [ann, bob]) phone.cutOff();
  net.join();
  expect(sharedPart(agreed(net))).toBe(sharedPart(ann.save()));
});

test("a part that is lost on its way to a device is sent again by itself", () => {
  const [net] = table(1, { save: withWords(250_000) });
  net.carried = [];
  const late = net.join();
  late.down.splice(20, 1);
  expect(agreed(net).journal.at(-1).prose).toHaveLength(250_000);
  expect(carriedBytes(net)).toBeLessThan(10_000);
});

test("a device is not caught up, and shows no old position, until its greeting comes back", () => {
  const [net, ann] = table(1);
  playMoves(net, [ann], 20);
  ann.cutOff();
  const late = net.join();
  late.stalled = true;
  const retained = late.down.splice(0).map(({ packet }) => packet);
  for (const { topic, payload } of retained) late.device.receive(topic, payload);
  net.pass(60_000);
  expect([late.device.isCaughtUp(), late.save()]).toEqual([false, undefined]);
  late.stalled = false;
  net.drain();
  expect([late.device.isCaughtUp(), late.save().game.kitty]).toEqual([true, 11]);
});

test("nor while a connected device has moves that the relay lacks", () => {
  const [net, ann, bob] = table();
  bob.cutOff();
  playMoves(net, [ann], 5);
  net.retained.clear();
  bob.connect();
  while (!bob.device.seats().length) net.deliver();
  expect(bob.device.isCaughtUp()).toBe(false);
  net.drain();
  expect([bob.device.isCaughtUp(), bob.save().undo.length]).toEqual([true, 5]);
});

test("200 reconnections, however slow and wherever they break, leave the room the same size", () => {
  const [net, ann, bob] = table(2, { save: withWords(50_000) });
  playMoves(net, [ann, bob], 10);
  net.settle();
  const before = net.retainedBytes();
  for (let times = 0; times < 200; times++) {
    if (times % 20) bob.cutOff();
    else bob.reload({ connect: false });
    bob.connect();
    bob.stalled = true;
    net.pass(1500);
    bob.stalled = false;
    if (times % 3) net.run(500);
  }
  net.settle();
  expect(net.retainedBytes()).toBe(before);
});

test("an upload that is cut off again and again goes on where it stopped", () => {
  const net = network(midnightAndSea, chance(1));
  const ann = net.join();
  ann.device.begin(withWords(250_000));
  for (let times = 0; times < 20; times++) {
    for (let rounds = 0; rounds < 3; rounds++) net.deliver();
    ann.cutOff();
    ann.connect();
  }
  net.settle();
  expect(net.retainedBytes()).toBeLessThan(300_000);
});

test("only one of eight devices refills a restarted relay", () => {
  const [net, ...phones] = table(8, { save: withWords(100_000) });
  net.restartRelay();
  for (const phone of phones) phone.connect();
  net.settle();
  expect(net.retainedBytes()).toBeLessThan(130_000);
});

test("in a long game a move's traffic, the room and the stored table stay in proportion", () => {
  const [net, ...phones] = table(2);
  function bytesFor(moves) {
    net.carried = [];
    playMoves(net, phones, moves);
    // Only a checkpoint is long enough to have a second part.
    const checkpoints = carriedBytes({
      carried: net.carried.filter(({ topic }) => /-[1-9]\d*$/.test(topic)),
    });
    return { moves: carriedBytes(net) - checkpoints, checkpoints };
  }
  const [early, late] = [bytesFor(300), bytesFor(300)];
  expect(late.moves / early.moves).toBeLessThan(1.1);
  expect(late.checkpoints).toBeGreaterThan(0);
  expect(late.checkpoints / late.moves).toBeLessThan(0.4);
  const plain = JSON.stringify(agreed(net)).length;
  expect(net.retainedBytes(), "old pages are erased").toBeLessThan(3 * plain + 150_000);
  expect(JSON.stringify(phones[0].device.stored()).length).toBeLessThan(plain);

  for (const phone of phones) phone.cutOff();
  const joiner = net.join();
  expect(sharedPart(agreed(net))).toBe(sharedPart(phones[0].save()));
  let commits = 0;
  for (let node = joiner.device.head(); node.json; node = node.parent) commits++;
  expect(commits, "it joined from a checkpoint").toBeLessThan(400);
});

test("a device on the other game's page learns which game the table plays", () => {
  const [net, ann] = table(1);
  const before = net.retainedBytes();
  const lost = net.join("lost", { definition: sixHours });
  net.run(5000);
  expect([lost.device.noticed.otherGame, lost.save()]).toEqual(["midnight-and-sea", undefined]);
  expect([ann.device.seats(), net.retainedBytes()]).toEqual([[], before]);
});

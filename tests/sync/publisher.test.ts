import { describe, expect, test } from "vitest";
import { addProse, editProse } from "#saves/journal/journal.ts";
import { midnightAndSea } from "#state/midnight-and-sea/definition.ts";
import { chance } from "../support/chance.ts";
import { agreed, frame, kitty, sharedPart, table } from "../support/network.ts";
import { seaMoves } from "../support/sea-player.ts";
import { does, newVoyage } from "../support/story.ts";

const bytesOf = (packets) => packets.reduce((bytes, { payload }) => bytes + payload.length, 0);
const add = (prose) => (save) => addProse(save, save.journal.at(-1).part, prose);
/** Enough to have a room compacted. */
const LONG = "word ".repeat(32_000);

function playMoves(net, phones, moves) {
  for (let move = 0; move < moves; move++) {
    phones[move % phones.length].does(kitty(10 + (move % 2)));
    net.drain();
    net.run(250);
  }
}

/** The bytes that the relay carries from some deeds until the table has settled. */
function trafficOf(net, deeds) {
  net.carried = [];
  deeds();
  net.settle();
  return bytesOf(net.carried);
}

/** Everyone leaves, and a new device must find the same game at the relay. Returns that device. */
function expectRoomSuffices(net) {
  const game = sharedPart(agreed(net));
  for (const phone of net.phones) phone.cutOff();
  const joiner = net.join();
  expect(sharedPart(agreed(net))).toBe(game);
  return joiner;
}

describe("traffic", () => {
  test("of a move, with its share of checkpoints, is the same after 5,000 entries as at the start", () => {
    const [fresh, long] = [0, 5000].map((entries) => {
      const save = does.correct("Table", "Kitty", "9")(newVoyage());
      const earlier = Array.from({ length: entries }, (_, at) => ({
        ...save.journal.at(-1),
        id: 1000 + at,
      }));
      const journal = [...earlier, ...save.journal];
      const [net, ...phones] = table(2, { save: { ...save, journal } });
      const bytes = trafficOf(net, () => playMoves(net, phones, 400));
      expect(net.carried.filter(({ payload }) => !payload.length)).not.toEqual([]);
      return bytes;
    });
    expect(long / fresh).toBeLessThan(1.02);
  });

  test("of a move is far less than the game's size, at a table of eight", () => {
    const [net, ann] = table(1, { save: newVoyage(8) });
    const random = chance(3);
    const sizes = Array.from({ length: 100 }, () => {
      const { game } = ann.save();
      ann.play(seaMoves(game, random).find((move) => midnightAndSea.play(game, move).ok));
      net.drain();
      return ann.device.head().json.length / JSON.stringify(game).length;
    });
    // A move that gives the game a field for the first time is sent as the whole game, and its undoing too.
    expect(sizes.filter((size) => size > 1).length).toBeLessThan(5);
  });

  test("of a compaction does not grow with what was written and deleted before", () => {
    const [net, ann] = table(2);
    const compact = () => trafficOf(net, () => ann.does(add(LONG)));
    const first = compact();
    // Each of these leaves a deletion of its own in the document.
    for (let typos = 1; typos <= 3000; typos++)
      ann.does(does.write(`${"a".repeat(typos)}!`), does.write("a".repeat(typos)));
    compact();
    expect(compact() - first).toBeLessThan(1000);
  });

  test("holds one checkpoint, however many devices see that it is due", () => {
    const [net, ...phones] = table(8);
    const bytes = trafficOf(net, () => {
      for (const phone of phones) phone.does(add(LONG.slice(0, LONG.length / 8)));
    });
    expect(bytes / LONG.length, "once as pages, and once in a segment").toBeLessThan(2.3);
    expect(net.retainedBytes() / LONG.length).toBeLessThan(1.2);
  });
});

describe("a compacted room", () => {
  test("is enough to join from, after earlier moves and words were changed", () => {
    const [net, ann, bob] = table();
    ann.does(add("A lantern gutters."));
    const { id } = ann.save().journal.at(-1);
    playMoves(net, [ann, bob], 5);
    ann.does(add(LONG));
    net.settle();
    bob.does(does.undo, does.undo, (save) => editProse(save, id, "A lantern."), add(LONG));
    net.settle();
    // This segment has only words.
    ann.does(add(LONG));
    const joiner = expectRoomSuffices(net);
    expect(joiner.device.head().json, "it joined from a checkpoint").toBeUndefined();
    joiner.does(does.redo, add(LONG));
    expectRoomSuffices(net);
  });

  test("is refilled when the relay has lost any one page of it", () => {
    const [net, ann] = table(1);
    for (const dice of [5, 6]) {
      ann.does(kitty(dice), add(LONG));
      net.settle();
    }
    const room = new Map(net.retained);
    const firstParts = [...room.keys()].filter((topic) => topic.endsWith("-0"));
    expect(firstParts, "a whole checkpoint, two segments and a tip").toHaveLength(4);
    for (const topic of firstParts) {
      for (const phone of net.phones) phone.cutOff();
      net.retained = new Map([...room].filter(([other]) => other !== topic));
      ann.reload();
      expectRoomSuffices(net);
    }
  });

  test("lets go of words that were deleted", () => {
    const [net, ann] = table(1);
    for (let times = 0; times < 12; times++)
      for (const words of [LONG, "Gone."]) {
        ann.does(does.write(words));
        net.settle();
      }
    expect(net.retainedBytes() / LONG.length).toBeLessThan(5);
    expectRoomSuffices(net);
  });

  test("is left alone, even if its tip is larger than the pages may be", () => {
    const [net, ann] = table(3, { perSecond: 10 });
    for (const prose of [LONG, `${LONG}and more`]) {
      ann.does(does.tell(frame(), "frame", prose));
      net.run(90_000);
      ann.does(does.undo);
    }
    net.run(90_000);
    trafficOf(net, () => undefined);
    expect(net.carried.filter(({ retain }) => retain)).toEqual([]);
  });

  test.each([0, 1])("comes about while device %i of two does not answer", (silent) => {
    const [net, ...phones] = table();
    phones[silent].stalled = true;
    net.carried = [];
    phones[1 - silent].does(add(LONG));
    net.run(5000);
    expect(net.carried.filter(({ payload }) => !payload.length)).not.toEqual([]);
  });

  test("comes about once through a relay that passes 10 messages a second", () => {
    const [net, ann, bob] = table(3, { perSecond: 10 });
    const bytes = trafficOf(net, () => {
      ann.does(add(LONG));
      net.run(30_000);
      bob.does(kitty(5));
    });
    expect(bytes / LONG.length, "once as pages, and once in a segment").toBeLessThan(2.3);
    expect(net.retainedBytes() / LONG.length).toBeLessThan(1.2);
    expectRoomSuffices(net);
  });
});

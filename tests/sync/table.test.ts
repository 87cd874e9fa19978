import { describe, expect, test } from "vitest";
import * as Y from "yjs";
import { itemsOf } from "#rules/midnight-and-sea/lists.ts";
import { editProse } from "#saves/journal/journal.ts";
import { midnightAndSea } from "#state/midnight-and-sea/definition.ts";
import { createChannel } from "#sync/channel.ts";
import { createCipher } from "#sync/cipher.ts";
import { WIRE_VERSION } from "#sync/messages.ts";
import { liveTopic } from "#sync/topics.ts";
import { chance } from "../support/chance.ts";
import { network, sharedPart } from "../support/network.ts";
import { does, newVoyage, toldIn } from "../support/story.ts";

const frame = (item = 0) => ({ type: "frame", items: [itemsOf("midnight")[item]], text: "" });
const kitty = (dice) => {
  const move = { type: "correct", group: "Table", label: "Kitty", value: `${dice}` };
  return does.move(move);
};

function table(devices = 2, { seed = 1, save = newVoyage(), isChorus } = {}) {
  const net = network(midnightAndSea, chance(seed), isChorus);
  const phones = Array.from({ length: devices }, () => net.join());
  phones[0].device.begin(save);
  net.settle();
  return [net, ...phones];
}

function agreed(net) {
  net.settle();
  const saves = net.phones.filter(({ online }) => online).map((phone) => phone.save());
  expect(new Set(saves.map(sharedPart)).size).toBe(1);
  return saves[0];
}

const SEEDS = [1, 2, 3, 4, 5, 6];

describe("moves", () => {
  test("a table plays, undoes and redoes exactly as one screen does", () => {
    const deeds = [does.write("Rain."), does.tell(frame(), "frame", "A door."), kitty(9)];
    const unnumbered = ({ game, title, journal }) =>
      JSON.stringify({ game, title, journal: journal.map((entry) => ({ ...entry, id: 0 })) });
    const [net, ...phones] = table(3);
    let alone = newVoyage();
    [...deeds, does.undo, does.undo, does.redo, does.redo].forEach((deed, at) => {
      alone = deed(alone);
      phones[at % 3].does(deed);
      expect(JSON.parse(unnumbered(agreed(net)))).toEqual(JSON.parse(unnumbered(alone)));
    });
  });

  test.each(SEEDS)("two moves at once resolve to one, and the loser keeps their words", (seed) => {
    const [net, ...phones] = table(2, { seed });
    phones.forEach((phone, at) => {
      phone.does(does.type({ "frame.text": `Words ${at}` }));
      phone.play(frame(at), { form: "frame", prose: `Words ${at}` });
    });
    const save = agreed(net);
    const lost = phones.findIndex(({ crossed }) => crossed.length);
    expect(save.game.situation.items).toEqual(frame(1 - lost).items);
    expect(toldIn(save).filter((text) => /Words/.test(text))).toEqual([`Words ${1 - lost}`]);
    expect(phones[lost].crossed).toEqual([[`Words ${lost}`]]);
    expect(phones[lost].save().drafts).toEqual({ "frame.text": `Words ${lost}` });
    expect(phones[1 - lost].crossed).toEqual([]);
  });

  test("when two make the same move at once, neither is troubled", () => {
    const [net, ...phones] = table();
    for (const phone of phones) phone.play(frame());
    expect(agreed(net).undo).toHaveLength(1);
    expect(phones.flatMap(({ crossed }) => crossed)).toEqual([]);
  });

  test.each(SEEDS)("awards given at once from six phones all count", (seed) => {
    const save = newVoyage(8);
    Object.assign(save.game, { phase: "audience", waiting: [2, 3, 4, 5, 6, 7] });
    const [net, ...phones] = table(6, { seed, save, isChorus: ({ type }) => type === "award" });
    phones.forEach((phone, at) =>
      phone.play({ type: "award", seat: at + 2, navigator: null, voyager: "sea" }),
    );
    for (let round = 0; round < 40; round++) {
      net.deliver();
      phones.forEach((phone) => phone.save());
    }
    expect(agreed(net).game).toMatchObject({ kitty: save.game.kitty - 6, phase: "frame" });
    expect(phones.flatMap(({ crossed }) => crossed)).toEqual([]);
  });

  test("a move undone from another device gives its words back to whoever typed them", () => {
    const [net, ann, bob, cat] = table(3);
    ann.does(does.tell(frame(), "frame", "A door."));
    agreed(net);
    bob.does(does.undo);
    expect(toldIn(agreed(net))).not.toContain("A door.");
    expect(ann.save().drafts).toEqual({ "frame.text": "A door." });
    expect(cat.save().drafts).toEqual({});
  });
});

describe("being away", () => {
  test.each(SEEDS)("a device that played on alone never rolls the table back", (seed) => {
    const [net, home, away] = table(2, { seed });
    away.cutOff();
    away.does(kitty(1), kitty(2), kitty(3), does.write("Alone."), kitty(4));
    home.does(kitty(20));
    net.settle();
    net.kept.clear();
    away.reload();
    const save = agreed(net);
    expect(save.game.kitty).toBe(20);
    expect(toldIn(save)).toContain("Alone.");
    expect(away.crossed).not.toEqual([]);
  });

  test.each(SEEDS)("nor does one whose moves were held up without its knowing", (seed) => {
    const [net, home, away] = table(2, { seed });
    const publish = net.publish;
    const held = [];
    net.publish = (packet) => held.push(packet);
    away.does(kitty(1), kitty(2), kitty(3));
    net.drain();
    net.publish = publish;
    home.does(kitty(20));
    net.drain();
    held.forEach(publish);
    expect(agreed(net).game.kitty).toBe(20);
  });

  test("every move made in touch counts as such as soon as it comes back", () => {
    const [net, ann] = table();
    const heard = () => ann.device.line().at(-1).heard;
    const before = heard();
    for (let moves = 1; moves <= 20; moves++) {
      ann.does(kitty(moves));
      net.drain();
      expect(heard()).toBe(before + moves);
    }
  });

  test("what it played alone stands if the table has waited", () => {
    const [net, , away] = table();
    away.cutOff();
    away.does(kitty(1), kitty(2));
    away.connect();
    expect(agreed(net).game.kitty).toBe(2);
  });

  test("a late joiner is served by the relay when everyone else has gone", () => {
    const [net, ann, bob] = table();
    for (let dice = 1; dice <= 30; dice++) {
      [ann, bob][dice % 2].does(kitty(dice), does.write(`Word ${dice}`));
      agreed(net);
    }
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
    for (let beat = 0; beat < 3; beat++) net.settle();
    expect(ann.device.seats()).toEqual([]);
  });
});

describe("prose", () => {
  test("two people's edits to one passage both stand, and no emoji is cut in half", () => {
    const [net, ann, bob] = table();
    ann.does(does.write("The 😀 door."));
    const { id } = agreed(net).journal.at(-1);
    ann.does((save) => editProse(save, id, "The 😁 door."));
    bob.does((save) => editProse(save, id, "The 😀 door opens."));
    expect(agreed(net).journal.at(-1).prose).toBe("The 😁 door opens.");
  });

  test("words added to a passage while its move is being undone stay in the story", () => {
    const [net, ann, bob] = table();
    ann.does(does.tell(frame(), "frame", "A door."));
    const { id } = agreed(net).journal.at(-1);
    ann.does(does.undo);
    bob.does((save) => editProse(save, id, "A door. It is ajar."));
    expect(toldIn(agreed(net))).toContain("A door. It is ajar.");
    ann.does(does.redo);
    expect(toldIn(agreed(net)).filter((text) => /door/.test(text))).toEqual([
      "A door. It is ajar.",
    ]);
  });
});

describe("traffic", () => {
  test("a move costs no more late in a game than early", () => {
    const [net, ...phones] = table(4);
    function bytesFor(moves) {
      net.carried = [];
      for (let move = 0; move < moves; move++) {
        phones[move % 4].does(kitty(10 + (move % 2)));
        net.pass(5000);
        net.drain();
      }
      return net.carried.reduce((bytes, { payload }) => bytes + payload.length, 0);
    }
    const [early, , late] = [bytesFor(60), bytesFor(180), bytesFor(60)];
    expect(late / early).toBeLessThan(1.1);
  });

  test("a game too large for one message travels in several", () => {
    const [net] = table(2, { save: does.write("word ".repeat(50_000))(newVoyage()) });
    expect(agreed(net).journal.at(-1).prose).toHaveLength(250_000);
    for (const { topic, payload } of net.carried)
      expect(5 + topic.length + payload.length).toBeLessThanOrEqual(4096);
  });
});

describe("what is ignored", () => {
  const bytes = (text) => new TextEncoder().encode(text);
  const sealed = ({ invitation: { key, room } }, plain) => ({
    topic: liveTopic(room),
    payload: createCipher(key, chance(9).below).seal(liveTopic(room), plain),
  });
  const change = (net, update) =>
    createChannel(net.invitation, chance(9).below).packets({ type: "change" }, update)[0];
  function written(net, fill) {
    const doc = new Y.Doc();
    fill(doc);
    return change(net, Y.encodeStateAsUpdate(doc));
  }
  const stepWith = (fields) => (net) =>
    written(net, (doc) => {
      const still = { from: 0, to: 0, added: [] };
      const after = net.phones[0].device.line().at(-1).id;
      const step = { after, by: "x", changes: [], removed: [], put: [], withdrawn: {} };
      doc
        .getMap("steps")
        .set("x", JSON.stringify({ ...step, undo: still, redo: still, ...fields }));
      doc.getMap("heard").set("x", true);
    });
  const setting = (path, value) => stepWith({ changes: [{ path, value }] });
  const entry = { id: 77, part: "" };

  test("the made-up step below would be taken if it were well formed", () => {
    const [net] = table();
    net.publish(setting(["kitty"], 7)(net));
    expect(agreed(net).game.kitty).toBe(7);
  });

  test.each(
    Object.entries({
      "an empty message": (net) => ({ ...net.carried[0], payload: new Uint8Array() }),
      "a message that is not JSON": (net) => sealed(net, bytes("{\n")),
      "a header with fields missing": (net) => sealed(net, bytes(`{"edition":${WIRE_VERSION}}\n`)),
      "an update that is not one": (net) => change(net, Uint8Array.of(1, 200, 7, 9)),
      "values of the wrong type": (net) =>
        written(net, (doc) => {
          for (const map of ["steps", "texts", "placings"]) doc.getMap(map).set("5", new Y.Array());
        }),
      "a game of the wrong shape": setting(["kitty"], "many"),
      "9,999 dice": setting(["kitty"], 9999),
      "a seat that nobody has": setting(["voyager"], 7),
      "a change to the prototype": setting(["__proto__", "kitty"], 1),
      "deep nesting": setting(["struck"], JSON.parse("[".repeat(3000) + "]".repeat(3000))),
      "a line that is not text": stepWith({ put: [{ at: 0, entry: { ...entry, lines: [7] } }] }),
      "two entries of one id": stepWith({ put: [0, 1].map((at) => ({ at, entry })) }),
    }),
  )("%s changes nothing, and play goes on", (_, packetFor) => {
    const [net, ann] = table();
    const before = sharedPart(ann.save());
    net.publish(packetFor(net));
    expect(sharedPart(agreed(net))).toBe(before);
    ann.does(kitty(5));
    expect(agreed(net).game.kitty).toBe(5);
  });

  test("a move with any one byte changed, or under another topic, is not taken", () => {
    const [net, ann, bob] = table();
    bob.cutOff();
    net.carried = [];
    ann.does(kitty(5));
    net.drain();
    const [{ topic, payload }] = net.carried;
    for (let at = 0; at < payload.length; at++)
      bob.device.receive(topic, payload.with(at, payload[at] ^ 1));
    bob.device.receive(liveTopic("f".repeat(24)), payload);
    expect(bob.save().game.kitty).not.toBe(5);
    bob.device.receive(topic, payload);
    expect(bob.save().game.kitty).toBe(5);
  });

  test("replaying all that was ever said changes nothing, and brings nobody back", () => {
    const [net, ann, bob] = table();
    ann.does(kitty(5), does.write("Rain."), does.write(""), does.undo);
    const before = sharedPart(agreed(net));
    bob.cutOff();
    net.publish(bob.device.will);
    [...net.carried].forEach(net.publish);
    net.drain();
    expect(ann.device.seats()).toEqual([]);
    expect(sharedPart(agreed(net))).toBe(before);
  });

  test("a newer version of the site is noticed, and not read", () => {
    const [net, ann] = table();
    net.publish(sealed(net, bytes(`{"edition":${WIRE_VERSION + 1}}\n`)));
    net.drain();
    expect(ann.device.noticed).toEqual({ newer: true, locked: false });
  });
});

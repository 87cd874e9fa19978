import { describe, expect, test } from "vitest";
import * as Y from "yjs";
import { editProse, openPassageText, questionsIn } from "#saves/journal/journal.ts";
import { writeInOrder } from "#state/devices/shared-desk.ts";
import { createChannel } from "#sync/channel.ts";
import { createCipher } from "#sync/cipher.ts";
import { encodeUpdate, WIRE_VERSION } from "#sync/messages.ts";
import { liveTopic } from "#sync/topics.ts";
import { chance } from "../support/chance.ts";
import { agreed, frame, kitty, SEEDS, sharedPart, table } from "../support/network.ts";
import { does, newVoyage, toldIn } from "../support/story.ts";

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
    const lost = phones.findIndex((phone) => phone.notices().length);
    expect(save.game.situation.items).toEqual(frame(1 - lost).items);
    expect(toldIn(save).filter((text) => /Words/.test(text))).toEqual([`Words ${1 - lost}`]);
    expect(phones[lost].notices()).toMatchObject([{ type: "crossed", words: [`Words ${lost}`] }]);
    expect(phones[lost].notices()[0].move).toContain(frame(lost).items[0]);
    expect(phones[lost].save().drafts).toEqual({ "frame.text": `Words ${lost}` });
    expect(phones[1 - lost].notices()).toEqual([]);
  });

  test("when two make the same move at once, neither is troubled", () => {
    const [net, ...phones] = table();
    for (const phone of phones) phone.play(frame());
    expect(agreed(net).undo).toHaveLength(1);
    expect(phones.flatMap((phone) => phone.notices())).toEqual([]);
  });

  test.each(SEEDS)("awards given at once from six phones all count", (seed) => {
    const save = newVoyage(8);
    Object.assign(save.game, { phase: "audience", waiting: [2, 3, 4, 5, 6, 7] });
    const [net, ...phones] = table(6, { seed, save });
    phones.forEach((phone, at) =>
      phone.play({ type: "award", seat: at + 2, navigator: null, voyager: "sea" }),
    );
    expect(agreed(net).game).toMatchObject({ kitty: save.game.kitty - 6, phase: "frame" });
    expect(phones.flatMap((phone) => phone.notices())).toEqual([]);
  });

  test.each(SEEDS)(
    "three players each spend their own dice at once, and all three stand",
    (seed) => {
      const save = newVoyage(3);
      for (const { sheet } of save.game.players) sheet.midnight.pool = 20;
      const [net, ...phones] = table(3, { seed, save });
      const slots = save.game.players.map(({ sheet }) => sheet.midnight.slots.findIndex(Boolean));
      phones.forEach((phone, seat) =>
        phone.play({ type: "raise", seat, side: "midnight", slot: slots[seat] }),
      );
      const { game, undo } = agreed(net);
      const dice = ({ players }) =>
        players.map(({ sheet }, seat) => sheet.midnight.slots[slots[seat]].dice);
      expect(dice(game)).toEqual(dice(save.game).map((before) => before + 1));
      expect(undo).toHaveLength(3);
      expect(phones.flatMap((phone) => [...phone.notices(), ...phone.copies])).toEqual([]);
    },
  );

  test("a move that is made again keeps its passage, and what has been typed since", () => {
    const [net, ann, bob] = table();
    ann.play({ type: "strike", item: frame(5).items[0], struck: true });
    net.time += 5;
    bob.play(frame(), { form: "frame", prose: "A door." });
    bob.does(does.write("It creaks"), does.type({ "frame.text": "Next" }));
    const save = agreed(net);
    expect(save.game).toMatchObject({ phase: "choose", struck: frame(5).items });
    expect(toldIn(save).filter((text) => /door|creaks/.test(text))).toEqual([
      "A door.",
      "It creaks",
    ]);
    expect([openPassageText(bob.save()), bob.save().drafts]).toEqual([
      "It creaks",
      { "frame.text": "Next" },
    ]);
    expect(bob.notices()).toEqual([]);
  });

  test("a game that was renamed on the shelf keeps its name, on every device", () => {
    const [net, ann] = table();
    ann.reload({ edit: (save) => ({ ...save, title: "Thursday" }) });
    expect(ann.save().title).toBe("Thursday");
    net.phones[1].does(kitty(5));
    expect(agreed(net).title).toBe("Thursday");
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

describe("prose", () => {
  test("two people's edits to one passage both stand, and no emoji is cut in half", () => {
    const [net, ann, bob] = table();
    ann.does(does.write("The 😀 door."));
    const { id } = agreed(net).journal.at(-1);
    ann.does((save) => editProse(save, id, "The 😁 door."));
    bob.does((save) => editProse(save, id, "The 😀 door opens."));
    expect(agreed(net).journal.at(-1).prose).toBe("The 😁 door opens.");
  });

  test("two edits of one word, made apart, are pointed out, with this device's version", () => {
    const [net, ann, bob] = table();
    ann.does(does.write("A red door."));
    const { id } = agreed(net).journal.at(-1);
    for (const [phone, colour] of [
      [ann, "green"],
      [bob, "blue"],
    ]) {
      phone.cutOff();
      phone.does((save) => editProse(save, id, `A ${colour} door.`));
      phone.reload({ connect: false });
    }
    ann.connect();
    net.settle();
    bob.connect();
    agreed(net);
    expect(ann.notices()).toEqual([]);
    expect(bob.notices()).toEqual([{ type: "merged", passage: id, mine: "A blue door." }]);
  });

  test("edits made one after the other need no notice", () => {
    const [net, ann, bob] = table();
    ann.does(does.write("A red door."));
    const { id } = agreed(net).journal.at(-1);
    ann.does((save) => editProse(save, id, "A green door."));
    agreed(net);
    ann.reload({ connect: false });
    bob.does((save) => editProse(save, id, "A blue door."));
    net.settle();
    ann.connect();
    expect(agreed(net).journal.at(-1).prose).toBe("A blue door.");
    expect([...ann.notices(), ...bob.notices()]).toEqual([]);
  });

  const types = (keys) =>
    [...keys].map(
      (key) => (save) => writeInOrder(save, save.journal[0].part, openPassageText(save) + key),
    );
  const proseIn = (save) => save.journal.flatMap(({ prose }) => prose ?? []);

  test.each([
    ["First.", " Third.", ["First.", "Second.", "Third."]],
    ["“First!”", "\n“Third.”", ["“First!”", "Second.", "“Third.”"]],
    ["First, and", " more. Third.", ["First, and more.", "Second.", "Third."]],
  ])(
    "passages stand in the order of writing, and no sentence is split: %s",
    (first, third, told) => {
      const [net, laptop, phone] = table();
      for (const [writer, text] of [
        [laptop, first],
        [phone, "Second."],
        [laptop, third],
      ]) {
        writer.does(...types(text));
        agreed(net);
      }
      expect(proseIn(agreed(net))).toEqual(told);
    },
  );

  test("another player's move leaves the open passage open", () => {
    const [net, ann, bob] = table();
    ann.does(does.write("Half a sen"));
    agreed(net);
    bob.play(frame());
    agreed(net);
    expect(openPassageText(ann.save())).toBe("Half a sen");
  });

  test("a key replaces one entry of the save, here and on the other device", () => {
    const [net, ann, bob] = table();
    ann.does(does.write("Rain."), does.tell(frame(), "frame", "A door."), does.write("It"));
    agreed(net);
    const before = [ann.save(), bob.save()];
    ann.does(does.write("It o"));
    agreed(net);
    [ann.save(), bob.save()].forEach(({ journal, game }, at) => {
      expect(game).toBe(before[at].game);
      expect(journal.filter((entry) => !before[at].journal.includes(entry))).toMatchObject([
        { prose: "It o" },
      ]);
    });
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

describe("what is ignored", () => {
  const bytes = (text) => new TextEncoder().encode(text);
  const sealed = ({ invitation: { key, room } }, plain) => ({
    topic: liveTopic(room),
    payload: createCipher(key, chance(9).below).seal(liveTopic(room), plain),
  });
  const change = (net, yjs, commits = []) =>
    createChannel(net.invitation, "midnight-and-sea", chance(9).below).packets(
      { type: "update" },
      encodeUpdate({ yjs, commits }),
    )[0];
  function written(net, fill, commits) {
    const doc = new Y.Doc();
    fill(doc);
    return change(net, Y.encodeStateAsUpdate(doc), commits);
  }
  const commitWith = (fields) => (net) => {
    const still = { from: 0, to: 0, added: [] };
    const empty = {
      by: "x",
      changes: [],
      removed: [],
      put: [],
      withdrawn: {},
      undo: still,
      redo: still,
    };
    const parent = net.phones[0].device.head().id;
    return written(net, (doc) => doc.getMap("parents").set("x", parent), [
      ["x", JSON.stringify({ ...empty, ...fields })],
    ]);
  };
  const setting = (path, value) => commitWith({ changes: [{ path, value }] });
  const entry = { id: 77, part: "" };

  test("the made-up commit below would be taken if it were well formed", () => {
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
          for (const map of [
            "parents",
            "positions",
            "choices",
            "texts",
            "placings",
            "steps",
            "heard",
          ])
            doc.getMap(map).set("5", new Y.Array());
        }),
      "a game of the wrong shape": setting(["kitty"], "many"),
      "9,999 dice": setting(["kitty"], 9999),
      "a seat that nobody has": setting(["voyager"], 7),
      "a change to the prototype": setting(["__proto__", "kitty"], 1),
      "deep nesting": setting(["struck"], JSON.parse("[".repeat(3000) + "]".repeat(3000))),
      "a line that is not text": commitWith({ put: [{ at: 0, entry: { ...entry, lines: [7] } }] }),
      "two entries of one id": commitWith({ put: [0, 1].map((at) => ({ at, entry })) }),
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
    bob.stalled = true;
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
    expect(ann.device.noticed).toEqual({
      newer: true,
      locked: false,
      roomFull: false,
      otherGame: null,
    });
  });
});

describe("questions", () => {
  const question = { id: "glove", text: "Whose glove is it?" };

  test("an answer brings its question to the other device, before and after the next move", () => {
    const [net, ann, bob] = table();
    ann.does(does.write("Mine.", question));
    expect(agreed(net).journal.at(-1)).toMatchObject({ prose: "Mine.", question });
    bob.does(kitty(5));
    expect(agreed(net).journal.at(-2)).toMatchObject({ prose: "Mine.", question });
  });

  test("a question that is kept with no answer goes with one Undo", () => {
    const [net, ann, bob] = table();
    ann.does(does.keep(question));
    expect(questionsIn(agreed(net).journal)).toEqual([question]);
    bob.does(does.undo);
    expect(questionsIn(agreed(net).journal)).toEqual([]);
  });
});

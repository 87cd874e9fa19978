import { concatBytes } from "@noble/ciphers/utils.js";
import { describe, expect, test } from "vitest";
import * as Y from "yjs";
import { fromBase64, toBase64 } from "#saves/base64.ts";
import { parseStored } from "#saves/format/parse.ts";
import { midnightAndSea } from "#state/midnight-and-sea/definition.ts";
import { sixHours } from "#state/six-hours/definition.ts";
import { createCipher } from "#sync/cipher.ts";
import { readInvitation } from "#sync/invitation.ts";
import { retainedTopic } from "#sync/topics.ts";
import { chance } from "../support/chance.ts";
import { agreed, network, sharedPart } from "../support/network.ts";
import { does, frozen } from "../support/story.ts";

describe.each([sixHours, midnightAndSea])("a table of release 2: $id", (definition) => {
  const { save } = parseStored(frozen(`release-2/shared-${definition.id}.export`), [definition]);
  const { invitation } = readInvitation(save.table.invitation);
  const { whole, since } = save.table;
  const cipher = createCipher(invitation.key, chance(9).below);
  const newNetwork = () => network(definition, chance(1), { invitation });

  function documentOf(texts) {
    const doc = new Y.Doc();
    for (const text of texts) if (text) Y.applyUpdate(doc, fromBase64(text));
    return doc;
  }
  const document = () => documentOf([whole, ...since.split(" ")]);

  /** The whole document as release 2 retained it. */
  function oldPage() {
    const head = {
      edition: 3,
      from: "old",
      number: 1,
      says: { type: "change" },
      part: 0,
      parts: 1,
    };
    const plain = concatBytes(
      new TextEncoder().encode(`${JSON.stringify(head)}\n`),
      Y.encodeStateAsUpdate(document()),
    );
    const topic = retainedTopic(invitation.room, "old-1-0");
    return { topic, payload: cipher.seal(topic, plain), retain: true };
  }

  /** What a device would have stored if it had left before the last three commits. */
  function earlierTable() {
    const updates = since.split(" ");
    const commitsIn = (count) =>
      documentOf([whole, ...updates.slice(0, count)]).getMap("steps").size;
    let count = updates.length;
    while (count && commitsIn(count) > commitsIn(updates.length) - 3) count--;
    return {
      whole: toBase64(Y.encodeStateAsUpdate(documentOf([whole, ...updates.slice(0, count)]))),
      since: "",
    };
  }

  test("two devices that update separately rejoin it, and a new one joins them", () => {
    const net = newNetwork();
    const [ann, bob] = ["ann", "bob"].map((name) => net.join(name, { save, stored: save.table }));
    net.join();
    expect(sharedPart(agreed(net))).toBe(sharedPart(save));
    ann.does(does.undo, does.write("Again."));
    bob.reload();
    expect(agreed(net).journal.at(-1).prose).toBe("Again.");
    expect(net.phones.flatMap((phone) => phone.notices())).toEqual([]);
  });

  test("its invitation opens the game from what release 2 left at the relay", () => {
    const net = newNetwork();
    net.publish(oldPage());
    net.join();
    expect(sharedPart(agreed(net))).toBe(sharedPart(save));
  });

  test.each([
    ["the relay", (net) => net.publish(oldPage())],
    ["a device that updates later", (net) => net.join("bob", { save, stored: save.table })],
  ])("a device that was behind gets the rest from %s", (_, bringTheRest) => {
    const net = newNetwork();
    const ann = net.join("ann", { save, stored: earlierTable() });
    expect(sharedPart(ann.save())).not.toBe(sharedPart(save));
    net.settle();
    bringTheRest(net);
    expect(sharedPart(agreed(net))).toBe(sharedPart(save));
  });

  test("a tab that still runs release 2 finds a higher edition in every message, and so asks to reload", () => {
    const net = newNetwork();
    net.join("ann", { save, stored: save.table });
    net.settle();
    expect(net.retained.size).toBeGreaterThan(0);
    for (const { topic, payload } of net.carried) {
      const [header] = new TextDecoder().decode(cipher.open(topic, payload)).split("\n");
      expect(JSON.parse(header).edition).toBeGreaterThan(3);
    }
  });
});

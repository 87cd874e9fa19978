import { expect, test } from "vitest";
import * as Y from "yjs";
import { createPublisher } from "#sync/publisher.ts";
import { createRetainedIndex } from "#sync/retained.ts";

/** A device that has just moved, in an overgrown room to which another has just sent a checkpoint. */
function duringCompaction() {
  const [doc, clock, published] = [new Y.Doc(), { time: 0 }, []];
  const update = { yjs: Y.encodeStateAsUpdate(doc), commits: [] };
  const retained = createRetainedIndex(() => clock.time);
  const publisher = createPublisher({
    doc,
    graph: { checkpointOf: () => ["head", "{}"] },
    retained,
    outbox: { has: () => false },
    sender: "own",
    retain: (page) => published.push(page),
  });
  retained.sawPacket("room/kept/other-1-0", 200_000);
  retained.sawPage("other", 2, { ...update, checkpoint: ["head", "{}"] });
  publisher.add(update);
  publisher.publishChanges();
  published.length = 0;
  publisher.compact({});
  return { clock, retained, publisher, published };
}

test("a device sends no second checkpoint while another erases the old pages", () => {
  const { clock, retained, publisher, published } = duringCompaction();
  retained.sawPacket("room/kept/other-1-0", 0);
  clock.time += 5000;
  publisher.compact({});
  expect(published).toEqual([]);
});

test("it sends its own if the old pages are never erased", () => {
  const { clock, publisher, published } = duringCompaction();
  expect(published).toEqual([]);
  clock.time += 5000;
  publisher.compact({});
  expect(published).toHaveLength(1);
});

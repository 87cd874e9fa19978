import { expect, test } from "vitest";
import { bundlesOf } from "#build/bundles.ts";

const RENDERER = "@astrojs/preact/client.js";

/** Each module is its size, then what it imports. One that nothing imports is an entry. */
function filesOf(modules) {
  const graph = { [RENDERER]: [10], ...modules };
  const imported = Object.values(graph).flat();
  return bundlesOf({
    getModuleIds: () => Object.keys(graph),
    getModuleInfo: (id) => ({
      code: "x".repeat(graph[id][0]),
      importedIds: graph[id].slice(1),
      isEntry: !imported.includes(id),
      isIncluded: true,
      dynamicImporters: [],
    }),
  })
    .map((bundle) => bundle.modules.sort().join(" "))
    .sort();
}

const ISLANDS = { "A.tsx": [1, "all", "some"], "B.tsx": [1, "all", "some"], "C.tsx": [1, "all"] };

test("a small module joins a bundle that most of its users load", () =>
  expect(filesOf({ ...ISLANDS, all: [100], some: [100] })).toEqual(["all some"]));

test("a large module stays apart from an island that does not need it", () =>
  expect(filesOf({ ...ISLANDS, all: [100], some: [1e6] })).toEqual(["all", "some"]));

test("a small module takes no large import with it", () =>
  expect(
    filesOf({ ...ISLANDS, "D.tsx": [1, "large"], all: [1e6], some: [100, "large"], large: [1e6] }),
  ).toEqual(["all", "large some"]));

test("what only the page's script uses is in no island's bundle", () =>
  expect(filesOf({ ...ISLANDS, page: [1, "menu", "all"], menu: [1], all: [1], some: [1] })).toEqual(
    ["all some"],
  ));

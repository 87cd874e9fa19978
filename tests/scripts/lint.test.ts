import { ESLint } from "eslint";
import { expect, test } from "vitest";

const eslint = new ESLint();

async function faults(filePath, code) {
  const [{ messages }] = await eslint.lintText(code, { filePath });
  return messages.map(({ message }) => message).join("\n");
}

test.each([
  ["src/layouts/A.astro", '---\nimport "../pages/about.astro";\n---', /may not import src\/pages/],
  ["src/islands/stage/A.tsx", 'import "../../components/book.ts";', /may not import/],
  ["src/state/a.ts", 'import "../islands/stage/A.tsx";', /may not import src\/islands/],
  ["src/state/a.ts", 'export * from "../client/dom.ts";', /may not import src\/client/],
  ["src/saves/a.ts", 'import "../state/desk.ts";', /may not import src\/state/],
  ["src/saves/a.ts", 'import "../sync/a.ts";', /may not import src\/sync/],
  ["src/sync/a.ts", 'await import("../state/desk.ts");', /may not import src\/state/],
  ["src/saves/a.ts", 'import "#state/session.ts";', /may not import src\/state/],
  ["src/data/a.data.ts", 'import "#state/random.ts";', /may not import src\/state/],
  ["src/state/a.ts", 'import "#data/yaml.ts";', /import only a .data.ts module/],
  ["src/islands/kit/A.tsx", 'import "#saves/save.ts";', /kit knows no save/],
  ["src/islands/kit/A.tsx", 'import "../stage/Stage.tsx";', /kit knows no save/],
  ["src/islands/kit/dice/A.tsx", 'import "../../../games.ts";', /Write “#games.ts”/],
  ["tests/a/b/c.test.ts", 'import "../../../src/games.ts";', /climbs three levels/],
  ["src/rules/dice.ts", 'import "./move.ts";', /dice.ts → src\/rules\/move.ts → src/],
  ["src/rules/dice.ts", 'export type { Line } from "./move.ts";', /makes a cycle/],
  ["src/saves/a.ts", 'import "preact/hooks";', /knows no screen/],
  ["src/rules/a.ts", 'import "../site.ts";', /rules import nothing/],
  ["src/rules/a.ts", 'import "../saves/save.ts";', /rules import nothing/],
  ["src/rules/six-hours/a.ts", 'import "valibot";', /rules import nothing/],
  ["src/rules/a.ts", "export const now = Date.now();", /Date/],
  ["src/state/a.ts", "export const luck = Math.random();", /state\/random/],
  ["src/islands/stage/A.tsx", "export const luck = Math.random();", /state\/random/],
  ["src/islands/stage/A.tsx", "localStorage.clear();", /No island touches storage/],
  ["src/islands/stage/A.tsx", 'window.indexedDB.open("a");', /No island touches storage/],
  ["src/islands/stage/A.tsx", 'import "idb";', /No island touches storage/],
  [
    "src/islands/stage/A.tsx",
    'import "../../state/local-storage.ts";',
    /No island touches storage/,
  ],
  [
    "src/islands/stage/A.tsx",
    'import "../../saves/storage/database.ts";',
    /No island touches storage/,
  ],
  [
    "src/islands/stage/A.tsx",
    'import "../../saves/storage/saved-games.ts";',
    /No island touches storage/,
  ],
  ["src/islands/six-hours/A.tsx", 'import "../../rules/midnight-and-sea/a.ts";', /each other/],
  ["src/rules/midnight-and-sea/a.ts", 'await import("../six-hours/a.ts");', /each other/],
  ["src/data/six-hours/a.ts", 'import "../midnight-and-sea/a.ts";', /each other/],
  ["src/saves/a.ts", 'import "../rules/six-hours/game.ts";', /Shared code names no game/],
  ["src/islands/stage/A.tsx", 'export const game = "six-hours";', /Shared code names no game/],
  ["src/components/A.astro", "<a href={`/six-hours/`}>A</a>", /Shared code names no game/],
  ["src/components/A.astro", '<a href="/six-hours/">A</a>', /Shared code names no game/],
])("the linter forbids, in %s, %s", async (file, code, fault) =>
  expect(await faults(file, code)).toMatch(fault),
);

test.each([
  ["src/islands/six-hours/demos/A.tsx", 'import "#rules/six-hours/game.ts";'],
  ["src/islands/stage/A.tsx", 'import "../../state/desk.ts"; import "../../games.ts";'],
  ["src/state/a.ts", 'import "../saves/save.ts"; await import("../sync/a.ts");'],
  ["src/rules/index.ts", 'export * from "./six-hours/index.ts";'],
])("the linter allows, in %s, %s", async (file, code) => expect(await faults(file, code)).toBe(""));

test.each([
  ["a.ts", 'URL.canParse("a");', "chrome 111 lacks URL.canParse."],
  ["a.ts", "Object.groupBy([], String);", "lacks Object.groupBy."],
  ["a.ts", "new Intl.Segmenter();", "firefox 121 lacks Intl.Segmenter."],
  ["a.ts", "new Set().union(new Set());", "lacks union."],
  ["a.ts", "Iterator.from([]);", "lacks Iterator."],
  ["a.tsx", "requestIdleCallback(String);", "safari 16.4 lacks requestIdleCallback."],
  ["a.tsx", "document.body.showPopover();", "lacks showPopover."],
  ["a.css", "a { field-sizing: content; }", "field-sizing"],
  ["a.css", "a { color: light-dark(red, blue); }", "light-dark"],
  ["a.css", "a { text-decoration: underline 2px; }", "Safari drops"],
  ["a.css", "a { & b { color: red; } }", "nesting"],
])("the linter refuses what the oldest browsers lack, in %s: %s", async (file, code, fault) =>
  expect(await faults(`src/client/${file}`, code)).toContain(fault),
);

test.each([
  ["src/client/a.ts", "structuredClone([1].toReversed().findLast(Boolean));"],
  ["src/client/a.css", "a:has(b) { height: 100dvh; text-wrap: balance; }"],
  ["src/build/a.ts", "new Intl.Segmenter();"],
])("the linter allows what they have, or can do without, in %s: %s", async (file, code) =>
  expect(await faults(file, code)).toBe(""),
);

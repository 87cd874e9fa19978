import { ESLint } from "eslint";
import { parseHTML } from "linkedom";
import { fromMarkdown } from "mdast-util-from-markdown";
import { expect, test } from "vitest";
import { locationFrom } from "../../src/build/location.ts";
import { remarkAnchors } from "../../src/build/markdown.ts";
import { deadLinks } from "../../src/build/pages.ts";

test.each([
  [undefined, "/"],
  ["", "/"],
  ["/", "/"],
  ["book", "/book/"],
  ["/book", "/book/"],
  ["book/", "/book/"],
  ["//a/b//", "/a/b/"],
])("BASE_PATH %j is %s", (BASE_PATH, base) => expect(locationFrom({ BASE_PATH }).base).toBe(base));

test("a path in SITE_URL serves as the base path", () =>
  expect(locationFrom({ SITE_URL: "https://example.org/book" })).toEqual({
    base: "/book/",
    site: "https://example.org",
  }));

test("a bad setting is named", () => {
  expect(() => locationFrom({ SITE_URL: "example.org" })).toThrow(/SITE_URL.*example.org/);
  expect(() => locationFrom({ BASE_PATH: "../up" })).toThrow(/BASE_PATH/);
});

test("a heading with no anchor stops the build, and names the file and line", () =>
  expect(() => remarkAnchors()(fromMarkdown("Text\n\n## Swap"), { path: "a.mdx" })).toThrow(
    /a.mdx:3/,
  ));

test("dead links and anchors are found", () => {
  const { document } = parseHTML(
    '<p id="here"><a href="#here"></a><a href="#gone"></a><a href="/outside/"></a><a href="https://example.org/"></a></p>',
  );
  expect(deadLinks([{ path: "a/", document }], "/base/")).toEqual([
    "/a/ links to #gone",
    "/a/ links to /outside/",
  ]);
});

test.each([
  ["src/rules/a.ts", 'import "../state/site.ts";'],
  ["src/rules/six-hours/a.ts", 'import "valibot";'],
  ["src/state/a.ts", 'import "../islands/common/Die.tsx";'],
  ["src/islands/six-hours/a.tsx", 'import "../../rules/midnight-and-sea/game.ts";'],
  ["src/rules/a.ts", "export const now = Date.now();"],
])("the linter forbids, in %s, %s", async (filePath, code) => {
  const [{ messages }] = await new ESLint().lintText(code, { filePath });
  expect(messages.map(({ ruleId }) => ruleId).join()).toMatch(/^no-restricted/);
});

import { parseHTML } from "linkedom";
import { fromMarkdown } from "mdast-util-from-markdown";
import { expect, test } from "vitest";
import { locationFrom } from "#build/location.ts";
import { remarkAnchors } from "#build/markdown.ts";
import { deadLinks } from "#build/pages.ts";
import { plainSections } from "#build/partial.ts";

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

test("a rule shown over a game keeps its tables, and loses its demos, controls and scripts", () => {
  const html = `<section><h2 id="a"><a href="#a">A</a></h2><style>b{}</style><script>run()</script>
    <astro-island><div data-unindexed>Try it</div></astro-island>
    <astro-island><table></table><button data-unindexed>Roll</button></astro-island></section>`;
  expect(plainSections(html, "/game/one/", ["/game/one/"]).replace(/\n */g, "")).toBe(
    '<section><h2 id="a">A</h2><table></table></section>',
  );
});

test.each([
  ["#b", "/game/one/#b", true],
  ["/game/two/#c", "/game/two/#c", true],
  ["/game/odds/", "/game/odds/", false],
  ["/glossary/#die", "/glossary/#die", false],
])("over a game, a link to %s leaves the game open", (written, href, inDialog) => {
  const html = plainSections(`<a href="${written}"></a>`, "/game/one/", [
    "/game/one/",
    "/game/two/",
  ]);
  const link = parseHTML(html).document.querySelector("a");
  expect(link.getAttribute("href")).toBe(href);
  expect(link.hasAttribute("data-rule")).toBe(inDialog);
  expect(link.getAttribute("target")).toBe(inDialog ? null : "_blank");
});

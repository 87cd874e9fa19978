import { parseHTML } from "linkedom";
import { expect, test } from "vitest";
import { plainSections } from "#build/partial.ts";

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

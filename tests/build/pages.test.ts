import { parseHTML } from "linkedom";
import { expect, test } from "vitest";
import { deadLinks } from "#build/pages.ts";

test("dead links and anchors are found", () => {
  const { document } = parseHTML(
    '<p id="here"><a href="#here"></a><a href="#caf%C3%A9" id="café"></a><a href="/base/map.pdf"></a><a href="#gone"></a><a href="/outside/"></a><a href="https://example.org/"></a></p>',
  );
  expect(deadLinks([{ path: "a/", document }], "/base/", ["map.pdf"])).toEqual([
    { path: "a/", href: "#gone" },
    { path: "a/", href: "/outside/" },
  ]);
});

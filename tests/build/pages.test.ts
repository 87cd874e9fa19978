import { parseHTML } from "linkedom";
import { expect, test } from "vitest";
import { deadLinks } from "#build/pages.ts";

test("dead links and anchors are found", () => {
  const { document } = parseHTML(
    '<p id="here"><a href="#here"></a><a href="#gone"></a><a href="/outside/"></a><a href="https://example.org/"></a></p>',
  );
  expect(deadLinks([{ path: "a/", document }], "/base/")).toEqual([
    "/a/ links to #gone",
    "/a/ links to /outside/",
  ]);
});

import { fromMarkdown } from "mdast-util-from-markdown";
import { expect, test } from "vitest";
import { remarkAnchors } from "#build/markdown.ts";

test("a heading with no anchor stops the build, and names the file and line", () =>
  expect(() => remarkAnchors()(fromMarkdown("Text\n\n## Swap"), { path: "a.mdx" })).toThrow(
    /a.mdx:3/,
  ));

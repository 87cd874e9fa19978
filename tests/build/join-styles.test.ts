import { expect, test } from "vitest";
import { hashOf } from "#build/inline-scripts.ts";
import { joinStyles } from "#build/join-styles.ts";

test("a page's styles become one, in order, which its policy allows", () => {
  const css = 'a{content:"$&"}b{}';
  expect(
    joinStyles(`style-src 'old';<style>a{content:"$&"}</style></head><p><style>b{}</style>`),
  ).toBe(`style-src 'self' '${hashOf(css)}';<style>${css}</style></head><p>`);
});

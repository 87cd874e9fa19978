import { expect, test } from "vitest";
import { locationFrom } from "#build/location.ts";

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

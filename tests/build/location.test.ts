import { expect, test } from "vitest";
import { editUrlFrom, locationFrom } from "#build/location.ts";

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

test("a file is edited in the repository that the workflow names, and nowhere if it names none", () => {
  const env = {
    GITHUB_SERVER_URL: "https://git.example.org",
    GITHUB_REPOSITORY: "owner/fork",
    GITHUB_REF_NAME: "site/live",
  };
  expect(editUrlFrom(env, "content/tide/High tide.md")).toBe(
    "https://git.example.org/owner/fork/edit/site/live/content/tide/High%20tide.md",
  );
  expect(editUrlFrom({ ...env, GITHUB_REPOSITORY: "" }, "content/site.yaml")).toBeUndefined();
  expect(editUrlFrom({}, "content/site.yaml")).toBeUndefined();
});

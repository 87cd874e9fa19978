import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { serve, siteHandler } from "#cli/server.ts";

const dist = mkdtempSync(join(tmpdir(), "two-midnights-"));
let server;

beforeAll(async () => {
  mkdirSync(join(dist, "about"));
  for (const [file, text] of Object.entries({
    "manifest.webmanifest": '{ "scope": "/book/" }',
    "404.html": "Lost",
    "about/index.html": "About",
    "digits.txt": "0123456789",
    "old.js": "",
  }))
    writeFileSync(join(dist, file), text);
  server = await serve(siteHandler(dist), 0, "127.0.0.1");
});

afterAll(() => {
  server.close();
  rmSync(dist, { recursive: true });
});

async function get(path, headers = {}) {
  const response = await fetch(`http://127.0.0.1:${server.address().port}${path}`, { headers });
  return [response.status, await response.text()];
}

test.each([
  ["bytes=2-5", 206, "2345"],
  ["bytes=7-", 206, "789"],
  ["bytes=7-99", 206, "789"],
  ["bytes=50-60", 416, ""],
  ["bytes=5-2", 200, "0123456789"],
  ["bytes=0-0", 200, "0123456789"],
  ["bytes=-3", 200, "0123456789"],
  ["bytes=1-2,4-5", 200, "0123456789"],
  ["lines=x", 200, "0123456789"],
])("Range: %s is answered with %i", async (range, status, text) =>
  expect(await get("/book/digits.txt", { range })).toEqual([status, text]),
);

test.each([
  ["/book/about/", 200, "About"],
  ["/book/about", 200, "About"],
  ["/about/", 404, "Lost"],
  ["/book/%E0%A4%A", 404, "Lost"],
  ["/book/%00", 404, "Lost"],
])("%s is answered with %i", async (path, status, text) =>
  expect(await get(path)).toEqual([status, text]),
);

test("a file that a rebuild removed is not found, and the server goes on", async () => {
  rmSync(join(dist, "old.js"));
  expect(await get("/book/old.js")).toEqual([404, "Lost"]);
  expect(await get("/book/about/")).toEqual([200, "About"]);
});

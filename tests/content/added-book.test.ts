// Mistakes in a book's folder, each made in a scratch copy of content/.
import { parseHTML } from "linkedom";
import { cpSync, mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterEach, expect, test } from "vitest";
import { checkChapters } from "#build/check-chapters.ts";
import { deadLinkError } from "#build/dead-links.ts";

const root = process.cwd();
afterEach(() => process.chdir(root));

function withContent(files) {
  const folder = mkdtempSync(join(tmpdir(), "content-"));
  cpSync("src/components/tags", join(folder, "src/components/tags"), { recursive: true });
  process.chdir(folder);
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(`content/${name}`), { recursive: true });
    writeFileSync(`content/${name}`, text);
  }
}

const GAME = { "tide/game.yaml": "name: Tide\npitch: Wait for it." };
const chapter = (order, body = "") => `---\ntitle: A\ndescription: B\norder: ${order}\n---\n${body}`;

test("a name and a pitch are a book, and a folder of pictures is not", () => {
  withContent({ ...GAME, "pictures/map.png": "" });
  expect(checkChapters).not.toThrow();
});

test.each([
  [{ "tide/one.md": chapter(1) }, /tide\/game.yaml:1: Add this file/],
  [{ "tide/game.yaml": "name: Tide" }, /tide\/game.yaml:1: .*Add “pitch: …”/],
  [{ "My Game/game.yaml": "" }, /My Game\/game.yaml:1: Rename this folder/],
  [{ "about/game.yaml": "" }, /about\/game.yaml:1: Rename this folder/],
  [{ ...GAME, "tide/book.md": chapter(1) }, /tide\/book.md:1: Rename this file/],
  [{ ...GAME, "tide/a.md": chapter(1), "tide/a.mdx": chapter(2) }, /a.mdx:1: Rename this file/],
  [
    { ...GAME, "tide/a.md": chapter(1), "tide/b.md": chapter(1) },
    /tide\/b.md:4: content\/tide\/a.md also has “order: 1”/,
  ],
  [{ ...GAME, "tide/a.mdx": chapter(1, "<Roller />") }, /a.mdx:6: There is no tag “Roller”/],
  [{ ...GAME, "tide/a.mdx": chapter(1, "<Path />") }, /a.mdx:6: There is no tag “Path”/],
  [{ ...GAME, "originals/tid.md": "" }, /originals\/tid.md:1: .*Did you mean “tide”/],
])("%j stops the build", (files, message) => {
  withContent(files);
  expect(checkChapters).toThrow(message);
});

test.each([
  ["/base/tide/ebb/#wating", /tide\/a.md:6: .*Did you mean “\/tide\/ebb\/#waiting”/],
  ["ebb.md", /tide\/a.md:7: .*Did you mean “\/tide\/ebb\/”/],
  ["/base/tide/ebb/#waitin", /tide\/glossary.yaml:2: .*Did you mean “ebb#waiting”/],
])("the dead link %s is traced to its line", (href, message) => {
  withContent({
    "tide/a.md": chapter(1, "[One](/tide/ebb/#wating)\n[Two](ebb.md)"),
    "tide/glossary.yaml": "- id: a\n  rule: ebb#waitin",
  });
  const pages = [{ path: "tide/ebb/", document: parseHTML('<main><h2 id="waiting">').document }];
  expect(deadLinkError({ path: "tide/a/", href }, pages, "/base/").message).toMatch(message);
});

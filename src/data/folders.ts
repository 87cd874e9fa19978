import { existsSync, readdirSync } from "node:fs";
import * as v from "valibot";
import { mistake } from "./mistakes.ts";
import { id } from "./schemas.ts";

/** The site's own first-level addresses. */
const TAKEN = ["about", "games", "glossary", "start", "pagefind", "relay"];

/** The folders of content/ that hold a book, in alphabetical order. A folder of pictures is not one. */
export function bookFolders(): string[] {
  const folders = readdirSync("content", { withFileTypes: true })
    .filter((entry) => entry.isDirectory() && entry.name !== "originals")
    .map(({ name }) => name)
    .filter((name) => readdirSync(`content/${name}`).some((file) => /\.(mdx?|ya?ml)$/.test(file)));
  for (const folder of folders) {
    const file = `content/${folder}/game.yaml`;
    if (!v.is(id, folder) || TAKEN.includes(folder))
      throw mistake(
        file,
        1,
        `Rename this folder. Its name is the book's address: use small letters, digits and hyphens, and none of ${TAKEN.join(", ")}.`,
      );
    if (!existsSync(file))
      throw mistake(file, 1, "Add this file, with the lines “name: …” and “pitch: …”.");
  }
  return folders.sort();
}

import { mkdir, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import * as pagefind from "pagefind";
import type { SectionRecord } from "../search/records.ts";
import type { Page } from "./pages.ts";
import { definitions, writtenQuestions } from "./search-questions.ts";
import { answersOf, checkAddresses, recordOf, vocabularyOf } from "./search-records.ts";
import { sectionsOf } from "./search-sections.ts";

/** Pagefind also emits interfaces and a worker of its own, which our dialog never loads. */
const NEEDED = /^(pagefind\.js|pagefind-entry\.json|wasm\.en\.pagefind|.*\.pf_\w+)$/;
/** What nearly every question needs, as against the fragments, which are a section each. */
const INDEX_PART = /\.pf_(meta|filter|index)$/;

async function pagefindFiles(records: SectionRecord[]) {
  const { index, errors } = await pagefind.createIndex({ forceLanguage: "en" });
  if (!index) throw new Error(`Pagefind did not start: ${errors.join(" ")}`);
  for (const record of records) {
    const filters = { game: [record.meta.game || "none"] };
    const added = await index.addCustomRecord({ ...record, language: "en", filters });
    if (added.errors.length)
      throw new Error(`${record.url} could not be indexed: ${added.errors.join(" ")}`);
  }
  const { files } = await index.getFiles();
  await pagefind.close();
  return files.filter(({ path }) => NEEDED.test(path));
}

export async function writeSearchIndex(pages: Page[], dist: string, base: string): Promise<void> {
  const sections = pages.flatMap(sectionsOf);
  const written = await writtenQuestions();
  checkAddresses(written, sections);
  const asked = [...written, ...definitions(pages, base)];
  const answers = sections.map((section) => answersOf(section, asked));
  const files = await pagefindFiles(sections.map((section, at) => recordOf(section, answers[at]!)));
  const parts = files.map(({ path }) => path).filter((path) => INDEX_PART.test(path));
  for (const { path, content } of [
    ...files,
    { path: "words.json", content: JSON.stringify(vocabularyOf(answers)) },
    { path: "parts.json", content: JSON.stringify(parts) },
  ]) {
    const file = join(dist, "pagefind", path);
    await mkdir(dirname(file), { recursive: true });
    await writeFile(file, content);
  }
}

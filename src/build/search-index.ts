import { mkdir, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import * as pagefind from "pagefind";
import { minify } from "terser";
import { FILES } from "../search/files.ts";
import { analyse, type SectionRecord } from "../search/records.ts";
import type { Page } from "./pages.ts";
import { definitions, writtenQuestions } from "./search-questions.ts";
import { answersOf, checkAddresses } from "./search-records.ts";
import { sectionsOf } from "./search-sections.ts";

/** The code for an undetermined language, so that Pagefind stems nothing. */
const language = "und";
const INDEX_PART = /\.pf_(meta|index)$/;

async function pagefindFiles(records: SectionRecord[]) {
  const { index, errors } = await pagefind.createIndex({ forceLanguage: language });
  if (!index) throw new Error(`Pagefind did not start: ${errors.join(" ")}`);
  const { passages } = analyse(records);
  for (const [position, { address }] of records.entries()) {
    // Pagefind is asked only how often a term occurs. Sorted terms make its index much smaller.
    const content = passages[position]!.flat(2).sort().join(" ");
    const record = { url: `/${address}`, content, language, sort: { at: `${position}` } };
    const added = await index.addCustomRecord(record);
    if (added.errors.length)
      throw new Error(`/${address} could not be indexed: ${added.errors.join(" ")}`);
  }
  const { files } = await index.getFiles();
  await pagefind.close();
  return new Map(files.map(({ path, content }) => [path, Buffer.from(content)]));
}

export async function writeSearchIndex(pages: Page[], dist: string, base: string): Promise<void> {
  const sections = pages.flatMap(sectionsOf);
  const written = writtenQuestions();
  checkAddresses(written, sections);
  const questions = [...written, ...definitions(pages, base)];
  const catalogue = sections.map((section) => {
    const { address, title, chapter, game } = section;
    return { address, title, chapter, game, answers: answersOf(section, questions) };
  });
  const files = await pagefindFiles(catalogue);
  const parts = [...files.keys()].filter((path) => INDEX_PART.test(path)).sort();
  // Pagefind also emits interfaces, a worker and a file for each section, which our dialog never loads.
  const copied = ["pagefind-entry.json", FILES.engine, ...parts];
  const script = await minify(`${files.get(FILES.script)}`, { module: true });
  for (const [path, content] of [
    ...copied.map((path) => [path, files.get(path)!] as const),
    [FILES.script, script.code!],
    [FILES.catalogue, JSON.stringify(catalogue)],
    [FILES.parts, JSON.stringify(parts)],
  ]) {
    const file = join(dist, "pagefind", path);
    await mkdir(dirname(file), { recursive: true });
    await writeFile(file, content);
  }
}

import { existsSync } from "node:fs";
import * as v from "valibot";
import { bookFolders } from "../data/folders.ts";
import { parseYaml, readText } from "../data/yaml.ts";
import type { Page } from "./pages.ts";

/** Questions that one sentence of a section answers. */
export interface QuestionGroup {
  /** Where they were written, for error messages. */
  file: string;
  line: number;
  address: string;
  /** A few words of the sentence, or all of it if the section does not hold it. */
  answer: string;
  isDefinition: boolean;
  questions: string[];
}

const Questions = v.record(
  v.string(),
  v.record(
    v.string(),
    v.string(),
    "Under a section, write “words of the answer: A question? Another?”.",
  ),
);

/** Reads `text` as the questions file of `folder`, which is a game's or empty for the site's own. */
export function questionsIn(text: string, folder: string): QuestionGroup[] {
  const file = `content/${folder}questions.yaml`;
  return Object.entries(parseYaml(text, file, Questions)).flatMap(([rule, answers]) =>
    Object.entries(answers).map(([answer, questions]) => ({
      file,
      line:
        text.split("\n").findIndex((line) => line.replaceAll('"', "").startsWith(`${rule}:`)) + 1,
      address: folder + rule.replace(/^[^#]+/, "$&/"),
      answer,
      isDefinition: false,
      questions: questions.split(/(?<=[?.])\s+/),
    })),
  );
}

export const writtenQuestions = (): QuestionGroup[] =>
  ["", ...bookFolders().map((book) => `${book}/`)].flatMap((folder) => {
    const file = `content/${folder}questions.yaml`;
    return existsSync(file) ? questionsIn(readText(file), folder) : [];
  });

/** Each term of the glossary asks "What is it?" of the section that it links to. */
export function definitions(pages: Page[], base: string): QuestionGroup[] {
  const glossary = pages.find(({ path }) => path === "glossary/");
  return [...(glossary?.document.querySelectorAll("main dt a") ?? [])].map((link) => {
    const term = link.textContent.trim();
    return {
      file: "The glossary",
      line: 1,
      address: link.getAttribute("href")!.slice(base.length),
      answer: `${term}: ${link.closest("dt")?.nextElementSibling?.textContent.trim()}`,
      isDefinition: true,
      questions: [term, `What is ${term}?`, `What does ${term} mean?`],
    };
  });
}

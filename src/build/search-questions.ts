import { readFile } from "node:fs/promises";
import * as v from "valibot";
import { parse } from "yaml";
import { GAME_IDS } from "../games.ts";
import type { Page } from "./pages.ts";

/** Questions that one sentence of a section answers. */
export interface QuestionGroup {
  /** The file that they came from, for error messages. */
  file: string;
  address: string;
  /** A few words of the sentence, or all of it if the section does not hold it. */
  answer: string;
  isDefinition: boolean;
  questions: string[];
}

const Questions = v.record(v.string(), v.record(v.string(), v.string()));

/** Reads `text` as the questions file of `folder`, which is a game's or empty for the site's own. */
export function questionsIn(text: string, folder: string): QuestionGroup[] {
  const file = `content/${folder}questions.yaml`;
  const parsed = v.safeParse(Questions, parse(text));
  if (!parsed.success)
    throw new Error(
      `${file}, at “${v.getDotPath(parsed.issues[0])}”: under a section, write “words of the answer: A question? Another?”.`,
    );
  return Object.entries(parsed.output).flatMap(([rule, answers]) =>
    Object.entries(answers).map(([answer, questions]) => ({
      file,
      address: folder + rule.replace(/^[^#]+/, "$&/"),
      answer,
      isDefinition: false,
      questions: questions.split(/(?<=[?.])\s+/),
    })),
  );
}

export async function writtenQuestions(): Promise<QuestionGroup[]> {
  const folders = ["", ...GAME_IDS.map((game) => `${game}/`)];
  const files = folders.map(async (folder) =>
    questionsIn(await readFile(`content/${folder}questions.yaml`, "utf8"), folder),
  );
  return (await Promise.all(files)).flat();
}

/** Each term of the glossary asks "What is it?" of the section that it links to. */
export function definitions(pages: Page[], base: string): QuestionGroup[] {
  const glossary = pages.find(({ path }) => path === "glossary/");
  return [...(glossary?.document.querySelectorAll("main dt a") ?? [])].map((link) => {
    const term = link.textContent.trim();
    return {
      file: "The glossary",
      address: link.getAttribute("href")!.slice(base.length),
      answer: `${term}: ${link.closest("dt")?.nextElementSibling?.textContent.trim()}`,
      isDefinition: true,
      questions: [term, `What is ${term}?`, `What does ${term} mean?`],
    };
  });
}

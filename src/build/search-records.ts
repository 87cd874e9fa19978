import { mistake } from "../data/mistakes.ts";
import type { Answers } from "../search/records.ts";
import { meaningfulWordsOf, wordsOf } from "../search/terms.ts";
import type { QuestionGroup } from "./search-questions.ts";
import type { Section } from "./search-sections.ts";

export function checkAddresses(groups: QuestionGroup[], sections: Section[]): void {
  const unknown = groups.find(
    ({ address }) => !sections.some((known) => known.address === address),
  );
  if (unknown)
    throw mistake(
      unknown.file,
      unknown.line,
      `There is no section /${unknown.address}. Correct this line, or delete it and its questions.`,
    );
}

/** The sentence that shares most words with `words`, so that rewording the book never breaks the build. */
function nearest(answers: Answers, words: string): string[] {
  const wanted = wordsOf(words);
  const shared = ([sentence]: Answers[number]) => {
    const contained = wordsOf(sentence);
    return wanted.filter((word) => contained.includes(word)).length - contained.length / 1000;
  };
  const [title, ...sentences] = answers;
  return sentences.sort((a, b) => shared(b) - shared(a))[0] ?? title!;
}

export function answersOf(
  { address, title, sentences }: Section,
  groups: QuestionGroup[],
): Answers {
  const answers: Answers = [[title], ...sentences.map((sentence): [string] => [sentence])];
  const own = groups.filter((entry) => entry.address === address);
  for (const { answer, questions } of own.filter(({ isDefinition }) => !isDefinition))
    nearest(answers, answer).push(...questions);
  for (const { answer, questions } of own.filter(({ isDefinition }) => isDefinition))
    answers.push([answer, ...questions]);
  // A question is never shown, so the catalogue needs only the words that are searched.
  return answers.map(([sentence, ...questions]) => [
    sentence,
    ...questions.map((question) => meaningfulWordsOf(question).join(" ")),
  ]);
}

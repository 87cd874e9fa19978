import { mistake } from "../data/mistakes.ts";
import { contentOf, type SectionRecord, type Vocabulary } from "../search/records.ts";
import { isFiller, termOf, termsOf, wordsOf } from "../search/terms.ts";
import type { QuestionGroup } from "./search-questions.ts";
import type { Section } from "./search-sections.ts";

/** A section's title and sentences, each followed by the questions that it answers. */
export type Answers = [sentence: string, ...questions: string[]][];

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
  return answers;
}

export const recordOf = (
  { address, title, chapter, game }: Section,
  answers: Answers,
): SectionRecord => ({
  address,
  title,
  chapter,
  game,
  content: contentOf(answers.map((lines) => lines.map(termsOf))),
  sentences: answers.map(([sentence]) => sentence),
});

function tally(words: string[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const word of words) counts.set(word, (counts.get(word) ?? 0) + 1);
  return counts;
}

export function vocabularyOf(sections: Answers[]): Vocabulary {
  const words = sections.map((answers) =>
    wordsOf(answers.flat().join(" ")).filter((word) => !isFiller(word)),
  );
  return {
    sections: sections.length,
    terms: Object.fromEntries(
      tally(words.flatMap((contained) => [...new Set(contained.map(termOf))])),
    ),
    words: [...tally(words.flat())].sort((a, b) => b[1] - a[1]).map(([word]) => word),
  };
}

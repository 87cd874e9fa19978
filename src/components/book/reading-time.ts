const WORDS_A_MINUTE = 200;
/** What a tag adds to a chapter, in words: its text, and for a demo a tap or two. */
const TAG_WORDS = { Demo: 80, Ruling: 16, D6: 20, Trait: 12, SituationDraw: 45 };

const countWords = (text: string): number => text.match(/\S*\p{L}\S*/gu)?.length ?? 0;

/** The words that a reader meets in a chapter's source. What is folded away is left out. */
export function chapterWords(source: string): number {
  const shown = source.replace(/<Aside[^]*?<\/Aside>/g, "");
  const tags = Object.entries(TAG_WORDS).map(
    ([tag, words]) => words * (shown.split(`<${tag} `).length - 1),
  );
  const prose = shown.replace(/<[^>]*>|\[#[^\]]*\]|\]\([^)]*\)|^import .*/gm, " ");
  return tags.reduce((total, words) => total + words, countWords(prose));
}

/** Whole minutes, and above ten the nearest five, since it is only an estimate. */
export function minutesToRead(sources: string[]): number {
  const minutes = chapterWords(sources.join("\n")) / WORDS_A_MINUTE;
  return minutes > 10 ? Math.round(minutes / 5) * 5 : Math.ceil(minutes);
}

export const chaptersMinutes = (chapters: { body?: string }[]): number =>
  minutesToRead(chapters.map(({ body = "" }) => body));

const textsIn = (value: unknown): string[] =>
  typeof value === "string" ? [value] : Object.values(value ?? {}).flatMap(textsIn);

/** A reader of /start/ sees every screen, and one of the attempts. */
export const startMinutes = ({ attempts, ...screens }: { attempts: unknown[] }): number =>
  minutesToRead(textsIn([screens, attempts[0]]));

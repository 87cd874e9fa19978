/** A run of the player's words, plain or emphasised. */
export interface Run {
  text: string;
  emphasised: boolean;
}

/** Matches `*words*` within one line. The stars in `2*3*4` and `**this**` are left as text. */
const EMPHASIS = /(?<![*\d])\*([^\s*](?:[^*\n]*[^\s*])?)\*(?![*\d])/;

export const runsOf = (text: string): Run[] =>
  text
    .split(EMPHASIS)
    .map((run, at) => ({ text: run, emphasised: at % 2 === 1 }))
    .filter((run) => run.text);

/** A blank line separates paragraphs. Single line breaks stay inside them. */
export const paragraphsOf = (prose: string): string[] =>
  prose
    .replace(/\r\n?/g, "\n")
    .split(/\n\s*\n/)
    .map((paragraph) => paragraph.trim())
    .filter(Boolean);

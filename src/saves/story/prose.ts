/** A run of the player's words, plain or emphasised. */
export interface Run {
  text: string;
  emphasised: boolean;
}

/** Single stars that hug words on one line. Those of `2*3*4` and `**this**` stay stars. */
const EMPHASIS = /(?<![*\d])\*([^\s*](?:[^*\n]*[^\s*])?)\*(?![*\d])/;

export const runsOf = (text: string): Run[] =>
  text
    .split(EMPHASIS)
    .map((run, at) => ({ text: run, emphasised: at % 2 === 1 }))
    .filter((run) => run.text);

/** A blank line parts paragraphs. Single line breaks stay inside them. */
export const paragraphsOf = (prose: string): string[] =>
  prose
    .replace(/\r\n?/g, "\n")
    .split(/\n\s*\n/)
    .map((paragraph) => paragraph.trim())
    .filter(Boolean);

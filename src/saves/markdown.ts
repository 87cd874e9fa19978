import type { Line } from "../rules/move.ts";
import { storyOf } from "./journal.ts";
import type { Save } from "./save.ts";

/** Escapes whatever could turn one line of typed text into markup, a link or a block. */
const literal = (line: string): string =>
  line
    .replace(/[\\`*_[\]{}<>#|~&$@^]|:(?=\S)|(?<=www)\./gi, "\\$&")
    .replace(/^[-+=:]|(?<=^\d+)[.)]/, "\\$&")
    .replace(/^[ \t]/, (space) => `&#${space.charCodeAt(0)};`)
    .trimEnd();

const paragraphs = (prose: string): string[] =>
  prose
    .replace(/\r\n?/g, "\n")
    .split(/\n\s*\n/)
    .map((paragraph) => paragraph.split("\n").map(literal).filter(Boolean).join("\\\n"))
    .filter(Boolean);

const oneLine = (text: string): string => literal(text.replace(/\s+/g, " ").trim());

const told = ({ text, dice, story }: Line): string =>
  (story ? "" : "> ") + oneLine(dice ? `${text} (${dice.join(" ")})` : text);

export function toMarkdown(save: Save, mechanics: boolean): string {
  const blocks = storyOf(save.journal, mechanics).flatMap(({ heading, entries }) => [
    `## ${oneLine(heading)}`,
    ...entries.flatMap(({ prose, lines = [] }) => (prose ? paragraphs(prose) : lines.map(told))),
  ]);
  return `${[`# ${oneLine(save.title)}`, ...blocks].join("\n\n")}\n`;
}

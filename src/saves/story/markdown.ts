import type { PhrasingContent, RootContent } from "mdast";
import { toMarkdown as serialise, type Unsafe } from "mdast-util-to-markdown";
import type { Line } from "#rules/move.ts";
import { paragraphsOf, runsOf } from "./prose.ts";
import { blocksOf, fatesByPerson, type Block, type Story } from "./story.ts";

/** What Obsidian and GitHub would act on, beyond CommonMark. A lone sign is left as it was typed. */
const UNSAFE: Unsafe[] = [
  { character: "%", after: "%" },
  { character: "=", after: "=" },
  { character: "~", after: "~" },
  { character: "|" },
  // Only a dollar that could close a formula.
  { character: "$", before: "\\S", after: "\\D|$" },
  { character: "#", before: "\\s", after: "[^\\s\\d]" },
  { character: "^", before: "\\s", after: "\\w" },
  { character: ":", after: "//" },
  { character: ".", before: "[Ww]{3}", after: "\\w" },
  { character: "@", before: "\\w", after: "\\w" },
];

const oneLine = (text: string) => text.replace(/\s+/g, " ").trim();
const plain = (value: string): PhrasingContent => ({ type: "text", value });

const words = (text: string): PhrasingContent[] =>
  runsOf(oneLine(text)).map((run) =>
    run.emphasised ? { type: "emphasis", children: [plain(run.text)] } : plain(run.text),
  );

const paragraph = (children: PhrasingContent[]) => ({ type: "paragraph" as const, children });

const stacked = (lines: string[]) =>
  paragraph(
    lines.flatMap((line, at) => [...(at ? [{ type: "break" as const }] : []), ...words(line)]),
  );

const heading = (depth: 1 | 2, text: string): RootContent => ({
  type: "heading",
  depth,
  children: [plain(oneLine(text))],
});

const people = (items: { name: string; about: string }[]): RootContent => ({
  type: "list",
  spread: false,
  children: items.map(({ name, about }) => ({
    type: "listItem",
    children: [
      paragraph([
        { type: "strong", children: [plain(oneLine(name))] },
        ...(about.trim() ? words(`: ${about}`) : []),
      ]),
    ],
  })),
});

const noted = ({ text, dice }: Line) => (dice ? `${text} (${dice.join(" ")})` : text);

const set = (block: Block): RootContent[] =>
  block.is === "notes"
    ? [{ type: "blockquote", children: [stacked(block.lines.map(noted))] }]
    : paragraphsOf(block.text).map((lines) => stacked(lines.split("\n")));

function contentOf(story: Story): RootContent[] {
  const { title, epigraph, cast, ending } = story;
  const content = [heading(1, title)];
  if (epigraph)
    content.push(paragraph([{ type: "emphasis", children: [plain(oneLine(epigraph))] }]));
  if (cast.length) content.push(heading(2, "The cast"), people(cast));
  const chapters = story.parts.flatMap((part) => {
    const blocks = blocksOf(part.entries, story).flatMap(set);
    return blocks.length ? [heading(2, part.heading), ...blocks] : [];
  });
  if (!ending) return [...content, ...chapters];
  const fates = fatesByPerson(ending).map(({ who, fates }) => ({
    name: who,
    about: fates.map(({ fate }) => fate).join("; "),
  }));
  return [...content, ...chapters, heading(2, "The end"), stacked([ending.verdict]), people(fates)];
}

export const toMarkdown = (story: Story): string =>
  serialise(
    { type: "root", children: contentOf(story) },
    // Two spaces break a line without leaving a mark in plain text.
    { bullet: "-", unsafe: UNSAFE, handlers: { break: () => "  \n" } },
  );

function textOf(node: RootContent): string {
  if (node.type === "break") return "\n";
  if (!("children" in node)) return "value" in node ? node.value : "";
  const text = node.children.map(textOf).join(node.type === "list" ? "\n" : "");
  return node.type === "blockquote" ? `[${text}]` : text;
}

/** The same story with no markup at all, for pasting into a message. */
export const toPlainText = (story: Story): string =>
  `${contentOf(story).map(textOf).join("\n\n")}\n`;

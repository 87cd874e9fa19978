import type { PhrasingContent, RootContent } from "mdast";
import { toMarkdown as serialise, type Unsafe } from "mdast-util-to-markdown";
import type { Row, StoryPassage } from "./passages.ts";
import { paragraphsOf, runsOf } from "./prose.ts";
import { afterName, creditOf, isShown, titleOf, type Story } from "./story.ts";

/** What Obsidian and GitHub would act on, beyond CommonMark. A lone sign is left as it was typed. */
const UNSAFE: Unsafe[] = [
  { character: "%", after: "%" },
  { character: "=", after: "=" },
  // GitHub strikes out text between single tildes too.
  { character: "~" },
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

const stacked = (lines: PhrasingContent[][]) =>
  paragraph(lines.flatMap((line, at) => [...(at ? [{ type: "break" as const }] : []), ...line]));

const strong = (text: string): PhrasingContent => ({
  type: "strong",
  children: [plain(oneLine(text))],
});

/** Stars that the player typed are dropped, since the whole line is emphasised. */
const emphasis = (text: string): PhrasingContent => ({
  type: "emphasis",
  children: [
    plain(
      runsOf(oneLine(text))
        .map((run) => run.text)
        .join(""),
    ),
  ],
});

const heading = (depth: 1 | 2, text: string): RootContent => ({
  type: "heading",
  depth,
  children: [plain(oneLine(text))],
});

/** A name and its caption: a phrase follows a comma, and a sentence follows a colon. */
function named(name: string, about = ""): PhrasingContent[] {
  if (!about.trim()) return [strong(name)];
  return [strong(name), ...words(`${about.trim().endsWith(".") ? ":" : ","} ${about}`)];
}

const labelled = ({ label, text }: Row) => [label, text.trim()].filter(Boolean).join(": ");

const proseOf = (text: string) =>
  paragraphsOf(text).map((lines) => stacked(lines.split("\n").map(words)));

const DIE_SYMBOLS = "⚀⚁⚂⚃⚄⚅";
const diceOf = ({ mark }: StoryPassage) =>
  mark?.dice.length ? ` ${mark.dice.map((face) => DIE_SYMBOLS[face - 1]).join("")}` : "";

function blocksOf(passage: StoryPassage): RootContent[] {
  const { kind, name } = passage;
  const rows = passage.rows.filter(isShown);
  const texts = rows.map(({ text }) => text);
  const dice = diceOf(passage);
  if (kind === "heading") return [heading(2, [name ?? [], texts].flat().join(": ") + dice)];
  if (kind === "question") return [stacked(rows.map((row) => [emphasis(labelled(row))]))];
  if (kind === "prose") return proseOf(texts.join("\n\n").trimEnd() + dice);
  if (kind === "fate") {
    const rest = afterName(passage);
    const first = [
      strong(name ?? ""),
      ...(rest ? [plain(/^\s/.test(rest) ? " " : ""), ...words(rest)] : []),
    ];
    return [stacked([first, ...texts.slice(rest ? 1 : 0).map(words)])];
  }
  const caption = name && !rows[0]?.label ? rows.shift() : undefined;
  const lines = [
    ...(name ? [named(name, caption?.text)] : []),
    ...rows.map((row) => words(labelled(row))),
  ];
  lines[0]?.push(plain(dice));
  return [{ type: "blockquote", children: [stacked(lines)] }];
}

function contentOf(story: Story, playUrl: string): RootContent[] {
  const [, epigraph, ...captions] = story.cover.rows;
  const cast = story.cast.map(({ name }, at) => named(name, captions[at]?.text));
  const { before, book, after, invitation } = creditOf(story);
  return [
    heading(1, titleOf(story)),
    ...(epigraph?.text.trim() ? [paragraph([emphasis(epigraph.text)])] : []),
    ...(cast.length ? [stacked(cast)] : []),
    ...[...story.body, ...story.ending].flatMap(blocksOf),
    ...(story.ending.length ? [] : [paragraph([emphasis("To be continued")])]),
    { type: "thematicBreak" },
    paragraph([
      plain(before),
      emphasis(book),
      plain(after),
      { type: "link", url: playUrl, children: [plain(invitation)] },
    ]),
  ];
}

export const toMarkdown = (story: Story, playUrl: string): string =>
  serialise(
    { type: "root", children: contentOf(story, playUrl) },
    // Two spaces break a line without leaving a mark in plain text.
    {
      rule: "-",
      unsafe: UNSAFE.map((sign) => ({ ...sign, notInConstruct: "destinationRaw" })),
      handlers: { break: () => "  \n" },
    },
  );

function textOf(node: RootContent): string {
  if (node.type === "break") return "\n";
  if (!("children" in node)) return "value" in node ? node.value : "—";
  const text = node.children.map(textOf).join("");
  if (node.type === "link") return `${text}: ${node.url}`;
  return node.type === "blockquote" ? `[${text}]` : text;
}

/** The same story with no markup at all, for pasting into a message. */
export const toPlainText = (story: Story, playUrl: string): string =>
  `${contentOf(story, playUrl).map(textOf).join("\n\n")}\n`;

const TAGS: Partial<Record<RootContent["type"], string>> = {
  paragraph: "p",
  blockquote: "blockquote",
  emphasis: "em",
  strong: "strong",
};

const escaped = (text: string) => text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

function htmlOf(node: RootContent): string {
  if (node.type === "break") return "<br>";
  if (!("children" in node)) return "value" in node ? escaped(node.value) : "<hr>";
  const inner = node.children.map(htmlOf).join("");
  if (node.type === "link") return `<a href="${escaped(node.url)}">${inner}</a>`;
  const tag = node.type === "heading" ? `h${node.depth}` : TAGS[node.type];
  return `<${tag} dir="auto">${inner}</${tag}>`;
}

/** The same story as HTML that needs no styles, for pasting into a letter. */
export const toRichText = (story: Story, playUrl: string): string =>
  contentOf(story, playUrl).map(htmlOf).join("\n");

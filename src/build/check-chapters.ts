// Finds the mistakes in content/'s Markdown and MDX files before Astro reads them, because Astro's own
// errors give no line, or no advice.
import { slug } from "github-slugger";
import type { Root } from "mdast";
import { fromMarkdown } from "mdast-util-from-markdown";
import { existsSync, readdirSync } from "node:fs";
import { dirname, join, parse } from "node:path";
import { unescape } from "node:querystring";
import { visit } from "unist-util-visit";
import * as v from "valibot";
import { readBook, type Book } from "../data/book.ts";
import { bookFolders } from "../data/folders.ts";
import { mistake, suggest } from "../data/mistakes.ts";
import { fields } from "../data/schemas.ts";
import { parseYaml, readText } from "../data/yaml.ts";
import { isGameId } from "../games.ts";
import { remarkFacts } from "./facts.ts";
import { remarkAnchors } from "./markdown.ts";
import { mistakeIn, parseMdx, textOf } from "./source.ts";
import { findTerm } from "./terms.ts";

const text = v.pipe(v.string(), v.nonEmpty());
const Page = fields({ title: text, description: text });
const Chapter = fields({ ...Page.entries, order: v.number() });

const FRONT_MATTER = /^\s*---[ \t]*\n(.*?\n)?---[ \t]*$/ms;
const BOOK_PAGES = ["book", "original", "partials"];
const STAGE_PAGES = ["example", "odds", "play", "sheet"];

/** The names of the files in a folder that have one of `extensions`. */
const filesIn = (folder: string, ...extensions: string[]): string[] =>
  (existsSync(folder) ? readdirSync(folder) : []).filter(
    (file) => extensions.includes(parse(file).ext) && file !== "README.md",
  );
const namesIn = (folder: string, extension: string) =>
  filesIn(folder, extension).map((file) => parse(file).name);

function treeOf(body: string, file: string): Root {
  if (file.endsWith(".md")) return fromMarkdown(body);
  try {
    return parseMdx(body);
  } catch (error) {
    const { reason, line = 1, source } = error as { reason: string; line?: number; source: string };
    if (reason.includes("before attribute value"))
      throw mistake(file, line, 'Put straight double quotes round the value, as in title="Mercy".');
    if (source !== "mdast-util-mdx-jsx")
      throw mistake(
        file,
        line,
        `A tag or a brace here cannot be read. For a plain < or {, write \\< or \\{. (${reason})`,
      );
    // For a tag that is never closed, only the sentence says where it was opened.
    const opened = /\((\d+):\d+-/.exec(reason)?.[1];
    throw mistake(
      file,
      Number(opened ?? line),
      `Close each tag, as in <Term>…</Term> or <Ruling id="…" />. (${reason})`,
    );
  }
}

interface Attribute {
  name: string;
  isRequired: boolean;
  /** Its possible values, if its type lists them. */
  choices?: string[];
}

/** The attributes of a tag, read from its component's `Props`. */
function attributesOf(component: string): Attribute[] {
  const props = /^interface Props \{$(.*?)^\}/ms.exec(readText(component))?.[1] ?? "";
  return [...props.matchAll(/^ {2}(\w+)(\??): (.*)/gm)].map(
    ([, name = "", optional, type = ""]) => ({
      name,
      isRequired: !optional,
      choices: type.startsWith('"') ? (type.match(/\w+/g) ?? []) : undefined,
    }),
  );
}

function checkTags(tree: Root, file: string, book?: Book): void {
  const folders = book ? ["tags", book.id] : readdirSync("src/components");
  const demos = namesIn(`src/islands/${book?.id}/demos`, ".tsx");
  const tags = folders
    .flatMap((folder) => namesIn(`src/components/${folder}`, ".astro"))
    // Path leads to the stage.
    .filter((tag) => tag !== "Path" || isGameId(book?.id ?? ""));
  if (demos.length) tags.push("Demo");
  const imported = tree.children.filter(({ type }) => type === "mdxjsEsm").map(textOf);

  visit(tree, (node) => {
    const refuse = (advice: string) => {
      throw mistakeIn({ path: file }, node, advice);
    };
    const requireOneOf = (name: string, choices: string[], what: string) =>
      choices.includes(name) || refuse(`There is no ${what} “${name}”. ${suggest(name, choices)}`);

    if (node.type === "html" && tags.includes(/^<(\w+)/.exec(node.value)?.[1] ?? ""))
      refuse("Tags work only in MDX. Rename this file, so that it ends in .mdx.");
    if (node.type !== "mdxJsxFlowElement" && node.type !== "mdxJsxTextElement") return;
    const name = node.name ?? "";
    // A tag in small letters is HTML, unless it is one of ours with its capital missing.
    const isOurs = /^[A-Z]/.test(name) || /^(term|ruling|example|demo|houserule)$/i.test(name);
    if (!isOurs || imported.some((code) => code.includes(name))) return;
    requireOneOf(name, tags, "tag");
    const component = folders
      .map((folder) => `src/components/${folder}/${name}.astro`)
      .find(existsSync);
    const known: Attribute[] = component
      ? attributesOf(component)
      : [{ name: "name", isRequired: true }];
    const given = node.attributes.flatMap((attribute) =>
      "name" in attribute ? attribute.name : [],
    );
    for (const attribute of given)
      requireOneOf(
        attribute,
        known.map(({ name }) => name),
        `<${name}> attribute`,
      );
    for (const attribute of known)
      if (attribute.isRequired && !given.includes(attribute.name))
        refuse(`Add ${attribute.name}=… to this <${name}> tag.`);
    for (const attribute of node.attributes) {
      if (!("name" in attribute) || typeof attribute.value !== "string") continue;
      const { choices } = known.find(({ name }) => name === attribute.name) ?? {};
      if (choices) requireOneOf(attribute.value, choices, `<${name}> ${attribute.name} value`);
    }
    if (!book) return;
    const first = String(node.attributes[0]?.value ?? "");
    if (name === "Demo") requireOneOf(first, demos, "demo");
    if (name === "Ruling")
      requireOneOf(
        first,
        book.rulings.map(({ id }) => id),
        "ruling",
      );
    if (name === "Term" && !findTerm(book, textOf(node)))
      refuse(
        `“${textOf(node)}” is not in content/${book.id}/glossary.yaml. ${suggest(
          textOf(node),
          book.glossary.map(({ term }) => term),
        )}`,
      );
  });
}

/** Only a picture beside the chapter is checked. One in public/ has an address that starts with a slash. */
function checkPictures(tree: Root, file: string): void {
  visit(tree, "image", (image) => {
    const folder = dirname(file);
    if (/^(\w+:|\/)/.test(image.url) || existsSync(join(folder, unescape(image.url)))) return;
    throw mistakeIn(
      { path: file },
      image,
      `There is no picture “${image.url}”. Upload it to ${folder}/, or correct its name.`,
    );
  });
}

/** Checks the text of a chapter of `book`, or of one of the site's own pages. Returns a chapter's `order`. */
export function checkText(text: string, file: string, book?: Book): number | undefined {
  const found = FRONT_MATTER.exec(text);
  if (found?.index !== 0)
    throw mistake(
      file,
      1,
      `Begin the file with these lines: “---”, “title: …”, “description: …”, ${book ? "“order: 1”, " : ""}“---”.`,
    );
  const [head] = found;
  const about = parseYaml(head.replace(/---\s*$/, ""), file, book ? Chapter : Page);
  // The front matter is blanked and not cut, so that the body keeps its line numbers.
  const tree = treeOf(head.replace(/.+/g, "") + text.slice(head.length), file);
  checkTags(tree, file, book);
  checkPictures(tree, file);
  remarkAnchors()(tree, { path: file });
  remarkFacts()(tree, { path: file });
  return "order" in about ? Number(about.order) : undefined;
}

function checkBook(book: Book): void {
  const taken = [
    ...BOOK_PAGES,
    ...(book.reference ? ["reference"] : []),
    ...(isGameId(book.id) ? STAGE_PAGES : []),
  ];
  const orders = new Map<number | undefined, string>();
  for (const name of filesIn(`content/${book.id}`, ".md", ".mdx")) {
    const file = `content/${book.id}/${name}`;
    const address = slug(parse(name).name);
    if (taken.includes(address))
      throw mistake(file, 1, `Rename this file: /${book.id}/${address}/ is already a page.`);
    taken.push(address);
    const text = readText(file);
    const order = checkText(text, file, book);
    if (orders.has(order))
      throw mistake(
        file,
        text.split("\n").findIndex((line) => line.startsWith("order")) + 1,
        `${orders.get(order)} also has “order: ${order}”. Give each chapter its own, such as ${Number(order) + 0.5}.`,
      );
    orders.set(order, file);
  }
}

export function checkChapters(): void {
  const books = bookFolders();
  for (const book of books) checkBook(readBook(book));
  for (const name of filesIn("content", ".mdx"))
    checkText(readText(`content/${name}`), `content/${name}`);
  for (const name of namesIn("content/originals", ".md"))
    if (!books.includes(name))
      throw mistake(
        `content/originals/${name}.md`,
        1,
        `Name this file after its game's folder. ${suggest(name, books)}`,
      );
}

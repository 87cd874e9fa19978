import type { Node, Nodes, Root } from "mdast";
import { fromMarkdown } from "mdast-util-from-markdown";
import { mdxFromMarkdown } from "mdast-util-mdx";
import { mdxjs } from "micromark-extension-mdxjs";
import { basename, dirname, relative } from "node:path";
import { mistake } from "../data/mistakes.ts";

/** The file that a Markdown plugin is working on. */
export interface Source {
  path: string;
}

export const bookIdOf = ({ path }: Source): string => basename(dirname(path));

export const mistakeIn = ({ path }: Source, node: Node, advice: string): Error =>
  mistake(relative(".", path).replaceAll("\\", "/"), node.position?.start.line ?? 1, advice);

export const textOf = (node: Nodes): string =>
  "children" in node ? node.children.map(textOf).join("") : "value" in node ? node.value : "";

export const parseMdx = (text: string): Root =>
  fromMarkdown(text, { extensions: [mdxjs()], mdastExtensions: [mdxFromMarkdown()] });

/** Puts `import` and `export` statements at the top of an MDX file. */
export function prependCode(tree: Root, statements: string[]): void {
  tree.children.unshift(...parseMdx(statements.join("\n")).children);
}

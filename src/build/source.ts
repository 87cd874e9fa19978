import type { Node, Nodes } from "mdast";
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

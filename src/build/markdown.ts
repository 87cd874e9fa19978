import Slugger, { slug } from "github-slugger";
import type { Element, Root as Html, RootContent } from "hast";
import type { Root } from "mdast";
import { visit } from "unist-util-visit";
import { mistakeIn, textOf, type Source } from "./source.ts";

const ANCHOR = /\s*\[#([a-z\d-]+)\]$/;

/**
 * Anchors are chosen, as in `## The swap [#swap]`, so that rewording a heading breaks no link. A
 * heading in plain Markdown may leave its anchor out, and gets one from its words.
 */
export const remarkAnchors = () => (tree: Root, file: Source) => {
  const slugger = new Slugger();
  visit(tree, "heading", (heading) => {
    const last = heading.children.at(-1);
    const chosen = last?.type === "text" && ANCHOR.exec(last.value)?.[1];
    if (chosen) last.value = last.value.replace(ANCHOR, "");
    else if (/\[#.*\]$/.test(textOf(heading)))
      throw mistakeIn(file, heading, "Write an anchor in small letters, digits and hyphens.");
    else if (file.path.endsWith(".mdx"))
      throw mistakeIn(
        file,
        heading,
        `End this heading with its anchor, as in “${textOf(heading)} [#${slug(textOf(heading))}]”.`,
      );
    const id = slugger.slug(chosen || textOf(heading));
    if (chosen && id !== chosen)
      throw mistakeIn(
        file,
        heading,
        `An earlier heading has the anchor “${chosen}”. Choose another.`,
      );
    heading.data = { hProperties: { id } };
  });
};

/** Astro does not put the base path on Markdown links. */
export const remarkBase = (base: string) => (tree: Root) =>
  visit(tree, (node) => {
    if ("url" in node && /^\/(?!\/)/.test(node.url)) node.url = base + node.url.slice(1);
  });

/** Wraps each h2 and what follows it in a section: the unit of search and of the rule dialog. */
export const rehypeSections = () => (tree: Html) => {
  const top: RootContent[] = [];
  let section: Element | undefined;
  for (const node of tree.children) {
    if (node.type === "element" && node.tagName === "h2") {
      const href = `#${node.properties.id}`;
      node.children = [
        { type: "element", tagName: "a", properties: { href }, children: node.children },
      ];
      section = { type: "element", tagName: "section", properties: {}, children: [] };
      top.push(section);
    }
    if (section && (node.type as string) !== "mdxjsEsm") section.children.push(node as Element);
    else top.push(node);
  }
  tree.children = top;
};

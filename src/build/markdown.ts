import type { Element, Root as Html, RootContent } from "hast";
import type { Root } from "mdast";
import { visit } from "unist-util-visit";

const ANCHOR = /\s*\[#([a-z\d-]+)\]$/;

/** Anchors are chosen, as in `## The swap [#swap]`, so that rewording a heading breaks no link. */
export const remarkAnchors = () => (tree: Root, file: { path: string }) =>
  visit(tree, "heading", (heading) => {
    const last = heading.children.at(-1);
    const id = last?.type === "text" && ANCHOR.exec(last.value)?.[1];
    if (!id)
      throw new Error(
        `${file.path}:${heading.position?.start.line}: end this heading with its anchor, as in “## The swap [#swap]”.`,
      );
    last.value = last.value.replace(ANCHOR, "");
    heading.data = { hProperties: { id } };
  });

/** Astro does not put the base path on Markdown links. */
export const remarkBase = (base: string) => (tree: Root) =>
  visit(tree, "link", (link) => {
    if (/^\/(?!\/)/.test(link.url)) link.url = base + link.url.slice(1);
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

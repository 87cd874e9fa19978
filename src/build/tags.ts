import type { Root } from "mdast";
import type { MdxjsEsm } from "mdast-util-mdxjs-esm";
import type {} from "mdast-util-mdx-jsx";
import { existsSync } from "node:fs";
import { basename, dirname, resolve } from "node:path";
import { visit } from "unist-util-visit";

/** `import { exported as name } from "file"` */
function importOf(name: string, file: string, exported = name): MdxjsEsm {
  const identifier = (name: string) => ({ type: "Identifier", name }) as const;
  const estree = {
    type: "Program",
    sourceType: "module",
    body: [
      {
        type: "ImportDeclaration",
        specifiers: [
          { type: "ImportSpecifier", imported: identifier(exported), local: identifier(name) },
        ],
        source: { type: "Literal", value: resolve(file).replaceAll("\\", "/") },
        attributes: [],
      },
    ],
  } satisfies NonNullable<MdxjsEsm["data"]>["estree"];
  return { type: "mdxjsEsm", value: "", data: { estree } };
}

/**
 * Imports what a chapter uses of its own game, so that it carries no other chapter's styles.
 * `<Roller />` is the game's `Roller.astro`, and `<Demo name="Swap" />` is its `demos/Swap.tsx`.
 */
export const remarkTags = () => (tree: Root, file: { path: string }) => {
  const game = basename(dirname(file.path));
  const imports = new Map<string, MdxjsEsm>();
  let demos = 0;
  visit(tree, "mdxJsxFlowElement", (tag) => {
    const component = `src/components/${game}/${tag.name}.astro`;
    if (tag.name && existsSync(component))
      imports.set(tag.name, importOf(tag.name, component, "default"));
    if (tag.name !== "Demo") return;
    const name = String(tag.attributes[0]?.value);
    const source = `src/islands/${game}/demos/${name}.tsx`;
    imports.set(name, importOf(name, source));
    // A reader taps the first demo soonest, so it hydrates without waiting for the page to be idle.
    const directive = demos++ ? "client:idle" : "client:load";
    tag.name = name;
    tag.attributes = [{ type: "mdxJsxAttribute", name: directive, value: null }];
  });
  tree.children.unshift(...imports.values());
};

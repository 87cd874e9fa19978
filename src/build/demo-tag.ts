import type { Root } from "mdast";
import type { MdxjsEsm } from "mdast-util-mdxjs-esm";
import type {} from "mdast-util-mdx-jsx";
import { existsSync } from "node:fs";
import { basename, dirname, resolve } from "node:path";
import { visit } from "unist-util-visit";

function importOf(name: string, path: string): MdxjsEsm {
  const identifier = { type: "Identifier", name } as const;
  const estree = {
    type: "Program",
    sourceType: "module",
    body: [
      {
        type: "ImportDeclaration",
        specifiers: [{ type: "ImportSpecifier", imported: identifier, local: identifier }],
        source: { type: "Literal", value: path },
        attributes: [],
      },
    ],
  } satisfies NonNullable<MdxjsEsm["data"]>["estree"];
  return { type: "mdxjsEsm", value: "", data: { estree } };
}

/** Turns `<Demo name="Swap" />` into the island `Swap`, from this game's `demos/Swap.tsx`. */
export const remarkDemos = () => (tree: Root, file: { path: string }) => {
  const imports = new Map<string, MdxjsEsm>();
  visit(tree, "mdxJsxFlowElement", (tag) => {
    if (tag.name !== "Demo") return;
    const name = String(tag.attributes[0]?.value);
    const source = `src/islands/${basename(dirname(file.path))}/demos/${name}.tsx`;
    if (!existsSync(source))
      throw new Error(`${file.path}:${tag.position?.start.line}: there is no demo at ${source}.`);
    // The first is the one that a reader reaches for, so it does not wait for the page to be idle.
    const wakes = imports.size ? "client:idle" : "client:load";
    imports.set(name, importOf(name, resolve(source).replaceAll("\\", "/")));
    tag.name = name;
    tag.attributes = [{ type: "mdxJsxAttribute", name: wakes, value: null }];
  });
  tree.children.unshift(...imports.values());
};

import type { Root } from "mdast";
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { visit } from "unist-util-visit";
import { bookIdOf, prependCode, type Source } from "./source.ts";

const importOf = (binding: string, file: string): string =>
  `import ${binding} from ${JSON.stringify(resolve(file).replaceAll("\\", "/"))};`;

/**
 * Imports what a chapter uses of its own game, so that it carries no other chapter's styles.
 * `<Roller />` is the game's `Roller.astro`, and `<Demo name="Swap" />` is its `demos/Swap.tsx`.
 */
export const remarkTags = () => (tree: Root, file: Source) => {
  const game = bookIdOf(file);
  const imports = new Set<string>();
  let demos = 0;
  visit(tree, "mdxJsxFlowElement", (tag) => {
    const component = `src/components/${game}/${tag.name}.astro`;
    if (tag.name && existsSync(component)) imports.add(importOf(tag.name, component));
    if (tag.name !== "Demo") return;
    const name = String(tag.attributes[0]?.value);
    imports.add(importOf(`{ ${name} }`, `src/islands/${game}/demos/${name}.tsx`));
    // A reader taps the first demo soonest, so it hydrates without waiting for the page to be idle.
    const directive = demos++ ? "client:idle" : "client:load";
    tag.name = name;
    tag.attributes = [{ type: "mdxJsxAttribute", name: directive, value: null }];
  });
  prependCode(tree, [...imports]);
};

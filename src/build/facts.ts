import type { Root } from "mdast";
import { visit } from "unist-util-visit";
import { factsOf } from "../data/facts.ts";
import { suggest } from "../data/mistakes.ts";
import { bookIdOf, mistakeIn, prependCode, type Source } from "./source.ts";

/** What is wrong with a name such as `SETTINGS.sea.person`, if anything. */
function faultOf([name = "", ...rest]: string[], facts: object): string | undefined {
  if (!(name in facts)) {
    const names = Object.entries(facts).filter(([, value]) => typeof value !== "function");
    return `“${name}” is not one of this game's numbers or lists. ${suggest(
      name,
      names.map(([key]) => key),
    )}`;
  }
  return rest.length ? faultOf(rest, Object(Reflect.get(facts, name))) : undefined;
}

/** Lets a chapter name its game's numbers and lists in braces, as in `{HOURS}`, with no import. */
export const remarkFacts = () => (tree: Root, file: Source) => {
  const facts = factsOf(bookIdOf(file));
  const wordsOf = (code: string): string[] => code.match(/\w+/g) ?? [];
  const declared = tree.children.flatMap((node) =>
    node.type === "mdxjsEsm" ? wordsOf(node.value) : [],
  );
  const used = new Set<string>();
  visit(tree, (node) => {
    const expressions =
      "attributes" in node
        ? node.attributes.flatMap(({ value }) => (typeof value === "object" && value) || [])
        : node.type === "mdxTextExpression" || node.type === "mdxFlowExpression"
          ? [node]
          : [];
    for (const { value } of expressions) {
      const names = wordsOf(value);
      for (const name of names) if (Object.hasOwn(facts, name)) used.add(name);
      const isOneName = /^\s*(?!true|false|frontmatter)[a-z][\w.]*\s*$/i.test(value);
      const fault = isOneName && !declared.includes(names[0]!) && faultOf(names, facts);
      if (fault) throw mistakeIn(file, node, `${fault} For a plain brace, write \\{.`);
    }
  });
  const constantOf = (name: string) => `export const ${name} = ${JSON.stringify(facts[name])};`;
  prependCode(tree, [...used].filter((name) => !declared.includes(name)).map(constantOf));
};

import type { Root } from "mdast";
import type {} from "mdast-util-mdx-expression";
import type { MdxjsEsm } from "mdast-util-mdxjs-esm";
import { visit } from "unist-util-visit";
import { factsOf } from "../data/facts.ts";
import { suggest } from "../data/mistakes.ts";
import { bookIdOf, mistakeIn, type Source } from "./source.ts";

/** `const NAME = JSON.parse("…")` */
function constantOf(name: string, value: unknown): MdxjsEsm {
  const identifier = (name: string) => ({ type: "Identifier", name }) as const;
  const estree = {
    type: "Program",
    sourceType: "module",
    body: [
      {
        type: "VariableDeclaration",
        kind: "const",
        declarations: [
          {
            type: "VariableDeclarator",
            id: identifier(name),
            init: {
              type: "CallExpression",
              optional: false,
              callee: {
                type: "MemberExpression",
                object: identifier("JSON"),
                property: identifier("parse"),
                computed: false,
                optional: false,
              },
              arguments: [{ type: "Literal", value: JSON.stringify(value) }],
            },
          },
        ],
      },
    ],
  } satisfies NonNullable<MdxjsEsm["data"]>["estree"];
  return { type: "mdxjsEsm", value: "", data: { estree } };
}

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
  const own = tree.children.flatMap((node) =>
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
      const fault = isOneName && !own.includes(names[0]!) && faultOf(names, facts);
      if (fault) throw mistakeIn(file, node, `${fault} For a plain brace, write \\{.`);
    }
  });
  for (const name of used)
    if (!own.includes(name)) tree.children.unshift(constantOf(name, facts[name]));
};

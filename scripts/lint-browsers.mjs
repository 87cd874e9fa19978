// Refuses a script's use of anything that one of the oldest browsers lacks, by MDN's data.
import { createRequire } from "node:module";
import { OLDEST } from "./browsers.mjs";

/** @typedef {{ __compat?: import("@mdn/browser-compat-data").CompatStatement }} Feature */
/** @typedef {Record<string, Feature | undefined>} Members */
/** @type {{ api: Record<string, Members>, javascript: { builtins: Record<string, Members> } }} */
const { api, javascript } = createRequire(import.meta.url)("@mdn/browser-compat-data");

const TYPES = { ...api, ...javascript.builtins };
/** @type {Members} */
const GLOBALS = { ...api.Window, ...TYPES };
/** @type {Record<string, Members | undefined>} */
const OWNERS = {
  ...TYPES,
  window: GLOBALS,
  globalThis: GLOBALS,
  document: api.Document,
  navigator: api.Navigator,
  crypto: api.Crypto,
};
/** The linter knows no types, so a method of these is recognised by its name alone. */
const COMMON = /^(Array|String|Set|Map|Promise|Uint8Array|Blob|Node|(HTML\w*)?Element)$/;

/** @param {Feature | undefined} feature */
function lacking(feature) {
  const support = feature?.__compat?.support;
  if (!support) return undefined;
  return OLDEST.find(({ mdn, version }) =>
    [support[mdn] ?? []].flat().every((since) => {
      const isPlain = !since.flags && !since.prefix && !since.alternative_name;
      const added = String(since.version_added).replace("≤", "");
      return (
        !isPlain || !/^\d/.test(added) || added.localeCompare(version, "en", { numeric: true }) > 0
      );
    }),
  );
}

const METHODS = new Map(
  Object.entries(TYPES).flatMap(([owner, members]) =>
    COMMON.test(owner) ? Object.entries(members) : [],
  ),
);
// A name that anything has in all of the oldest browsers proves nothing.
for (const members of Object.values(TYPES))
  for (const [name, feature] of Object.entries(members))
    if (METHODS.has(name) && !lacking(feature)) METHODS.delete(name);

/** @type {import("eslint").Rule.RuleModule} */
const scripts = {
  meta: { schema: { type: "array", items: { type: "string" } } },
  create(context) {
    /** @type {(node: import("eslint").JSSyntaxElement, name: string, feature?: Feature) => void} */
    function check(node, name, feature) {
      const browser = lacking(feature);
      if (browser && !context.options.includes(name))
        context.report({ node, message: `${browser.listed} ${browser.version} lacks ${name}.` });
    }
    return {
      Program(program) {
        const { through, variables } = context.sourceCode.getScope(program);
        const builtIn = variables.flatMap(({ references }) => references);
        for (const { identifier } of [...through, ...builtIn])
          check(identifier, identifier.name, GLOBALS[identifier.name]);
      },
      MemberExpression(node) {
        const { object, property, parent } = node;
        if (node.computed || property.type !== "Identifier") return;
        const { name } = property;
        const owner = object.type === "Identifier" ? object.name : "";
        const members = OWNERS[owner];
        if (members) check(node, `${owner}.${name}`, members[`${name}_static`] ?? members[name]);
        else if (parent.type === "CallExpression" && parent.callee === node)
          check(node, name, METHODS.get(name));
      },
    };
  },
};

export default { rules: { scripts } };

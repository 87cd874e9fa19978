// The architecture as two ESLint rules. They follow each import to the file that it names, which
// the built-in rules do not, and they see `import()` and `export from` too.
import { dirname, join, relative, resolve } from "node:path";

const ROOT = join(import.meta.dirname, "..");

/** A folder may import those in the rows below its own. */
const LAYERS = [
  ["pages"],
  ["layouts"],
  ["components"],
  ["islands"],
  ["client", "build", "cli", "offline"],
  ["state", "search"],
  ["sync"],
  ["saves"],
  ["rules"],
];
/** What reaches storage, besides the browser's own globals. */
const STORAGE =
  /^(idb|@nanostores\/persistent|src\/state\/storage\.ts|src\/saves\/(database|shelf)\.ts)$/;

/** @param {string} file */
const pathOf = (file) => relative(ROOT, file).replaceAll("\\", "/");
/** @param {string} path */
const layerOf = (path) => /^src\/([^/]+)\//.exec(path)?.[1] ?? "";
/** @param {string} layer */
const depthOf = (layer) => LAYERS.findIndex((row) => row.includes(layer));

/**
 * @param {string} from the importing file
 * @param {string} to a file of the project, or a package's name
 */
function layerFault(from, to) {
  const [importer, imported] = [layerOf(from), layerOf(to)];
  if (importer === imported) return undefined;
  if (importer === "rules") return "The rules import nothing from outside src/rules/.";
  if (importer === "islands" && STORAGE.test(to)) return "No island touches storage.";
  if (depthOf(importer) > depthOf("islands") && /^(preact|@nanostores\/preact)\b/.test(to))
    return `src/${importer}/ knows no screen.`;
  if (depthOf(imported) >= 0 && depthOf(imported) <= depthOf(importer))
    return `src/${importer}/ may not import src/${imported}/. Imports run ${LAYERS.map((row) => row.join(", ")).join(" → ")}.`;
  return undefined;
}

/**
 * @param {import("eslint").Rule.RuleContext} context
 * @param {(to: string) => string | undefined} faultOf
 * @returns {import("eslint").Rule.RuleListener}
 */
const onImports = (context, faultOf) => ({
  /** @param {import("estree").Literal} node */
  ":matches(ImportDeclaration, ImportExpression, ExportAllDeclaration, ExportNamedDeclaration, TSImportType) > Literal.source"(
    node,
  ) {
    const name = String(node.value);
    const to = name.startsWith(".") ? pathOf(resolve(dirname(context.filename), name)) : name;
    const message = faultOf(to);
    if (message) context.report({ node, message });
  },
});

/** @type {import("eslint").Rule.RuleModule} */
const layers = {
  create: (context) => onImports(context, (to) => layerFault(pathOf(context.filename), to)),
};

/** @type {import("eslint").Rule.RuleModule} Its options are the ids of the games. */
const games = {
  meta: { schema: { type: "array", items: { type: "string" } } },
  create(context) {
    const own = context.options.find((game) => pathOf(context.filename).includes(`/${game}/`));
    /** @param {import("estree").Node} node @param {unknown} text */
    const check = (node, text) => {
      const named = context.options.find((game) => game !== own && String(text).includes(game));
      if (!named) return;
      const message = own
        ? "The two games never import or name each other."
        : `Shared code names no game, and this names ${named}. Use the list in src/games.ts.`;
      context.report({ node, message });
    };
    return {
      Literal: (node) => check(node, node.value),
      TemplateElement: (node) => check(node, node.value.raw),
    };
  },
};

export default { rules: { layers, games } };

// ESLint rules for the import structure in docs/architecture.md. Unlike the built-in rules, they
// resolve each import to its file, and they cover `import()`, `export from` and type imports.
import { existsSync, readFileSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import ts from "typescript";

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
  ["saves", "data"],
  ["rules"],
];

/** The modules that read or write storage, besides the browser's own globals. */
const STORAGE =
  /^(idb$|@nanostores\/persistent$|src\/state\/(local-storage|stored-values)\.ts$|src\/saves\/storage\/)/;

/** @param {string} file */
const pathOf = (file) => relative(ROOT, file).replaceAll("\\", "/");
/** @param {string} path */
const layerOf = (path) => /^src\/([^/]+)\//.exec(path)?.[1] ?? "";
/** @param {string} layer */
const depthOf = (layer) => LAYERS.findIndex((row) => row.includes(layer));

/**
 * The project file or the package that an import names. `#` follows `imports` in package.json.
 * @param {string} from the importing file, relative to the root
 * @param {string} specifier
 */
function targetOf(from, specifier) {
  if (specifier.startsWith(".")) return pathOf(resolve(ROOT, dirname(from), specifier));
  return specifier.replace(/^#/, "src/");
}

/** @typedef {{ from: string, to: string, specifier: string }} Import */

/**
 * A rule that reports every import for which `faultOf` returns a message.
 * @param {(found: Import) => string | undefined} faultOf
 * @returns {import("eslint").Rule.RuleModule}
 */
const importRule = (faultOf) => ({
  create: (context) => ({
    /** @param {import("estree").Literal} node */
    ":matches(ImportDeclaration, ImportExpression, ExportAllDeclaration, ExportNamedDeclaration, TSImportType) > Literal.source"(
      node,
    ) {
      const [from, specifier] = [pathOf(context.physicalFilename), String(node.value)];
      const message = faultOf({ from, specifier, to: targetOf(from, specifier) });
      if (message) context.report({ node, message });
    },
  }),
});

const layers = importRule(({ from, to }) => {
  const [importer, imported] = [layerOf(from), layerOf(to)];
  if (from.startsWith("src/islands/kit/") && /^src\/(saves|sync|islands\/(?!kit\/))/.test(to))
    return "The kit knows no save and no other island.";
  if (imported === "data" && !to.endsWith(".data.ts") && !["data", "build"].includes(importer))
    return "Outside src/data/ and src/build/, import only a .data.ts module: the rest needs Node.";
  if (importer === imported) return undefined;
  if (importer === "rules") return "The rules import nothing from outside src/rules/.";
  if (importer === "islands" && STORAGE.test(to)) return "No island touches storage.";
  if (depthOf(importer) > depthOf("islands") && /^(preact|@nanostores\/preact)\b/.test(to))
    return `src/${importer}/ knows no screen.`;
  if (depthOf(imported) >= 0 && depthOf(imported) <= depthOf(importer))
    return `src/${importer}/ may not import src/${imported}/. Imports run ${LAYERS.map((row) => row.join(", ")).join(" → ")}.`;
  return undefined;
});

const shallow = importRule(({ specifier, to }) =>
  specifier.startsWith("../../../")
    ? `No import climbs three levels. Write “#${to.replace(/^src\//, "")}”.`
    : undefined,
);

/** @type {Map<string, string[]>} */
const importsByFile = new Map();

/** @param {string} path */
function importsOf(path) {
  let targets = importsByFile.get(path);
  if (!targets) {
    const isCode = /\.(tsx?|mjs|astro)$/.test(path) && existsSync(join(ROOT, path));
    const code = isCode ? readFileSync(join(ROOT, path), "utf8") : "";
    targets = ts.preProcessFile(code).importedFiles.map(({ fileName }) => targetOf(path, fileName));
    importsByFile.set(path, targets);
  }
  return targets;
}

const acyclic = importRule(({ from, to }) => {
  // Breadth first, so that the shortest cycle is the one reported.
  const routes = new Map([[to, [from, to]]]);
  for (const [file, route] of routes) {
    if (file === from) return `This import makes a cycle: ${route.join(" → ")}.`;
    for (const next of importsOf(file)) if (!routes.has(next)) routes.set(next, [...route, next]);
  }
  return undefined;
});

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

export default { rules: { layers, shallow, acyclic, games } };

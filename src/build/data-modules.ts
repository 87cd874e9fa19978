import { build } from "esbuild";
import { readdirSync } from "node:fs";
import { createRequire } from "node:module";
import { resolve } from "node:path";
import { compileFunction } from "node:vm";
import type { Plugin } from "vite";

/** Runs a module afresh, so that the editing server sees each change to the files that it reads. */
async function exportsOf(file: string): Promise<object> {
  const { outputFiles } = await build({
    entryPoints: [file],
    bundle: true,
    packages: "external",
    platform: "node",
    write: false,
  });
  const module = { exports: {} };
  compileFunction(outputFiles[0]!.text, ["module", "require"])(module, createRequire(file));
  return module.exports;
}

/** A module with the same exports as `file`, each written out as JSON. */
export async function asJsonModule(file: string): Promise<string> {
  const refuseCode = (_: string, value: unknown) => {
    if (typeof value === "function" || value instanceof Map || value instanceof Set)
      throw new Error(`${file} may export only types and plain JSON.`);
    return value;
  };
  return Object.entries(await exportsOf(file))
    .map(([name, value]) => `export const ${name} = ${JSON.stringify(value, refuseCode)};`)
    .join("\n");
}

/**
 * A `.data.ts` module reads and checks files in content/, and Node runs it as it is. In the site it
 * is replaced by its exports, so that no parser or schema reaches the browser.
 */
export const inlineDataModules = (): Plugin => ({
  name: "inline-data-modules",
  enforce: "pre",
  load(id) {
    if (!id.endsWith(".data.ts")) return;
    for (const file of readdirSync("content", { recursive: true, encoding: "utf8" }))
      if (file.endsWith(".yaml")) this.addWatchFile(resolve("content", file));
    return asJsonModule(id);
  },
});

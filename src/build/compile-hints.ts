import type { Plugin, Rollup } from "vite";

/** V8's compile hint. Other engines read it as a comment. */
const HINT = "//# allFunctionsCalledOnLoad\n";

/**
 * Has Chromium compile a play screen's scripts in the background as they load. It would otherwise
 * compile each function on the main thread when it is first called, which is during a tap.
 */
export const hintPlayScripts = (): Plugin => ({
  name: "hint-play-scripts",
  generateBundle: {
    order: "post",
    handler(_, bundle) {
      const chunks = Object.values(bundle).filter((file) => file.type === "chunk");
      const hinted = new Set(
        chunks.filter(({ facadeModuleId }) => facadeModuleId?.endsWith("/play/Play.tsx")),
      );
      for (const chunk of hinted) {
        chunk.code = HINT + chunk.code;
        for (const name of chunk.imports) hinted.add(bundle[name] as Rollup.OutputChunk);
      }
    },
  },
});

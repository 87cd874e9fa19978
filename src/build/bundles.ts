/** The kit, the rules that both games share, and each game's own rules. */
const BUNDLED_FOLDER = /\/src\/(islands\/kit|rules(?:\/[\w-]+)?)\/.*\.tsx?$/;

/**
 * How Rollup groups the browser's scripts. Left alone, it makes a file for every set of modules that
 * some islands share, which is dozens of requests for one chapter. So a folder that is used as a
 * whole is one file, and the remaining small files are merged where that loads nothing twice.
 */
export const BUNDLING = {
  manualChunks: (id: string) => BUNDLED_FOLDER.exec(id)?.[1]?.replace("/", "-"),
  onlyExplicitManualChunks: true,
  experimentalMinChunkSize: 10_000,
};

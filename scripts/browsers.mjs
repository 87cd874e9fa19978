import { readFileSync } from "node:fs";

/** @type {{ browserslist: string[] }} */
const { browserslist } = JSON.parse(
  readFileSync(new URL("../package.json", import.meta.url), "utf8"),
);

/** Each browser's name for esbuild, and in MDN's data. */
const NAMES = /** @type {const} */ ([
  { listed: "chrome", esbuild: "chrome", mdn: "chrome" },
  { listed: "firefox", esbuild: "firefox", mdn: "firefox" },
  { listed: "safari", esbuild: "safari", mdn: "safari" },
  { listed: "ios_saf", esbuild: "ios", mdn: "safari_ios" },
]);

/** The oldest browsers that the site works in, from the `browserslist` of package.json. */
export const OLDEST = browserslist.map((line) => {
  const [name, version] = line.split(" >= ");
  const names = NAMES.find(({ listed }) => listed === name);
  if (!names || !version)
    throw new Error(`browserslist has “${line}”. Write each line like “safari >= 16.4”.`);
  return { ...names, version };
});

export const BUILD_TARGET = OLDEST.map(({ esbuild, version }) => esbuild + version);

import { join } from "node:path";
import { buildSite } from "../scripts/build-site.ts";
import { writeProject } from "./project.ts";

/** Builds the least that an island can be: a bare Astro page with one Preact button that changes a line. */
export function buildFloor(folder: string): string {
  writeProject(folder, {
    "package.json": JSON.stringify({ type: "module" }),
    "astro.config.mjs": `import preact from "@astrojs/preact";
      export default { integrations: [preact()] };`,
    "src/Button.jsx": `import { useState } from "preact/hooks";
      export function Button() {
        const [taps, setTaps] = useState(0);
        return <main><button onClick={() => setTaps(taps + 1)}>Tap</button><p>{taps} taps</p></main>;
      }`,
    "src/pages/index.astro": `---
      import { Button } from "../Button.jsx";
      ---
      <html lang="en">
        <head><meta charset="utf-8" /><meta name="viewport" content="width=device-width" /><link rel="icon" href="data:," /></head>
        <body><Button client:load /></body>
      </html>`.replace(/^ +/gm, ""),
  });
  buildSite(folder, join(folder, "dist"));
  return join(folder, "dist");
}

import { defineConfig } from "@playwright/test";
import { ENGINES } from "./engines.ts";

/** Playwright is only the runner here: WebDriver drives the browsers that the system provides. */
export default defineConfig({
  outputDir: "../../test-results/engines",
  // WebKitGTK often crashes on reopening an evening: see "A known crash" in docs/browsers.md.
  projects: Object.keys(ENGINES).map((name) => ({ name, retries: name === "WebKit" ? 5 : 0 })),
  workers: 2,
  timeout: 180_000,
  forbidOnly: !!process.env.CI,
  reporter: "list",
});

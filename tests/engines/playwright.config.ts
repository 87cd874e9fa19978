import { defineConfig } from "@playwright/test";
import { ENGINES } from "./engines.ts";

/** Playwright is only the runner here: WebDriver drives the browsers that the system provides. */
export default defineConfig({
  outputDir: "../../test-results/engines",
  projects: Object.keys(ENGINES).map((name) => ({ name })),
  workers: 2,
  timeout: 180_000,
  forbidOnly: !!process.env.CI,
  reporter: "list",
});

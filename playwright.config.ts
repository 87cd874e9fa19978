import { defineConfig } from "@playwright/test";
import { chromiumPath } from "./scripts/chromium.ts";

export default defineConfig({
  testDir: "tests/browser",
  globalSetup: "./tests/support/build.ts",
  fullyParallel: true,
  workers: 2,
  timeout: 180_000,
  expect: { timeout: 15_000 },
  forbidOnly: !!process.env.CI,
  reporter: "dot",
  use: {
    actionTimeout: 15_000,
    serviceWorkers: "block",
    launchOptions: { executablePath: chromiumPath() },
  },
});

import { defineConfig } from "@playwright/test";
import { LAUNCH } from "./tests/support/launch.ts";

export default defineConfig({
  testDir: "tests/browser",
  projects: [
    { name: "build", testMatch: "**/site.setup.ts", timeout: 600_000 },
    { name: "build next", testMatch: "**/next-site.setup.ts", timeout: 600_000 },
    { name: "site", testIgnore: "**/*.next.spec.ts", dependencies: ["build"] },
    { name: "two editions", testMatch: "**/*.next.spec.ts", dependencies: ["build", "build next"] },
  ],
  fullyParallel: true,
  // One more than the two cores of a small runner, since a test spends some of its time waiting.
  workers: 3,
  timeout: 180_000,
  expect: { timeout: 30_000 },
  forbidOnly: !!process.env.CI,
  // Real browsers on a shared machine: a test that passes on its second try is listed as flaky.
  retries: process.env.CI ? 1 : 0,
  reporter: "dot",
  use: {
    actionTimeout: 30_000,
    serviceWorkers: "block",
    launchOptions: LAUNCH,
  },
});

import { defineConfig } from "@playwright/test";
import { LAUNCH } from "./tests/support/launch.ts";

const TWO_EDITIONS = "**/*.next.spec.ts";
const LONG_TIMEOUT = 300_000;

export default defineConfig({
  testDir: "tests/browser",
  // `npm test` runs the project "quick", and `npm run test:full` runs them all.
  projects: [
    { name: "build", testMatch: "**/site.setup.ts", timeout: LONG_TIMEOUT },
    { name: "build next", testMatch: "**/next-site.setup.ts", timeout: LONG_TIMEOUT },
    { name: "quick", grepInvert: /@slow/, testIgnore: TWO_EDITIONS, dependencies: ["build"] },
    {
      name: "slow",
      grep: /@slow/,
      testIgnore: TWO_EDITIONS,
      dependencies: ["build"],
      timeout: LONG_TIMEOUT,
    },
    {
      name: "two editions",
      testMatch: TWO_EDITIONS,
      dependencies: ["build", "build next"],
      timeout: LONG_TIMEOUT,
    },
  ],
  fullyParallel: true,
  // One more than the two cores of a small runner, since a test spends some of its time waiting.
  workers: 3,
  timeout: 90_000,
  expect: { timeout: 10_000 },
  forbidOnly: !!process.env.CI,
  retries: 0,
  reporter: "dot",
  use: {
    actionTimeout: 10_000,
    serviceWorkers: "block",
    launchOptions: LAUNCH,
  },
});

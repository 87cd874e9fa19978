import { defineConfig } from "vitest/config";

// `--mode full` tries ten times as many random cases: see `runs` in tests/support/chance.ts.
export default defineConfig(({ mode }) => ({
  test: {
    include: ["tests/**/*.test.ts"],
    testTimeout: mode === "full" ? 120_000 : 30_000,
    maxWorkers: 3,
  },
}));

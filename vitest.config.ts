import { defineConfig } from "vitest/config";

// `--mode full` tries ten times as many random cases: see `runs` in tests/support/chance.ts.
export default defineConfig(({ mode }) => ({
  test: {
    include: ["tests/**/*.test.ts"],
    testTimeout: mode === "full" ? 600_000 : 60_000,
    maxWorkers: 3,
  },
}));

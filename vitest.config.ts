import { defineConfig } from "vitest/config";

const SECONDS = 1000;

export default defineConfig({
  test: {
    projects: [
      {
        test: {
          name: "unit",
          // No unit test mocks a module, and loading them afresh for each file doubles the run.
          isolate: false,
          include: ["{src,preview,tools}/**/*.test.ts"],
          testTimeout: 30 * SECONDS,
          hookTimeout: 30 * SECONDS,
        },
      },
      {
        test: {
          name: "install",
          include: ["tests/install/**/*.test.ts"],
          testTimeout: 60 * SECONDS,
          hookTimeout: 300 * SECONDS,
        },
      },
    ],
  },
});

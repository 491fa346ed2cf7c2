import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts"],
    // Most tests wait on a process, so they overlap even on two cores.
    maxWorkers: "100%",
    setupFiles: ["test/support/setup.ts"],
    // These only catch a hang. Speed is measured by `npm run bench`.
    testTimeout: 240_000,
    hookTimeout: 240_000,
  },
});

import { join } from "node:path";
import { defineConfig } from "vitest/config";

const FULL_SIZE = [
  "test/{reference,release,web,queue}/*.test.ts",
  "test/build/{safety,losses,plan,own-tables}.test.ts",
  "test/commands/{machines,warnings}.test.ts",
  "test/sources/reference.test.ts",
  "test/report/{default,odd-games}.test.ts",
];
const LARGE = ["test/large/*.test.ts"];

const project = (name, include, exclude = [], provide = {}) => ({
  extends: true,
  test: { name, include, exclude, provide },
});

export default defineConfig({
  // Tests name the source, and Node runs its compiled form, which is much quicker than Vitest's own loader.
  resolve: {
    alias: [
      { find: /^(?:\.\.\/)+pipeline\/(.*)\.ts$/, replacement: join(import.meta.dirname, "dist/$1.js") },
    ],
  },
  test: {
    server: { deps: { external: [/\/dist\//] } },
    tags: [{ name: "slow", description: "Left to `npm run check:large`, which keeps CI short" }],
    projects: [
      project("quick", ["test/**/*.test.ts"], [...FULL_SIZE, ...LARGE], { hasOneCore: true }),
      project("full-size", FULL_SIZE, [], { hasOneCore: true }),
      project("large", LARGE),
    ],
    // Most tests wait on a process, so they overlap even on two cores.
    maxWorkers: "100%",
    // Loading DuckDB and Plot afresh for each file would add a second to each.
    isolate: false,
    // The tests make much short-lived garbage.
    execArgv: ["--max-semi-space-size=64"],
    globalSetup: ["test/support/global-setup.ts"],
    setupFiles: ["test/support/setup.ts"],
    // These only catch a hang. Speed is measured by `npm run bench`.
    testTimeout: 300_000,
    hookTimeout: 600_000,
  },
});

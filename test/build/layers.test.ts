// The linter really forbids what docs/architecture.md says that it does.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { root, start } from "../support/cli.ts";
import { scratch } from "../support/scratch.ts";

const architecture = readFileSync(join(root, "docs/architecture.md"), "utf8").split("## SQL models")[0];
/** From the top of the manual's table down. */
const LAYERS = Array.from(architecture.matchAll(/^\| `(\w+)\/` /gm), ([, name]) => name).filter(
  (name) => name !== "kernels",
);

test("imports run only down the manual's table, and the portable code imports nothing of Node", async () => {
  const imports = LAYERS.flatMap((from, i) => [
    ...LAYERS.map((to, j) => [`${from}/deep/to-${to}`, `../../${to}/x.ts`, j >= i]),
    [`${from}/to-duckdb`, "@duckdb/node-api", from === "warehouse"],
    ...["node:fs", "piscina"].map((name, k) => [
      `${from}/to-node-${k}`,
      name,
      !["rules", "solver", "web"].includes(from),
    ]),
  ]);
  const config = { ...JSON.parse(readFileSync(join(root, "biome.json"), "utf8")), vcs: undefined };
  const dir = scratch({
    "biome.json": JSON.stringify(config),
    ...Object.fromEntries(
      imports.map(([file, path]) => [`pipeline/${file}.ts`, `export { x } from "${path}";\n`]),
    ),
  });
  const biome = join(root, "node_modules/@biomejs/biome/bin/biome");
  const { stdout } = await start(dir, process.execPath, [
    biome,
    "lint",
    "--reporter=github",
    "--max-diagnostics=none",
  ]).ended;
  const refused = Array.from(
    stdout.matchAll(/noRestrictedImports,file=.*?pipeline\/([\w/-]+)\.ts/g),
    ([, file]) => file,
  );
  expect(LAYERS.length).toBeGreaterThan(10);
  expect([...new Set(refused)].sort()).toEqual(
    imports.flatMap(([file, , isAllowed]) => (isAllowed ? [] : file)).sort(),
  );
});

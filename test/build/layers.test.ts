// The lint really forbids what docs/architecture.md says that it does.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { faultsIn, LAYERS } from "../../scripts/check-layers.mjs";
import { root } from "../support/cli.ts";
import { scratch } from "../support/scratch.ts";

test("the manual's table has the layers, from the top down", () => {
  const manual = readFileSync(join(root, "docs/architecture.md"), "utf8");
  expect(Array.from(manual.matchAll(/^\| `(\w+)\/` /gm), ([, name]) => name)).toEqual(LAYERS);
});

test("imports run only down the layers, and the portable code imports nothing of Node", () => {
  const imports = LAYERS.flatMap((from, i) => [
    ...LAYERS.map((to, j) => [`${from}/deep/to-${to}.ts`, `../../${to}/x.ts`, j >= i && (i > 0 || j <= 1)]),
    [`${from}/to-duckdb.ts`, "@duckdb/node-api", from === "warehouse"],
    ...["node:fs", "piscina"].map((name, k) => [
      `${from}/to-node-${k}.ts`,
      name,
      !["web", "analysis", "engine", "game", "support"].includes(from),
    ]),
  ]);
  const dir = scratch(
    Object.fromEntries(imports.map(([file, path]) => [file, `export { x } from "${path}";\n`])),
  );
  expect(
    faultsIn(dir)
      .map((fault) => fault.split(" ")[0])
      .sort(),
  ).toEqual(imports.flatMap(([file, , isAllowed]) => (isAllowed ? [] : file)).sort());
});

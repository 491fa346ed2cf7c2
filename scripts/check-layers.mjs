// Checks which folder of pipeline/ imports which. `npm run lint` runs it.
import { readdirSync, readFileSync } from "node:fs";
import { join, posix, sep } from "node:path";

/** From the top down. A folder imports only itself and those below it, and `cli` only `api`. */
export const LAYERS = [
  "cli",
  "api",
  "stages",
  "report",
  "web",
  "sources",
  "warehouse",
  "analysis",
  "engine",
  "game",
  "support",
];
/** These run in browsers too. */
const PORTABLE = /^(web|analysis|game|engine(?!\/(thread|queue))|support(?!\/node))\//;
const NEEDS_NODE = /^(node:|piscina$|support\/node\/|engine\/(thread|queue))/;

/** Why a file may not import `target`, which is a package or a path under pipeline/. */
export function faultOf(file, target) {
  const [from, to] = [file, target].map((path) => LAYERS.indexOf(path.split(/[/.]/)[0]));
  if (to >= 0 && to < from) return "imports go only down the layers";
  if (from === 0 && to > 1) return "the command line imports only api/";
  if (PORTABLE.test(file) && NEEDS_NODE.test(target)) return "this code runs in browsers too";
  if (target.startsWith("@duckdb/") && LAYERS[from] !== "warehouse") return "only warehouse/ knows DuckDB";
  return undefined;
}

export function faultsIn(folder) {
  const files = readdirSync(folder, { recursive: true }).filter((file) => /\.[c]?tsx?$/.test(file));
  return files.flatMap((name) => {
    const file = name.replaceAll(sep, "/");
    const imports = readFileSync(join(folder, name), "utf8").matchAll(
      /(?:\bfrom |\bimport ?\(?)"([^"\s]+)"/g,
    );
    return Array.from(imports).flatMap(([, path]) => {
      const fault = faultOf(file, path.startsWith(".") ? posix.join(file, "..", path) : path);
      return fault ? `${file} imports ${path}, but ${fault}.` : [];
    });
  });
}

if (process.argv[1] === import.meta.filename) {
  const faults = faultsIn(join(import.meta.dirname, "../pipeline"));
  for (const fault of faults) console.error(fault);
  process.exitCode = faults.length > 0 ? 1 : 0;
}

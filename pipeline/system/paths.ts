import { homedir } from "node:os";
import { join, relative, resolve } from "node:path";
import { fileURLToPath } from "node:url";

/** A file of the installed package. This one lies two levels below its root, in `pipeline/` and in `dist/`. */
export function packageFile(path: string): string {
  return fileURLToPath(new URL(`../../${path}`, import.meta.url));
}

/** A shell leaves the `~` in `--output=~/x.csv` as it is, and so does guesswork.json. */
export const expandHome = (path: string): string => path.replace(/^~(?=$|[/\\])/, homedir);

export interface ProjectPaths {
  dir: string;
  config: string;
  warehouse: string;
  searches: string;
  reports: string;
}

/** Where things lie in a project folder (`--dir`). */
export function projectPaths(given = "."): ProjectPaths {
  const dir = expandHome(given);
  return {
    dir: resolve(dir),
    config: resolve(dir, "guesswork.json"),
    warehouse: resolve(dir, join("data", "guesswork.duckdb")),
    searches: resolve(dir, join("data", "searches")),
    reports: resolve(dir, "reports"),
  };
}

/** A path as a message shows it: from `folder` if it lies inside, and else in full. */
export function nearby(path: string, folder = "."): string {
  const inside = relative(folder, path);
  return inside.startsWith("..") ? resolve(path) : inside;
}

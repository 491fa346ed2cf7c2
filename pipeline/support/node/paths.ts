import { existsSync, lstatSync, readFileSync, readlinkSync, realpathSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join, relative, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { UserError } from "../errors.ts";

/** A file of the installed package. This one lies three levels below its root, in `pipeline/` and in `dist/`. */
export function packageFile(path: string): string {
  return fileURLToPath(new URL(`../../../${path}`, import.meta.url));
}

export const manifest = (): { version: string; dependencies: Record<string, string> } =>
  JSON.parse(readFileSync(packageFile("package.json"), "utf8"));

/** A shell leaves the `~` in `--output=~/x.csv` as it is, and so does guesswork.json. */
export const expandHome = (path: string): string => path.replace(/^~(?=$|[/\\])/, homedir);

export interface ProjectPaths {
  dir: string;
  config: string;
  warehouse: string;
  searches: string;
  cache: string;
  downloads: string;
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
    cache: resolve(dir, join("data", "cache")),
    downloads: resolve(dir, join("data", "downloads")),
    reports: resolve(dir, "reports"),
  };
}

/** Where a link leads, even if no file is there yet. Any other path stays as it is. */
export function realPathOf(path: string): string {
  if (!lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) return path;
  return existsSync(path) ? realpathSync(path) : resolve(realpathSync(dirname(path)), readlinkSync(path));
}

/** A path as a message shows it: from `folder` if it lies inside, and else in full. */
export function nearby(path: string, folder = "."): string {
  const inside = relative(folder, path);
  return inside.startsWith("..") ? resolve(path) : inside;
}

/** Splits FILE#NAME into the file and the list's name. A file that really has the whole name wins. */
export function splitListPath(path: string): { file: string; list?: string } {
  if (isAddress(path)) {
    const [file, ...names] = path.split("#");
    return { file, list: names.join("#") || undefined };
  }
  for (let end = path.length; end > 0; end = path.lastIndexOf("#", end - 1)) {
    const file = path.slice(0, end);
    if (existsSync(file)) return { file, list: path.slice(end + 1) || undefined };
  }
  return { file: path };
}

export const isAddress = (path: string): boolean => /^\s*https?:\/\//i.test(path);

export function urlOf(url: string): URL {
  if (URL.canParse(url)) return new URL(url);
  // It is not quoted, since it may hold a password.
  throw new UserError(
    "One of the addresses is not valid. In a password, write # as %23, / as %2F and ? as %3F.",
  );
}

/** An address without its password and its query, which is all of it that may be shown or recorded. A path stays as it is. */
export function withoutSecrets(path: string): string {
  if (!isAddress(path)) return path;
  const [{ origin, pathname }, { list }] = [urlOf(path), splitListPath(path)];
  return `${origin}${pathname}${list ? `#${list}` : ""}`;
}

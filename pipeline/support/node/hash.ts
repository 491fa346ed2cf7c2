import { createHash } from "node:crypto";
import { createReadStream, readdirSync, readFileSync } from "node:fs";
import { join, posix, sep } from "node:path";
import { packageFile } from "./paths.ts";

export function hashText(text: string | Uint8Array): string {
  return createHash("sha256").update(text).digest("hex");
}

export async function hashFile(path: string): Promise<string> {
  const hash = createHash("sha256");
  for await (const chunk of createReadStream(path, { highWaterMark: 1 << 20 })) hash.update(chunk);
  return hash.digest("hex");
}

export const shortHash = (value: unknown): string => hashText(JSON.stringify(value)).slice(0, 20);

/** A hash of the compiled code in some folders of `dist/`. It is the same on every system. */
export function hashFolders(folders: string[]): string {
  const hash = createHash("sha256");
  for (const folder of folders.map((name) => packageFile(`dist/${name}`))) {
    const names = readdirSync(folder, { recursive: true, encoding: "utf8" })
      .filter((name) => /\.(c?js|wasm|css)$/.test(name))
      .map((name) => name.replaceAll(sep, "/"));
    for (const name of names.sort()) hash.update(name).update(readFileSync(join(folder, name)));
  }
  return hash.digest("hex");
}

const modules = new Map<string, { hash: string; imports: string[] }>();

/** A hash of some compiled modules of `dist/`, and of all that they import from there. */
export function hashModules(entries: string[]): string {
  const reached = new Set(entries);
  for (const name of reached) {
    if (!modules.has(name)) {
      const code = readFileSync(packageFile(`dist/${name}`), "utf8");
      const paths = Array.from(code.matchAll(/(?:from |import\()"(\.[^"]*\.js)"/g), ([, path]) => path);
      modules.set(name, { hash: hashText(code), imports: paths.map((path) => posix.join(name, "..", path)) });
    }
    for (const imported of modules.get(name)?.imports ?? []) reached.add(imported);
  }
  return hashText(JSON.stringify([...reached].sort().map((name) => [name, modules.get(name)?.hash])));
}

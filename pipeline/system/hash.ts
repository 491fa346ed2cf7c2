import { createHash } from "node:crypto";
import { createReadStream, readdirSync, readFileSync } from "node:fs";
import { join, sep } from "node:path";
import { manifest, packageFile } from "./paths.ts";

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
export function hashCode(folders: string[]): string {
  const hash = createHash("sha256");
  for (const folder of folders.map((name) => packageFile(`dist/${name}`))) {
    const names = readdirSync(folder, { recursive: true, encoding: "utf8" })
      .filter((name) => /\.(c?js|wasm|css)$/.test(name))
      .map((name) => name.replaceAll(sep, "/"));
    for (const name of names.sort()) hash.update(name).update(readFileSync(join(folder, name)));
  }
  return hash.digest("hex");
}

/** A hash of all the compiled code, and of the versions of what it uses. No change to either can be missed. */
export const hashProgram = (): string =>
  hashText(JSON.stringify([manifest().version, manifest().dependencies, hashCode(["."])]));

import { createHash } from "node:crypto";
import { createReadStream, existsSync, readFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { packageFile } from "../paths.ts";

export function hashText(text: string | Uint8Array): string {
  return createHash("sha256").update(text).digest("hex");
}

export async function hashFile(path: string): Promise<string> {
  const hash = createHash("sha256");
  for await (const chunk of createReadStream(path, { highWaterMark: 1 << 20 })) hash.update(chunk);
  return hash.digest("hex");
}

/** The package's files that a module names in a string: its imports, its SQL models, workers and kernels. */
function filesNamedIn(path: string, code: string): string[] {
  const names = code.matchAll(
    /"(?:(\.\.?\/[\w./-]+\.js)|(dist\/[\w./-]+)|((?:staging|marts|audits|reports)\/\w+))"/g,
  );
  return Array.from(names, ([, imported, compiled, model]) =>
    imported ? join(dirname(path), imported) : packageFile(compiled ?? `sql/${model}.sql`),
  ).filter((file) => existsSync(file));
}

/** A hash of a compiled module and all that it uses, so that no list of files has to be kept. */
export function hashCode(module: string): string {
  const { dependencies } = JSON.parse(readFileSync(packageFile("package.json"), "utf8"));
  const hash = createHash("sha256").update(JSON.stringify(dependencies));
  const files = new Set([packageFile(module)]);
  for (const file of files) {
    const content = readFileSync(file);
    hash.update(relative(packageFile("."), file).replaceAll("\\", "/")).update(content);
    if (file.endsWith(".js")) for (const used of filesNamedIn(file, content.toString())) files.add(used);
  }
  return hash.digest("hex");
}

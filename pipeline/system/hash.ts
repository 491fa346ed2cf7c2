import { createHash } from "node:crypto";
import { createReadStream, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { packageFile } from "./paths.ts";

export function hashText(text: string | Uint8Array): string {
  return createHash("sha256").update(text).digest("hex");
}

export async function hashFile(path: string): Promise<string> {
  const hash = createHash("sha256");
  for await (const chunk of createReadStream(path, { highWaterMark: 1 << 20 })) hash.update(chunk);
  return hash.digest("hex");
}

/** A hash of all the compiled code, and of the versions of what it uses. No change to either can be missed. */
export function hashProgram(): string {
  const { dependencies } = JSON.parse(readFileSync(packageFile("package.json"), "utf8"));
  const hash = createHash("sha256").update(JSON.stringify(dependencies));
  const folder = packageFile("dist");
  const files = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((name) =>
    /\.(c?js|wasm|css)$/.test(name),
  );
  for (const name of files.sort()) hash.update(name).update(readFileSync(join(folder, name)));
  return hash.digest("hex");
}

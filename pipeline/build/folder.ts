// Publishes a folder of files together with a manifest of their hashes.
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { copyFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { writingTo } from "../errors.ts";
import { protectInputs } from "../system/files.ts";
import { hashFile } from "../system/hash.ts";
import type { Swap } from "../system/swap.ts";
import { withTemporary } from "../system/temporary.ts";

export const MANIFEST = "manifest.json";
export const REPLACED = "replaced";

export interface ManifestEntry {
  name: string;
  bytes: number;
  sha256: string;
}

/** Lists the folder's files in its manifest, after `facts`, and returns the manifest's hash. */
export async function writeManifest(folder: string, facts: object): Promise<string> {
  const files: ManifestEntry[] = [];
  for (const name of readdirSync(folder).sort()) {
    const path = join(folder, name);
    files.push({ name, bytes: statSync(path).size, sha256: await hashFile(path) });
  }
  writeFileSync(join(folder, MANIFEST), `${JSON.stringify({ ...facts, files }, null, 2)}\n`);
  return hashFile(join(folder, MANIFEST));
}

function listedFiles(folder: string): ManifestEntry[] {
  return JSON.parse(readFileSync(join(folder, MANIFEST), "utf8")).files;
}

async function hasHash(path: string, hash: string | undefined): Promise<boolean> {
  return statSync(path, { throwIfNoEntry: false })?.isFile() === true && (await hashFile(path)) === hash;
}

/** The first file that is missing or altered since the manifest with this hash was published. */
export async function firstChangedFile(folder: string, manifestHash?: string): Promise<string | undefined> {
  if (!(await hasHash(join(folder, MANIFEST), manifestHash))) return MANIFEST;
  for (const { name, sha256 } of listedFiles(folder)) {
    if (!(await hasHash(join(folder, name), sha256))) return name;
  }
  return undefined;
}

/** What an earlier build published, and nobody has changed since. */
async function untouchedFiles(folder: string): Promise<string[]> {
  const names: string[] = [];
  try {
    for (const { name, sha256 } of listedFiles(folder)) {
      if (name === basename(name) && (await hasHash(join(folder, name), sha256))) names.push(name);
    }
  } catch {
    // Without a manifest that reads, no file is known to be ours.
  }
  return names;
}

/** Copies aside those of `names` that hold something other than what `draft` would put there. */
async function keepCopies(names: string[], folder: string, draft: string): Promise<string[]> {
  const kept: string[] = [];
  for (const name of names) {
    const path = join(folder, name);
    if (!statSync(path, { throwIfNoEntry: false })?.isFile()) continue;
    const hash = await hashFile(path);
    if (await hasHash(join(draft, name), hash)) continue;
    mkdirSync(join(folder, REPLACED), { recursive: true });
    await copyFile(path, join(folder, REPLACED, `${hash.slice(0, 8)}-${name}`));
    kept.push(name);
  }
  return kept;
}

/**
 * Moves the files of `draft` into `folder`, and leaves other files there alone. All are copied first,
 * so a full disk finds the old set whole, and then `commit` swaps them in. Returns the names of the
 * user's files that stood in the way, whose copies are in `REPLACED`.
 */
export async function publishFolder(
  draft: string,
  folder: string,
  inputs: readonly string[],
  commit: (swaps: Swap[]) => Promise<void>,
): Promise<string[]> {
  const names = [...readdirSync(draft).filter((name) => name !== MANIFEST), MANIFEST];
  const untouched = await untouchedFiles(folder);
  const ours = untouched.length > 0 ? [...untouched, MANIFEST] : [];
  const outdated = untouched.filter((name) => !names.includes(name));
  for (const name of [...names, ...outdated]) {
    protectInputs(join(folder, name), inputs, `Move it out of ${folder}, or use another --dir.`);
  }
  return writingTo(folder, async () => {
    const kept = await keepCopies(
      names.filter((name) => !ours.includes(name)),
      folder,
      draft,
    );
    const holding = join(folder, ".incoming");
    mkdirSync(holding, { recursive: true });
    await withTemporary(holding, async () => {
      for (const name of names) await copyFile(join(draft, name), join(holding, name));
      await commit([
        ...outdated.map((name) => ({ to: join(folder, name), holding })),
        ...names.map((name) => ({ from: join(holding, name), to: join(folder, name), holding })),
      ]);
    });
    return kept;
  });
}

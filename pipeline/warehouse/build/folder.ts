// Publishes a folder of files together with a manifest of their hashes.

import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { copyFile } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { optionText, writingTo } from "../../support/errors.ts";
import type { Swap } from "../../support/node/files.ts";
import { protectInputs, withTemporary } from "../../support/node/files.ts";
import { hashFile, hashText } from "../../support/node/hash.ts";
import { realPathOf } from "../../support/node/paths.ts";

export const MANIFEST = "manifest.json";
export const REPLACED = "replaced";

export interface ManifestEntry {
  name: string;
  bytes: number;
  sha256: string;
  /** For the file of a user's model: a hash that changes with its table. */
  model?: string;
}

export async function entryOf(folder: string, name: string): Promise<ManifestEntry> {
  const path = join(folder, name);
  return { name, bytes: statSync(path).size, sha256: await hashFile(path) };
}

/** Lists the files in the folder's manifest, after `facts`, and returns the manifest's hash. */
export async function writeManifest(folder: string, facts: object, given?: ManifestEntry[]): Promise<string> {
  const files = given ?? (await Promise.all(readdirSync(folder).map((name) => entryOf(folder, name))));
  files.sort((a, b) => (a.name < b.name ? -1 : 1));
  writeFileSync(join(folder, MANIFEST), `${JSON.stringify({ ...facts, files }, null, 2)}\n`);
  return hashFile(join(folder, MANIFEST));
}

/** Without a manifest that reads, no file is known to be ours. */
export function manifestIn(folder: string): { files: ManifestEntry[] } {
  try {
    const manifest = JSON.parse(readFileSync(join(folder, MANIFEST), "utf8"));
    return {
      ...manifest,
      files: manifest.files.filter(({ name }: ManifestEntry) => name === basename(name)),
    };
  } catch {
    return { files: [] };
  }
}

export async function hasHash(path: string, hash: string | undefined): Promise<boolean> {
  return statSync(path, { throwIfNoEntry: false })?.isFile() === true && (await hashFile(path)) === hash;
}

/** The first of the report's own files that is missing or altered since the manifest with this hash was published. */
export async function firstChangedFile(folder: string, manifestHash?: string): Promise<string | undefined> {
  if (!(await hasHash(join(folder, MANIFEST), manifestHash))) return MANIFEST;
  for (const { name, sha256, model } of manifestIn(folder).files) {
    if (!model && !(await hasHash(join(folder, name), sha256))) return name;
  }
  return undefined;
}

/** What an earlier build published, and nobody has changed since. */
async function untouchedFiles(folder: string): Promise<string[]> {
  const names: string[] = [];
  for (const { name, sha256 } of manifestIn(folder).files)
    if (await hasHash(join(folder, name), sha256)) names.push(name);
  return names;
}

/** What is left where models were exported without a report, and are so no longer. */
const isBareManifest = (folder: string): Promise<boolean> =>
  hasHash(join(folder, MANIFEST), hashText('{\n  "files": []\n}\n'));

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
  const ours = untouched.length > 0 || (await isBareManifest(folder)) ? [...untouched, MANIFEST] : [];
  const listed = manifestIn(draft).files.map(({ name }) => name);
  const outdated = untouched.filter((name) => !listed.includes(name));
  for (const name of [...names, ...outdated]) {
    protectInputs(
      join(folder, name),
      inputs,
      `Move it out of ${folder}, or use another ${optionText("dir")}.`,
    );
  }
  return writingTo(folder, async () => {
    const kept = await keepCopies(
      names.filter((name) => !ours.includes(name)),
      folder,
      draft,
    );
    const placed = (to: string): Swap => ({
      to,
      holding: join(dirname(to), dirname(to) === folder ? ".incoming" : ".guesswork-incoming"),
    });
    const swaps = names.map((name): Required<Swap> => {
      // A link to the last report stays a link, and may lead to another disk. No other file is written through one.
      const path = join(folder, name);
      const { to, holding } = placed(ours.includes(name) ? realPathOf(path) : path);
      return { from: join(holding, name), to, holding };
    });
    const removals = outdated.map((name) => placed(join(folder, name)));
    const holdings = [...new Set([...swaps, ...removals].map(({ holding }) => holding))];
    mkdirSync(folder, { recursive: true });
    await withTemporary(holdings, async () => {
      for (const holding of holdings) mkdirSync(holding, { recursive: true, mode: 0o700 });
      for (const { from } of swaps) await copyFile(join(draft, basename(from)), from);
      await commit([...removals, ...swaps]);
    });
    return kept;
  });
}

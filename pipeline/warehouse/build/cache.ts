// What a stage has worked out, kept in a file so that its next run does only what is new. Deleting it loses only time.
import { existsSync, readFileSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import type { Store } from "../../analysis/store.ts";
import { replaceFile } from "../../support/node/files.ts";
import { hashText, shortHash } from "../../support/node/hash.ts";

export class StageCache {
  /** Each value as JSON, so that a value is the same whether it is new or was read back. */
  private readonly known: Map<string, string>;
  private readonly used = new Map<string, string>();

  /** `code` is the hash of the stage's code. A file from other code, or one that was edited or cut short, counts as empty. */
  constructor(
    private readonly path: string,
    private readonly code: string,
    startsEmpty: boolean,
  ) {
    const [seal, entries] = !startsEmpty && existsSync(path) ? readFileSync(path, "utf8").split("\n") : [];
    this.known = new Map(entries && seal === this.sealOf(entries) ? JSON.parse(entries) : []);
  }

  readonly cached: Store["cached"] = async (question, items, work) => {
    const asked = items.length > 0 ? shortHash(question) : "";
    const keys = items.map((item) => shortHash([asked, item]));
    const missing = [...keys.keys()].filter((i) => !this.known.has(keys[i]));
    const found = missing.length > 0 ? await work(missing.map((i) => items[i])) : [];
    for (const [place, i] of missing.entries()) this.known.set(keys[i], JSON.stringify(found[place]));
    return keys.map((key) => {
      const value = this.known.get(key) as string;
      this.used.set(key, value);
      return JSON.parse(value);
    });
  };

  /** It keeps only what this run has used, so the file never grows. */
  async save(): Promise<void> {
    if (this.used.size === 0) return;
    const entries = JSON.stringify([...this.used]);
    await replaceFile(this.path, (draft) => writeFile(draft, `${this.sealOf(entries)}\n${entries}`));
  }

  private sealOf(entries: string): string {
    return hashText(this.code + entries);
  }
}

// The `build_info` table: the facts of a build, and the mark of a Guesswork warehouse.

import { UserError } from "../errors.ts";
import { USUAL_GUESSES } from "../rules/lexicon.ts";
import type { Tiling } from "../rules/tiles.ts";
import type { Database } from "./database.ts";
import { checkFormatVersion } from "./format-version.ts";
import { ModelBuilder } from "./model-builder.ts";

/** Raise it only together with a migration from each earlier version. */
export const FORMAT_VERSION = 2;

/** What a build records of itself, by key. */
export type Facts = Record<string, string>;

export async function readFacts(db: Database, path: string): Promise<Facts> {
  const rows = await db
    .rows<{ key: string; value: string }>("select key, value from build_info")
    .catch((error) => {
      if (/^(Catalog|Binder) Error/.test(error.message)) return [];
      throw error;
    });
  const facts = Object.fromEntries(rows.map(({ key, value }) => [key, value]));
  if (facts.made_by !== "guesswork") {
    throw new UserError(`${path} is a database that Guesswork did not make. Move it, or use another --dir.`);
  }
  checkFormatVersion(path, facts.format_version, FORMAT_VERSION);
  // The first release had no such option.
  return { "option.max-guesses": String(USUAL_GUESSES), ...facts };
}

export async function writeFacts(db: Database, facts: Facts): Promise<void> {
  const stamped = { ...facts, made_by: "guesswork", format_version: String(FORMAT_VERSION) };
  const rows = Object.entries(stamped).map(([key, value]) => ({ key, value }));
  await ModelBuilder.run(db, {}, { makes: ["build_info"], reads: [] }, (models) =>
    models.load("facts", { key: "varchar", value: "varchar" }, rows),
  );
}

export interface RecordedSource {
  role: string;
  name: string;
  sha256: string;
  credit?: string;
}

export function sourcesIn(facts: Facts): RecordedSource[] {
  const sources: RecordedSource[] = [];
  for (let n = 1; `source.${n}.role` in facts; n++) {
    sources.push({
      role: facts[`source.${n}.role`],
      name: facts[`source.${n}.name`],
      sha256: facts[`source.${n}.sha256`],
      credit: facts[`source.${n}.credit`],
    });
  }
  return sources;
}

/** The sources that the figures rest on. For another language, the default counts and levels are not among them. */
export function usedSourcesIn(facts: Facts): RecordedSource[] {
  return sourcesIn(facts).filter(({ role }) => facts[`uses.${role}`] !== "false");
}

export const creditsIn = (facts: Facts): string[] =>
  usedSourcesIn(facts).flatMap(({ credit }) => credit ?? []);

/** The user's own sources, each with its path from the project folder. No report names the paths. */
export function ownSourcesIn(facts: Facts): (RecordedSource & { path: string })[] {
  return sourcesIn(facts).flatMap((source, i) => {
    const path = facts[`source.${i + 1}.path`];
    return path ? { ...source, path } : [];
  });
}

/** The options that have a value, by flag, in a fixed order. */
export function optionsIn(facts: Facts): [string, string][] {
  return Object.keys(facts)
    .filter((key) => key.startsWith("option.") && facts[key] !== "")
    .sort()
    .map((key) => [key.slice("option.".length), facts[key]]);
}

export const guessLimitIn = (facts: Facts): number => Number(facts["option.max-guesses"]);

export function tilingIn(facts: Facts): Tiling {
  return {
    locale: facts["option.locale"] || undefined,
    alphabet: facts["option.alphabet"] || undefined,
    foldAccents: facts["option.fold-accents"] === "true",
    digraphs: facts["option.digraphs"] ? facts["option.digraphs"].split(" ") : [],
  };
}

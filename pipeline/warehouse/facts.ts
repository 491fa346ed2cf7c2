// The `build_info` table: the facts of a build, and the mark of a Guesswork warehouse.

import type { Rule } from "../game/colours.ts";
import type { Lexicon } from "../game/lexicon.ts";
import type { Tiling } from "../game/tiles.ts";
import { optionText, UserError } from "../support/errors.ts";
import { isAddress } from "../support/node/paths.ts";
import type { Database } from "./database.ts";
import { ModelBuilder } from "./model-builder.ts";
import { checkFormatVersion, upgradedFacts, VERSIONS } from "./upgrades.ts";

/** What a build records of itself. A later stage's facts are missing until it has run. */
export type Facts = {
  made_by: "guesswork";
  format_version: number;
  guesswork_version: string;

  length: number;
  guesses: number;
  answers: number;
  answers_from: "file" | "prior";
  /** With a history: the day that the figures are for, and the chance that its answer is an earlier one. */
  as_of?: string;
  repeat_rate?: number;
  "uses.frequencies"?: boolean;
  "uses.levels"?: boolean;

  "cuts.simulate"?: string;

  "best_is_proven.normal"?: boolean;
  "best_is_proven.hard"?: boolean;
  "best_is_proven.familiar"?: boolean;
  "best_is_proven.three"?: boolean;
  best_for_three?: string;
  best_for_three_share?: number;
  best_pair?: string;
  best_pair_total?: number;
  ran_proofs?: boolean;
  "casual_margin.leaders"?: number;
  "casual_margin.others"?: number;

  manifest_sha256?: string;
  openings?: Lexicon["openings"];

  "option.rule": Rule;
  /** Options by flag, sources by number, and what the build knows of its macros, stages, relations, their rows and the user's models. */
  [key: `${"option" | "source" | "macro" | "stage" | "relation" | "rows" | "query"}.${string}`]: string;
};

/** The table holds text. These facts are not text, so it holds them as JSON. */
const IN_JSON: Record<
  { [Key in keyof Facts]-?: Facts[Key] extends string | undefined ? never : Key }[keyof Facts],
  true
> = {
  format_version: true,
  length: true,
  guesses: true,
  answers: true,
  repeat_rate: true,
  "uses.frequencies": true,
  "uses.levels": true,
  "best_is_proven.normal": true,
  "best_is_proven.hard": true,
  "best_is_proven.familiar": true,
  "best_is_proven.three": true,
  best_for_three_share: true,
  best_pair_total: true,
  ran_proofs: true,
  "casual_margin.leaders": true,
  "casual_margin.others": true,
  openings: true,
};

/** Those of a warehouse that does not exist yet. */
export const NO_FACTS = {} as Facts;

export async function readFacts(db: Database, path: string): Promise<Facts> {
  const rows = await db
    .rows<{ key: string; value: string }>("select key, value from build_info")
    .catch((error) => {
      if (/^(Catalog|Binder) Error/.test(error.message)) return [];
      throw error;
    });
  const text = Object.fromEntries(rows.map(({ key, value }) => [key, value]));
  if (text.made_by !== "guesswork") {
    throw new UserError(
      `${path} is a database that Guesswork did not make. Move it, or use another ${optionText("dir")}.`,
    );
  }
  checkFormatVersion(path, text.format_version, VERSIONS.warehouse);
  const typed = rows.map(({ key, value }) => [key, Object.hasOwn(IN_JSON, key) ? JSON.parse(value) : value]);
  return upgradedFacts(db, Object.fromEntries(typed));
}

export async function writeFacts(db: Database, facts: Facts): Promise<void> {
  const rows = Object.entries({ ...facts, made_by: "guesswork", format_version: VERSIONS.warehouse })
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => ({ key, value: typeof value === "string" ? value : JSON.stringify(value) }));
  await ModelBuilder.run(db, facts, { makes: ["build_info"], reads: [] }, (models) =>
    models.load("facts", { key: "varchar", value: "varchar" }, rows),
  );
}

export interface RecordedSource {
  role: string;
  name: string;
  sha256: string;
  credit?: string;
  /** Where it was downloaded from, without any password or query. */
  url?: string;
}

export function sourcesIn(facts: Facts): RecordedSource[] {
  const sources: RecordedSource[] = [];
  for (let n = 1; `source.${n}.role` in facts; n++) {
    const path = facts[`source.${n}.path`] ?? "";
    sources.push({
      role: facts[`source.${n}.role`],
      name: facts[`source.${n}.name`],
      sha256: facts[`source.${n}.sha256`],
      credit: facts[`source.${n}.credit`],
      url: isAddress(path) ? path : undefined,
    });
  }
  return sources;
}

/** The sources that the figures rest on. For another language, the default counts and levels are not among them. */
export function usedSourcesIn(facts: Facts): RecordedSource[] {
  const uses: Record<string, boolean | undefined> = {
    frequencies: facts["uses.frequencies"],
    levels: facts["uses.levels"],
  };
  return sourcesIn(facts).filter(({ role }) => uses[role] !== false);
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
  const flags = Object.keys(facts).flatMap((key) => /^option\.(.*)/.exec(key)?.[1] ?? []);
  return flags
    .sort()
    .flatMap((flag): [string, string][] =>
      facts[`option.${flag}`] ? [[flag, facts[`option.${flag}`]]] : [],
    );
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

export const queryKey = (model: string): `query.${string}` => `query.${model}`;

/** The user's models and audits that the build has run. */
export const ownModelsIn = (facts: Facts): string[] =>
  Object.keys(facts).flatMap((key) => /^query\.(.*)/s.exec(key)?.[1] ?? []);

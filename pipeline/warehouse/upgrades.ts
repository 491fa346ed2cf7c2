// The versions of what users store, and all reading of older data. Everything else knows only today's formats.

import type { Finding } from "../analysis/store.ts";
import { commonestWords, USUAL_GUESSES } from "../game/lexicon.ts";
import { type Tiling, tilesOf } from "../game/tiles.ts";
import { UserError } from "../support/errors.ts";
import { hashText } from "../support/node/hash.ts";
import { readRelations, recordKey, recordOf } from "./build/ownership.ts";
import { fingerprintKey } from "./build/plan.ts";
import type { Database } from "./database.ts";
import type { Facts } from "./facts.ts";

/** Raise one only together with an upgrade from each earlier version. Version 1 of `guesswork.json` reads as it is. */
export const VERSIONS = { warehouse: 2, savedSearch: 2, config: 2 };

/** Refuses stored data of a format that this release does not read. */
export function checkFormatVersion(subject: string, found: unknown, known: number): void {
  if (/^[1-9]\d*$/.test(String(found)) && Number(found) <= known) return;
  const remedy = Number(found) > known ? "Upgrade Guesswork" : `No release wrote that: set it to ${known}`;
  const shown = /^\d+$/.test(String(found)) ? found : JSON.stringify(found);
  throw new UserError(
    `${subject} has format version ${shown}, and this Guesswork reads up to version ${known}. ${remedy}.`,
  );
}

// Version 1 of the warehouse. Release 0.1.0 wrote it, and 0.2.0 added tables and facts under the same number.

/** What each stage made in 0.1.0, which kept no record of it. */
const UNRECORDED: Record<string, string[]> = {
  ingest: ["words", "rejected"],
  pairs: ["pair_tiles", "pairs"],
  rank: ["pattern_groups", "letter_stats", "rankings"],
  simulate: ["simulations", "guess_counts", "games"],
  solve: ["openers", "best_play"],
  report: ["claims"],
};

/** The facts of a warehouse of any version, as today's release would have recorded them. */
export async function upgradedFacts(db: Database, stored: Facts): Promise<Facts> {
  if (stored.format_version === VERSIONS.warehouse) return stored;
  const facts: Facts = { "option.max-guesses": String(USUAL_GUESSES), ...stored };
  for (const obsolete of ["excluded_words", "slurs"]) Reflect.deleteProperty(facts, obsolete);
  const made = Object.entries(UNRECORDED).flatMap(([stage, names]) =>
    facts[fingerprintKey(stage)] ? names : [],
  );
  const unrecorded = made.filter((name) => !facts[recordKey(name)]);
  for (const relation of unrecorded.length > 0 ? await readRelations(db) : [])
    if (unrecorded.includes(relation.name)) facts[recordKey(relation.name)] = recordOf(relation);
  return facts;
}

/** Lets the commands read an older warehouse as one of today. The file stays as it is. */
export async function upgradeTables(db: Database, facts: Facts, tiling: Tiling): Promise<void> {
  if (facts.format_version === VERSIONS.warehouse) return;
  const foreign = await db.rows<{ word: string; tiles: string[] }>(
    "select word, list_value(*columns('^l\\d+$')) as tiles from words where not regexp_full_match(word, '[ -~]*')",
  );
  const changed = foreign.find(({ word, tiles }) => String(tiles) !== String(tilesOf(word, tiling)));
  if (changed)
    throw new UserError(
      `An earlier release built this warehouse, and gave ${changed.word} other tiles than this one does. ` +
        "Run the pipeline again, with the same options.",
    );
  if (facts[recordKey("word_traits")]) return;
  const words = await db.rows<{ word: string; use: number }>(
    "select word, if(frequency > 0, prior, 0) as use from words",
  );
  const familiar = new Set(commonestWords(words.map(({ word, use }) => [word, use])));
  await db.load(
    "temp.main.word_traits",
    { word: "varchar", is_familiar: "boolean", is_slur: "boolean" },
    words.map(({ word }) => ({ word, is_familiar: familiar.has(word), is_slur: false })),
  );
  await db.run("create temp table excluded_words (word varchar, was_answer boolean)");
}

// Version 1 of a saved search. Release 0.1.0 wrote no seals, and those of 0.2.0 leave out `inPassing`.

/** The first of these findings that is not as a release wrote it. They are all that the file has in that version. */
export function firstEditedInVersion1(
  findings: readonly (Finding & { seal?: unknown })[],
  key: { weights?: string; randomPlay?: string },
): Finding | undefined {
  const sealOf = (finding: Finding): string =>
    hashText(
      JSON.stringify([key, finding.guess, "total" in finding ? [finding.total] : finding.atLeast]),
    ).slice(0, 8);
  // Only plain searches are older than seals, and no line without one can follow a line that has one.
  const firstSealed =
    key.weights || key.randomPlay ? 0 : findings.findIndex(({ seal }) => seal !== undefined);
  return firstSealed < 0
    ? undefined
    : findings.slice(firstSealed).find((finding) => finding.seal !== sealOf(finding));
}

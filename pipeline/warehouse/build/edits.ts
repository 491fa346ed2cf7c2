// Notices when someone has edited the rows of the pipeline's tables.

import { existsSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { optionText, UserError } from "../../support/errors.ts";
import { realPathOf } from "../../support/node/paths.ts";
import { listed } from "../../support/text.ts";
import type { Database } from "../database.ts";
import { quoteName } from "../database.ts";
import type { Facts } from "../facts.ts";
import { WAREHOUSE } from "../model-builder.ts";
import type { Relation } from "./ownership.ts";
import { readRelations, recordKey, recordOf } from "./ownership.ts";

/** Hashing every pair would take five times as long. */
const ROW_VALUES = new Map([["pair_tiles", "(guess_id + 3 * answer_id) * (pattern_code::bigint + 1)"]]);

export const digestKey = (table: string): `rows.${string}` => `rows.${table}`;

/** Changes with any cell, and not with the order of the rows. A test holds DuckDB's `hash` to its values. */
export async function digestOf(db: Database, table: string): Promise<string> {
  const value = ROW_VALUES.get(table) ?? "hash(*columns(*))";
  const [{ digest }] = await db.rows<{ digest: string }>(
    `select concat(count(*), ' ', sum(${value})) as digest from ${WAREHOUSE}.${quoteName(table)}`,
  );
  return digest;
}

/** Records the columns and the rows of some tables or views that the build has just made. */
export async function recordTables(db: Database, names: readonly string[], facts: Facts): Promise<void> {
  for (const relation of (await readRelations(db)).filter(({ name }) => names.includes(name))) {
    facts[recordKey(relation.name)] = recordOf(relation);
    if (relation.kind === "table") facts[digestKey(relation.name)] = await digestOf(db, relation.name);
  }
}

export function lostIndexes(indexed: readonly Relation[]): UserError {
  return new UserError(
    `The pipeline would rebuild ${listed(indexed.map(({ name }) => name))}, and lose the index that you added, so it did nothing. ` +
      `Note the index's definition in duckdb_indexes(), add ${optionText("replace")}, and create the index again afterwards.`,
  );
}

/** Changes with any write to the warehouse or its log, and when either comes into being. */
export function stateOf(warehouse: string): string {
  const real = realPathOf(warehouse);
  const files = ["", ".wal"].map((suffix) => statSync(real + suffix, { throwIfNoEntry: false }));
  return JSON.stringify(files.map((file) => file && [file.ino, file.size, file.mtimeMs]));
}

const stampOf = (warehouse: string): string => join(dirname(warehouse), ".unedited");

/** Spares later commands the check, until something writes to the warehouse. */
export function markUnedited(warehouse: string, state = stateOf(warehouse)): void {
  if (!isMarkedUnedited(warehouse)) writeFileSync(stampOf(warehouse), state);
}

export const isMarkedUnedited = (warehouse: string): boolean =>
  existsSync(stampOf(warehouse)) && readFileSync(stampOf(warehouse), "utf8") === stateOf(warehouse);

/** Those of the pipeline's relations whose rows are not the ones that it recorded. */
export async function withEditedRows(
  db: Database,
  facts: Facts,
  ours: readonly Relation[],
): Promise<Relation[]> {
  const edited: Relation[] = [];
  for (const relation of ours) {
    const recorded = facts[digestKey(relation.name)];
    if (recorded && recorded !== (await digestOf(db, relation.name))) edited.push(relation);
  }
  return edited;
}

export function editedTables(edited: readonly Relation[], warehouse: string): UserError {
  const copies = edited.map(({ name }) => `create table my_${name} as from ${name};`);
  return new UserError(
    `The rows of ${listed(edited.map(({ name }) => name))} were edited after the pipeline made them, so its figures would ` +
      `contradict each other, and a rebuild would lose the edits. Nothing was changed. To keep a copy, open ${warehouse} in DuckDB and run:\n` +
      `  ${copies.join("\n  ")}\n` +
      `Then run the pipeline with the same options and ${optionText("replace")}. To change the words themselves, give it your own lists.`,
  );
}

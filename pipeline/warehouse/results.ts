// Queries and rows as tables to print.
import type { DuckDBType, DuckDBValue } from "@duckdb/node-api";
import { Database, type Schema, using } from "./database.ts";
import { duckdb } from "./duckdb.ts";
import { type Cell, type Column, Digits, type OutputTable } from "./formats.ts";
import { copyToParquet, filesOpenedBy, streamQuery } from "./query.ts";

function cellOf(value: DuckDBValue): Cell {
  if (value === null || typeof value !== "object") return value;
  if (value instanceof duckdb.DuckDBDecimalValue)
    return new Digits(value.toString().replace(/^(-?)\./, "$10."));
  if (value instanceof duckdb.DuckDBListValue || value instanceof duckdb.DuckDBArrayValue)
    return value.items.map(cellOf);
  if (value instanceof duckdb.DuckDBDateValue && !value.isFinite)
    return value.days > 0 ? "infinity" : "-infinity";
  if (value instanceof duckdb.DuckDBUnionValue) return cellOf(value.value);
  if (value instanceof duckdb.DuckDBStructValue) {
    return Object.fromEntries(Object.entries(value.entries).map(([key, item]) => [key, cellOf(item)]));
  }
  if (value instanceof duckdb.DuckDBMapValue) {
    return Object.fromEntries(value.entries.map((entry) => [String(entry.key), cellOf(entry.value)]));
  }
  return value.toString();
}

function kindOf(typeName: string): Column["kind"] {
  if (/^u?(tiny|small|big|huge)?int(eger)?$/i.test(typeName)) return "whole";
  return /^(double|float|decimal)$/i.test(typeName) ? "fractional" : "other";
}

const columnOf = (name: string, type: DuckDBType): Column => ({
  name,
  kind: kindOf(duckdb.DuckDBTypeId[type.typeId]),
});

/** A query's result, streamed. */
export function queryTable(db: Database, sql: string): OutputTable {
  return {
    async rows() {
      const { names, types, chunks } = await streamQuery(db, sql);
      async function* batches(): AsyncIterable<Cell[][]> {
        for await (const chunk of chunks) {
          // A chunk is read far quicker by column than by row.
          const columns = chunk.getColumns();
          yield Array.from({ length: chunk.rowCount }, (_, row) =>
            columns.map((column) => cellOf(column[row])),
          );
        }
      }
      return { columns: names.map((name, i) => columnOf(name, types[i])), batches: batches() };
    },
    async arrow(layout) {
      const { arrowBytes } = await import("./arrow.ts");
      return arrowBytes(await streamQuery(db, sql), layout);
    },
    parquet: (path) => copyToParquet(db, sql, path),
    filesReadBy: (work) => filesOpenedBy(db, work),
  };
}

const ROWS_PER_BATCH = 2048;

/** Rows made in JavaScript. The typed formats take the way through DuckDB, so they match a query's. */
export function rowsTable<Row>(schema: Schema<Row>, rows: readonly Row[]): OutputTable {
  const names = Object.keys(schema) as (keyof Row & string)[];
  const asQuery = <T>(work: (table: OutputTable) => Promise<T>): Promise<T> =>
    using(Database.open(":memory:"), async (db) => {
      await db.load("result", schema, rows);
      return work(queryTable(db, "from result"));
    });
  function* batches(): Iterable<Cell[][]> {
    for (let start = 0; start < rows.length; start += ROWS_PER_BATCH) {
      yield rows.slice(start, start + ROWS_PER_BATCH).map((row) => names.map((name) => row[name] as Cell));
    }
  }
  return {
    rows: async () => ({
      columns: names.map((name) => ({ name, kind: kindOf(schema[name]) })),
      batches: batches(),
    }),
    arrow: (layout) =>
      asQuery(async (table) => {
        const parts: Uint8Array[] = [];
        for await (const part of await table.arrow(layout)) parts.push(part);
        return parts;
      }),
    parquet: (path) => asQuery((table) => table.parquet(path)),
  };
}

import { mkdtemp, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type DuckDBConnection, DuckDBInstance } from "@duckdb/node-api";
import { withTemporary } from "../support/node/files.ts";
import { NUMERIC_TYPE } from "./database.ts";

export interface ParquetSize {
  rows: number;
  columns: number;
  unpackedBytes: number;
}

export interface ParquetColumns {
  names: string[];
  /** Numbers, text and nulls. */
  columns: unknown[][];
}

/** The columns of a Parquet file. `checkSize` may throw to refuse it before any row is read. */
export async function readParquet(
  bytes: Uint8Array,
  checkSize: (size: ParquetSize) => void,
): Promise<ParquetColumns> {
  // A copy, because DuckDB would expand glob characters in the user's path and cannot read a pipe.
  const folder = await mkdtemp(join(tmpdir(), "guesswork-"));
  return withTemporary(folder, async () => {
    const file = join(folder, "input.parquet");
    await writeFile(file, bytes);
    const instance = await DuckDBInstance.create(":memory:", {
      autoinstall_known_extensions: "false",
      autoload_known_extensions: "false",
      memory_limit: "1GB",
      temp_directory: folder,
    });
    const connection = await instance.connect();
    try {
      return await readColumns(connection, file, checkSize);
    } finally {
      connection.closeSync();
      instance.closeSync();
    }
  });
}

async function readColumns(
  connection: DuckDBConnection,
  file: string,
  checkSize: (size: ParquetSize) => void,
): Promise<ParquetColumns> {
  const query = async (sql: string) => (await connection.runAndReadAll(sql, [file])).getRows();
  const scan = "read_parquet($1, binary_as_string = true, hive_partitioning = false)";
  const schema = await query(`describe select * from ${scan}`);
  const [[rows]] = await query("select num_rows from parquet_file_metadata($1)");
  const [[unpacked]] = await query("select sum(total_uncompressed_size) from parquet_metadata($1)");
  checkSize({ rows: Number(rows), columns: schema.length, unpackedBytes: Number(unpacked) });

  const casts = schema.map(
    ([, type], i) => `#${i + 1}::${NUMERIC_TYPE.test(String(type)) ? "double" : "varchar"}`,
  );
  const result = await connection.stream(`select ${casts.join(", ")} from ${scan}`, [file]);
  const columns: unknown[][] = schema.map(() => []);
  for await (const chunk of result) {
    for (const [i, column] of columns.entries()) column.push(...chunk.getColumnValues(i));
  }
  if (columns[0]?.length !== Number(rows)) throw new Error("some rows could not be read");
  return { names: schema.map(([name]) => String(name)), columns };
}

import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import type { DuckDBAppender, DuckDBConnection, DuckDBInstance } from "@duckdb/node-api";
import { usableMegabytes } from "../support/node/machine.ts";
import { duckdb } from "./duckdb.ts";

export type Scalar = string | number | boolean | null;
export type ColumnType = "varchar" | "integer" | "bigint" | "double" | "boolean";
/** The columns of `Row`, in order, with their SQL types. */
export type Schema<Row> = { [Name in keyof Row]-?: ColumnType };

export interface OpenOptions {
  readOnly?: boolean;
  threads?: number;
  /** The memory that it may use, if the machine has that to spare. */
  megabytes?: number;
  /** Where work spills that does not fit in memory. */
  spillFolder?: string;
  /** Once it is aborted, queries fail. */
  signal?: AbortSignal;
}

export const NUMERIC_TYPE = /^(?:U?(?:TINY|SMALL|BIG|HUGE)INT|U?INTEGER|FLOAT|DOUBLE|DECIMAL\(.*\))$/;

export function quoteName(name: string): string {
  return `"${name.replaceAll('"', '""')}"`;
}

export function quoteText(text: string): string {
  return `'${text.replaceAll("'", "''")}'`;
}

const POLL_MS = 5;

const APPEND: Record<ColumnType, (appender: DuckDBAppender, value: unknown) => void> = {
  varchar: (appender, value) => appender.appendVarchar(String(value)),
  integer: (appender, value) => appender.appendInteger(Number(value)),
  bigint: (appender, value) => appender.appendBigInt(BigInt(Number(value))),
  double: (appender, value) => appender.appendDouble(Number(value)),
  boolean: (appender, value) => appender.appendBoolean(Boolean(value)),
};

/** One connection to a DuckDB database. */
export class Database {
  private constructor(
    private readonly instance: DuckDBInstance,
    readonly connection: DuckDBConnection,
    readonly signal?: AbortSignal,
  ) {}

  static async open(path: string, options: OpenOptions = {}): Promise<Database> {
    const instance = await duckdb.DuckDBInstance.create(path, {
      autoinstall_known_extensions: "false",
      memory_limit: `${Math.min(options.megabytes ?? 2000, Math.floor(usableMegabytes() / 2))}MB`,
      temp_directory: options.spillFolder ?? join(tmpdir(), `guesswork-spill-${crypto.randomUUID()}`),
      ...(options.readOnly && { access_mode: "READ_ONLY" }),
      ...(options.threads && { threads: String(options.threads) }),
    });
    return new Database(instance, await instance.connect(), options.signal);
  }

  async run(sql: string, values?: Scalar[]): Promise<void> {
    this.signal?.throwIfAborted();
    await this.connection.run(sql, values);
  }

  /** Leaves the work to DuckDB's threads. `run` takes one of Node's, of which there are only four. */
  async runOnOwnThreads(sql: string): Promise<void> {
    const pending = await this.connection.start(sql);
    do await setTimeout(POLL_MS);
    while (pending.runTask() !== duckdb.DuckDBPendingResultState.RESULT_READY);
    await pending.getResult();
  }

  /** A result that is small enough to hold, with its counts as numbers. */
  async rows<Row>(sql: string, values?: Scalar[]): Promise<Row[]> {
    const result = await this.connection.runAndReadAll(sql, values);
    const rows = result.getRowObjectsJS();
    for (const name of result.columnNames()) {
      for (const row of rows) if (typeof row[name] === "bigint") row[name] = Number(row[name]);
    }
    return rows as Row[];
  }

  /** Makes `table` afresh from rows. Its name may begin with a catalog and a schema. */
  async load<Row>(table: string, schema: Schema<Row>, rows: Iterable<Row>): Promise<void> {
    const columns = Object.entries(schema) as [keyof Row & string, ColumnType][];
    const definitions = columns.map(([name, type]) => `${quoteName(name)} ${type}`);
    const [name, , catalog] = table.split(".").reverse();
    await this.run(
      `create or replace ${catalog === "temp" ? "temp " : ""}table ${table} (${definitions.join(", ")})`,
    );
    const appender = await this.connection.createAppender(name, "main", catalog);
    for (const row of rows) {
      for (const [column, type] of columns) {
        if (row[column] === null || row[column] === undefined) appender.appendNull();
        else APPEND[type](appender, row[column]);
      }
      appender.endRow();
    }
    appender.closeSync();
  }

  /** Runs `work` on a connection of its own, so that it overlaps with others. */
  async alongside<T>(work: (other: Database) => Promise<T>): Promise<T> {
    const connection = await this.instance.connect();
    try {
      return await work(new Database(this.instance, connection, this.signal));
    } finally {
      connection.closeSync();
    }
  }

  close(): void {
    this.connection.closeSync();
    this.instance.closeSync();
  }
}

/** Runs `work` on a database, and closes it. */
export async function using<T>(opening: Promise<Database>, work: (db: Database) => Promise<T>): Promise<T> {
  const db = await opening;
  // DuckDB forgets an interrupt that comes between two queries, so it is repeated.
  const watch = db.signal && setInterval(() => db.signal?.aborted && db.connection.interrupt(), POLL_MS);
  try {
    const result = await work(db);
    db.signal?.throwIfAborted();
    return result;
  } catch (error) {
    throw db.signal?.aborted ? db.signal.reason : error;
  } finally {
    clearInterval(watch);
    db.close();
  }
}

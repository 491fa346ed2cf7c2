// Runs the user's own SQL.

import type { DuckDBDataChunk, DuckDBType, DuckDBValue } from "@duckdb/node-api";
import { messageOf, optionText, UserError } from "../support/errors.ts";
import { type Database, quoteName, quoteText } from "./database.ts";
import { duckdb } from "./duckdb.ts";
import { isMacro } from "./models.ts";
import { isDamage, REMEDY_FOR_DAMAGE } from "./open.ts";

export interface QueryStream {
  names: string[];
  types: DuckDBType[];
  chunks: AsyncIterable<DuckDBDataChunk>;
}

export type Param = string | number | bigint | boolean | null | Date | readonly Param[];
/** The values of `?` or `$1`, in order; or of each `$name`. */
export type Params = readonly Param[] | Readonly<Record<string, Param>>;

function boundValue(param: Param): DuckDBValue {
  if (param instanceof Date) return duckdb.timestampTZValue(BigInt(param.getTime()) * 1000n);
  return Array.isArray(param) ? duckdb.listValue(param.map(boundValue)) : (param as DuckDBValue);
}

/** The type that holds all the values. The client would go by the first item of a list alone. */
function typeOf(params: readonly Param[]): DuckDBType {
  const values = params.filter((param) => param !== null);
  const are = (...types: string[]): boolean => values.every((value) => types.includes(typeof value));
  if (values.length === 0) return duckdb.SQLNULL;
  if (values.every(Array.isArray)) return duckdb.LIST(typeOf(values.flat()));
  if (values.every((value) => value instanceof Date && !Number.isNaN(value.getTime())))
    return duckdb.TIMESTAMPTZ;
  if (are("string")) return duckdb.VARCHAR;
  if (are("boolean")) return duckdb.BOOLEAN;
  if (are("bigint")) return duckdb.HUGEINT;
  if (are("number"))
    return values.every((value) => value === (Number(value) | 0)) ? duckdb.INTEGER : duckdb.DOUBLE;
  throw new UserError(
    `Each value of ${optionText("params")} must be text, a number, a bigint, a boolean, null, a valid Date, or an array of one of those kinds.`,
  );
}

function mapParams<T>(params: Params, map: (param: Param) => T): T[] | Record<string, T> {
  if (Array.isArray(params)) return params.map(map);
  return Object.fromEntries(Object.entries(params).map(([name, param]) => [name, map(param)]));
}

function remedyFor(message: string): string {
  // The query may have attached another database, and DuckDB does not say which one is damaged.
  if (isDamage(message))
    return `\nIf the query reads only the warehouse, that is damaged. ${REMEDY_FOR_DAMAGE}`;
  if (/^Invalid Input Error: .*read-only mode/.test(message)) {
    return `\nThe warehouse is opened read-only. Use a temp table, or ${optionText("output")}.`;
  }
  if (isMacro(/^Catalog Error: \w+ Function with name (\w+)/.exec(message)?.[1].toLowerCase() ?? ""))
    return `\nThis warehouse lacks that macro. Run the pipeline again, at least ${optionText("until")} rank.`;
  if (/^Catalog Error: Table/.test(message))
    return '\n`guesswork sql "show tables"` lists what the pipeline has built.';
  return "";
}

function wrongQuery(error: unknown): unknown {
  if (error instanceof UserError) return error;
  const message = messageOf(error).replace(/^Failed to extract statements: /, "");
  return new UserError(`The query failed. ${message.trimEnd()}${remedyFor(message)}`, { cause: error });
}

/** Names the fields of each `row(1, 2)` v1 and v2. The client keeps fields by name, so it would keep only one. */
function nameFields(type: DuckDBType): DuckDBType {
  if (type instanceof duckdb.DuckDBStructType) {
    const names = type.entryNames as string[];
    for (const i of names.keys()) names[i] ||= `v${i + 1}`;
    type.entryTypes.forEach(nameFields);
  }
  if ("keyType" in type) nameFields(type.keyType);
  if ("valueType" in type) nameFields(type.valueType);
  if ("memberTypes" in type) type.memberTypes.forEach(nameFields);
  return type;
}

/** Runs all statements but the last, and returns that one's text. */
async function runLeadingStatements(db: Database, sql: string): Promise<string> {
  const countIn = (text: string): Promise<number> =>
    db.connection.extractStatements(text).then(({ count }) => count);
  // A closing statement makes an empty text parse, so that it can be told from a wrong one.
  if ((await countIn(`${sql}\n;select 1`).catch(() => 0)) === 1) {
    throw new UserError('There is no query. Give one, as in: guesswork sql "from rankings limit 5"');
  }
  await countIn(sql);
  // The parser tells no positions, so find the last semicolon with whole statements on both sides.
  for (let end = sql.lastIndexOf(";"); end > 0; end = sql.lastIndexOf(";", end - 1)) {
    const [leading, last] = [sql.slice(0, end), sql.slice(end + 1)];
    const sizes = await Promise.all(
      [leading, `${leading};select 1`, last].map((text) => countIn(text).catch(() => 0)),
    );
    if (sizes[0] > 0 && sizes[1] > sizes[0] && sizes[2] > 0) {
      await db.run(leading);
      return last;
    }
  }
  return sql;
}

/** Runs `sql` and streams the last statement's result. */
export async function streamQuery(db: Database, sql: string, params?: Params): Promise<QueryStream> {
  try {
    const statement = await runLeadingStatements(db, sql);
    const types = params && mapParams(params, (param) => typeOf([param]));
    const values = params && mapParams(params, boundValue);
    const result = await db.connection.stream(statement, values, types);
    async function* chunks(): AsyncIterable<DuckDBDataChunk> {
      let isRead = false;
      try {
        for await (const chunk of result) {
          for (let i = 0; i < chunk.columnCount; i++) nameFields(chunk.getColumnVector(i).type);
          yield chunk;
        }
        isRead = true;
      } finally {
        if (!isRead) {
          // A stream keeps the warehouse open until a fetch has ended it, even once its connection is closed.
          db.connection.interrupt();
          await result.fetchChunk().catch(() => {});
        }
      }
      if (result.returnType !== duckdb.ResultReturnType.INVALID) return;
      // A stream that fails just ends, and the client keeps its error back. A plain run raises it.
      await db.connection
        .run(
          values ? statement : `select max(hash(result)) from query(${quoteText(statement)}) as result`,
          values,
          types,
        )
        .catch((error) => {
          throw wrongQuery(error);
        });
      throw new UserError(
        "The query failed part of the way through, so its output is incomplete. Run it again.",
      );
    }
    return {
      names: result.deduplicatedColumnNames(),
      types: result.columnTypes().map(nameFields),
      chunks: chunks(),
    };
  } catch (error) {
    throw wrongQuery(error);
  }
}

/** The same result, whole, with a value for each column's name. */
export async function queryObjects<Row>(db: Database, sql: string): Promise<Row[]> {
  const { names, chunks } = await streamQuery(db, sql);
  const rows = [];
  for await (const chunk of chunks) rows.push(...chunk.getRowObjects(names));
  return rows as Row[];
}

const PARQUET_OPTIONS = "(format parquet, compression zstd, use_tmp_file false)";

/** A relation with the statement's result. One that `query()` refuses, such as a PIVOT, is stored first. */
async function relationOf(db: Database, statement: string): Promise<string> {
  const succeeds = (sql: string): Promise<boolean> =>
    db.run(sql).then(
      () => true,
      () => false,
    );
  const asQuery = `query(${quoteText(statement)})`;
  if (await succeeds(`describe from ${asQuery}`)) return asQuery;
  if (await succeeds(`create temp table parquet_result as\n${statement}`)) return "parquet_result";
  // A wrong statement raises its own error here.
  await db.run(statement);
  throw new UserError(
    `Only a query's result can be written as Parquet. For this statement, use another ${optionText("format")}.`,
  );
}

/** Writes the last statement's result to a Parquet file. */
export async function copyToParquet(db: Database, sql: string, path: string): Promise<void> {
  try {
    const relation = await relationOf(db, await runLeadingStatements(db, sql));
    const described = await db.rows<{ column_name: string; column_type: string }>(
      `describe from ${relation}`,
    );
    // Every sum of integers is a HUGEINT, which DuckDB would round to a double.
    const columns = described.map(({ column_name: name, column_type: type }, i) => {
      const exact = type.replace(/\bU?HUGEINT\b/g, "BIGINT");
      return `#${i + 1}${exact === type ? "" : `::${exact}`} as ${quoteName(name)}`;
    });
    await db.run(`copy (select ${columns} from ${relation}) to ${quoteText(path)} ${PARQUET_OPTIONS}`);
  } catch (error) {
    throw messageOf(error).includes(path) && /^IO Error/.test(messageOf(error)) ? error : wrongQuery(error);
  }
}

/** A query can reach a file through a pattern, a variable or a view, so only DuckDB's log can tell. */
export async function filesOpenedBy(db: Database, work: () => Promise<void>): Promise<string[]> {
  await db.run("call enable_logging('FileSystem', storage = 'memory')");
  await work();
  const opened = await db.rows<{ path: string }>(
    "select distinct path from duckdb_logs_parsed('FileSystem') where op = 'OPEN'",
  );
  return opened.map(({ path }) => path);
}

// DuckDB's Node client has no Arrow output, so Arrow vectors are built from its columns.
import type {
  DuckDBBlobValue,
  DuckDBDataChunk,
  DuckDBDateValue,
  DuckDBDecimalValue,
  DuckDBListValue,
  DuckDBStructValue,
  DuckDBTimestampMillisecondsValue,
  DuckDBTimestampNanosecondsValue,
  DuckDBTimestampSecondsValue,
  DuckDBTimestampTZValue,
  DuckDBTimestampValue,
  DuckDBTimeValue,
  DuckDBType,
  DuckDBValue,
} from "@duckdb/node-api";
import * as arrow from "apache-arrow";
import { UserError } from "../support/errors.ts";
import { duckdb } from "./duckdb.ts";
import type { QueryStream } from "./query.ts";

const { DuckDBTypeId } = duckdb;

export type ArrowTable = arrow.Table;

/** A type, and how to turn a value that is not NULL into what its builder takes. */
interface Mapping {
  type: arrow.DataType;
  /** The type to build it as, where that is another with the same bytes. */
  builtAs?: arrow.DataType;
  convert(value: DuckDBValue): unknown;
}

const EXACT_DOUBLE_DIGITS = 15;

const SAME_IN_BOTH: Partial<Record<DuckDBType["typeId"], new () => arrow.DataType>> = {
  [DuckDBTypeId.BOOLEAN]: arrow.Bool,
  [DuckDBTypeId.TINYINT]: arrow.Int8,
  [DuckDBTypeId.SMALLINT]: arrow.Int16,
  [DuckDBTypeId.INTEGER]: arrow.Int32,
  [DuckDBTypeId.BIGINT]: arrow.Int64,
  [DuckDBTypeId.UTINYINT]: arrow.Uint8,
  [DuckDBTypeId.USMALLINT]: arrow.Uint16,
  [DuckDBTypeId.UINTEGER]: arrow.Uint32,
  [DuckDBTypeId.UBIGINT]: arrow.Uint64,
  [DuckDBTypeId.FLOAT]: arrow.Float32,
  [DuckDBTypeId.DOUBLE]: arrow.Float64,
};

function mapping<T extends DuckDBValue>(type: arrow.DataType, convert: (value: T) => unknown): Mapping {
  return { type, convert: (value) => (value === null ? null : convert(value as T)) };
}

/** Arrow's own builders take a time as a float of milliseconds, which loses digits and can throw. */
function ticks<T extends DuckDBValue>(type: arrow.DataType, count: (value: T) => bigint): Mapping {
  return { ...mapping(type, count), builtAs: new arrow.Int64() };
}

function withType(data: arrow.Data, type: arrow.DataType): arrow.Data {
  const children = data.children.map((child, i) => withType(child, type.children[i].type));
  return data.clone(type, data.offset, data.length, data.nullCount, data.buffers, children);
}

function asInt64(value: bigint): bigint {
  if (BigInt.asIntN(64, value) === value) return value;
  throw new UserError(
    `${value} does not fit Arrow's 64-bit integers. Cast its column to DECIMAL(38) or VARCHAR.`,
  );
}

function asDecimalWords({ value }: DuckDBDecimalValue): Uint32Array {
  return Uint32Array.from([0n, 32n, 64n, 96n], (shift) => Number(BigInt.asUintN(32, value >> shift)));
}

function asExactDouble(decimal: DuckDBDecimalValue): number {
  if (String(decimal.value).replace(/^-|0+$/g, "").length <= EXACT_DOUBLE_DIGITS)
    return Number(decimal.toString());
  throw new UserError(
    `${decimal} has more digits than a JavaScript number holds. Cast its column to DOUBLE or VARCHAR.`,
  );
}

/** Arrow's JavaScript reads a decimal without its point, so a result that stays in JavaScript has none with a fraction. */
function mappingOf(type: DuckDBType, isForJavaScript: boolean): Mapping {
  const Same = SAME_IN_BOTH[type.typeId];
  if (Same) return { type: new Same(), convert: (value) => value };
  switch (type.typeId) {
    // Every sum of integers is a HUGEINT.
    case DuckDBTypeId.HUGEINT:
    case DuckDBTypeId.UHUGEINT:
      return mapping(new arrow.Int64(), asInt64);
    case DuckDBTypeId.DECIMAL:
      return type.width <= EXACT_DOUBLE_DIGITS || (isForJavaScript && type.scale > 0)
        ? mapping(new arrow.Float64(), asExactDouble)
        : mapping(new arrow.Decimal(type.scale, type.width), asDecimalWords);
    case DuckDBTypeId.DATE:
      return {
        ...mapping(new arrow.DateDay(), ({ days }: DuckDBDateValue) => days),
        builtAs: new arrow.Int32(),
      };
    case DuckDBTypeId.TIME:
      return ticks(new arrow.TimeMicrosecond(), ({ micros }: DuckDBTimeValue) => micros);
    case DuckDBTypeId.TIMESTAMP:
      return ticks(new arrow.TimestampMicrosecond(), ({ micros }: DuckDBTimestampValue) => micros);
    case DuckDBTypeId.TIMESTAMP_TZ:
      return ticks(new arrow.TimestampMicrosecond("UTC"), ({ micros }: DuckDBTimestampTZValue) => micros);
    case DuckDBTypeId.TIMESTAMP_S:
      return ticks(new arrow.TimestampSecond(), ({ seconds }: DuckDBTimestampSecondsValue) => seconds);
    case DuckDBTypeId.TIMESTAMP_MS:
      return ticks(
        new arrow.TimestampMillisecond(),
        ({ millis }: DuckDBTimestampMillisecondsValue) => millis,
      );
    case DuckDBTypeId.TIMESTAMP_NS:
      return ticks(new arrow.TimestampNanosecond(), ({ nanos }: DuckDBTimestampNanosecondsValue) => nanos);
    case DuckDBTypeId.BLOB:
      return mapping(new arrow.Binary(), ({ bytes }: DuckDBBlobValue) => bytes);
    case DuckDBTypeId.LIST:
    case DuckDBTypeId.ARRAY: {
      const item = mappingOf(type.valueType, isForJavaScript);
      const listOf = (of: arrow.DataType): arrow.List => new arrow.List(new arrow.Field("item", of, true));
      const convert = ({ items }: DuckDBListValue): unknown[] => items.map(item.convert);
      return { ...mapping(listOf(item.type), convert), builtAs: listOf(item.builtAs ?? item.type) };
    }
    case DuckDBTypeId.STRUCT: {
      const parts = type.entryTypes.map((entry) => mappingOf(entry, isForJavaScript));
      const structOf = (types: arrow.DataType[]): arrow.Struct =>
        new arrow.Struct(type.entryNames.map((name, i) => new arrow.Field(name, types[i], true)));
      const convert = ({ entries }: DuckDBStructValue): unknown[] =>
        type.entryNames.map((name, i) => parts[i].convert(entries[name]));
      return {
        ...mapping(structOf(parts.map((part) => part.type)), convert),
        builtAs: structOf(parts.map((part) => part.builtAs ?? part.type)),
      };
    }
    default:
      return mapping(new arrow.Utf8(), String);
  }
}

async function* recordBatches(
  { names, types, chunks }: QueryStream,
  isForJavaScript = false,
): AsyncIterable<arrow.RecordBatch> {
  const mappings = types.map((type) => mappingOf(type, isForJavaScript));
  const fields = names.map((name, i) => new arrow.Field(name, mappings[i].type, true));
  const schema = new arrow.Schema(fields);
  const batchOf = (chunk?: DuckDBDataChunk): arrow.RecordBatch => {
    const children = mappings.map(({ type, builtAs = type, convert }, i) => {
      const builder = arrow.makeBuilder({ type: builtAs, nullValues: [null] });
      chunk?.visitColumnValues(i, (value) => builder.append(convert(value)));
      return withType(builder.finish().flush(), type);
    });
    const length = chunk?.rowCount ?? 0;
    return new arrow.RecordBatch(
      schema,
      arrow.makeData({ type: new arrow.Struct(fields), length, children }),
    );
  };

  let isEmpty = true;
  for await (const chunk of chunks) {
    isEmpty = false;
    yield batchOf(chunk);
  }
  // An empty result still has columns.
  if (isEmpty) yield batchOf();
}

export async function arrowTable(stream: QueryStream): Promise<ArrowTable> {
  const batches: arrow.RecordBatch[] = [];
  for await (const batch of recordBatches(stream, true)) batches.push(batch);
  return new arrow.Table(batches);
}

/** Arrow IPC, written a batch at a time and only as fast as it is read. */
export async function* arrowBytes(stream: QueryStream, layout: "file" | "stream"): AsyncIterable<Uint8Array> {
  const written: Uint8Array[] = [];
  const sink = new (class extends arrow.AsyncByteQueue {
    override write(bytes: Uint8Array): void {
      written.push(bytes);
    }
  })();
  const writer = layout === "file" ? new arrow.RecordBatchFileWriter() : new arrow.RecordBatchStreamWriter();
  let isStarted = false;
  for await (const batch of recordBatches(stream)) {
    if (!isStarted) writer.reset(sink, batch.schema);
    isStarted = true;
    writer.write(batch);
    yield Buffer.concat(written.splice(0));
  }
  writer.finish();
  yield Buffer.concat(written);
}

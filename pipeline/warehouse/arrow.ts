// DuckDB's Node client has no Arrow output, so Arrow vectors are built from its columns.
import type {
  DuckDBBlobValue,
  DuckDBDataChunk,
  DuckDBDateValue,
  DuckDBDecimalValue,
  DuckDBListValue,
  DuckDBStructValue,
  DuckDBTimestampValue,
  DuckDBType,
  DuckDBValue,
} from "@duckdb/node-api";
import * as arrow from "apache-arrow";
import { UserError } from "../errors.ts";
import { duckdb } from "./duckdb.ts";
import type { QueryStream } from "./query.ts";

const { DuckDBTypeId } = duckdb;

export type ArrowTable = arrow.Table;

/** A type, and how to turn a value that is not NULL into what its builder takes. */
interface Mapping {
  type: arrow.DataType;
  convert(value: DuckDBValue): unknown;
}

const MS_PER_DAY = 86_400_000;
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

function asInt64(value: bigint): bigint {
  if (BigInt.asIntN(64, value) === value) return value;
  throw new UserError(
    `${value} does not fit Arrow's 64-bit integers. Cast its column to DECIMAL(38) or VARCHAR.`,
  );
}

function asDecimalWords({ value }: DuckDBDecimalValue): Uint32Array {
  return Uint32Array.from([0n, 32n, 64n, 96n], (shift) => Number(BigInt.asUintN(32, value >> shift)));
}

function mappingOf(type: DuckDBType): Mapping {
  const Same = SAME_IN_BOTH[type.typeId];
  if (Same) return { type: new Same(), convert: (value) => value };
  switch (type.typeId) {
    // Every sum of integers is a HUGEINT.
    case DuckDBTypeId.HUGEINT:
    case DuckDBTypeId.UHUGEINT:
      return mapping(new arrow.Int64(), asInt64);
    case DuckDBTypeId.DECIMAL:
      return type.width <= EXACT_DOUBLE_DIGITS
        ? mapping(new arrow.Float64(), (value: DuckDBDecimalValue) => Number(value.toString()))
        : mapping(new arrow.Decimal(type.scale, type.width), asDecimalWords);
    case DuckDBTypeId.DATE:
      return mapping(new arrow.DateDay(), ({ days }: DuckDBDateValue) => days * MS_PER_DAY);
    case DuckDBTypeId.TIMESTAMP:
      return mapping(
        new arrow.TimestampMicrosecond(),
        ({ micros }: DuckDBTimestampValue) => Number(micros) / 1000,
      );
    case DuckDBTypeId.BLOB:
      return mapping(new arrow.Binary(), ({ bytes }: DuckDBBlobValue) => bytes);
    case DuckDBTypeId.LIST:
    case DuckDBTypeId.ARRAY: {
      const item = mappingOf(type.valueType);
      const list = new arrow.List(new arrow.Field("item", item.type, true));
      return mapping(list, ({ items }: DuckDBListValue) => items.map(item.convert));
    }
    case DuckDBTypeId.STRUCT: {
      const parts = type.entryTypes.map(mappingOf);
      const struct = new arrow.Struct(
        type.entryNames.map((name, i) => new arrow.Field(name, parts[i].type, true)),
      );
      return mapping(struct, ({ entries }: DuckDBStructValue) =>
        type.entryNames.map((name, i) => parts[i].convert(entries[name])),
      );
    }
    default:
      return mapping(new arrow.Utf8(), String);
  }
}

async function* recordBatches({ names, types, chunks }: QueryStream): AsyncIterable<arrow.RecordBatch> {
  const mappings = types.map(mappingOf);
  const fields = names.map((name, i) => new arrow.Field(name, mappings[i].type, true));
  const schema = new arrow.Schema(fields);
  const batchOf = (chunk?: DuckDBDataChunk): arrow.RecordBatch => {
    const children = mappings.map(({ type, convert }, i) => {
      const builder = arrow.makeBuilder({ type, nullValues: [null] });
      chunk?.visitColumnValues(i, (value) => builder.append(convert(value)));
      return builder.finish().flush();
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
  for await (const batch of recordBatches(stream)) batches.push(batch);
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

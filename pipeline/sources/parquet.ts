import { messageOf, UserError } from "../errors.ts";
import { type ParquetColumns, readParquet } from "../warehouse/parquet-input.ts";
import { checkLimit, LIMITS, tooLarge } from "./limits.ts";
import { dropEmptyTail, type Row, type Source, shorten, type Table, toCell } from "./table.ts";

export async function parquetTable({ path }: Source, bytes: Buffer): Promise<Table> {
  const { names, columns } = await readWithinLimits(path, bytes);
  const lastLine = columns[0].length;
  function* rows(): Generator<Row> {
    for (let i = 0; i < lastLine; i++) {
      const cells = dropEmptyTail(columns.map((column) => toCell(column[i])));
      if (cells.length > 0) yield { line: i + 1, cells };
    }
  }
  return { unit: "row", lastLine, rows, names };
}

async function readWithinLimits(path: string, bytes: Buffer): Promise<ParquetColumns> {
  try {
    return await readParquet(bytes, ({ rows, columns, unpackedBytes }) => {
      if (unpackedBytes > LIMITS.fileBytes) throw tooLarge(path, true);
      checkLimit(path, "entries", rows);
      checkLimit(path, "columns", columns);
      checkLimit(path, "cells", rows * columns);
    });
  } catch (error) {
    if (error instanceof UserError) throw error;
    const cause = shorten(messageOf(error).replace(/ ?['"][^'"]*input\.parquet['"]|\n.*/gs, ""), 120);
    throw new UserError(`Cannot read ${path} as Parquet (${cause}). Export it again, or save it as CSV.`);
  }
}

import { messageOf, UserError } from "../../support/errors.ts";
import { readParquet } from "../../warehouse/parquet-input.ts";
import { checkLimit, LIMITS, tooLarge } from "../limits.ts";
import { columnsTable, type InputFile, shorten, type Table } from "./table.ts";

export async function parquetTable(file: InputFile, bytes: Buffer): Promise<Table> {
  const { path } = file;
  const { names, columns } = await readParquet(bytes, ({ rows, columns, unpackedBytes }) => {
    if (unpackedBytes > LIMITS.fileBytes) throw tooLarge(path, true);
    checkLimit(path, "entries", rows);
    checkLimit(path, "columns", columns);
    checkLimit(path, "cells", rows * columns);
  }).catch((error) => {
    if (error instanceof UserError) throw error;
    const cause = shorten(messageOf(error).replace(/ ?['"][^'"]*input\.parquet['"]|\n.*/gs, ""), 120);
    throw new UserError(`Cannot read ${path} as Parquet (${cause}). Export it again, or save it as CSV.`);
  });
  return { ...columnsTable(file, names, columns), unit: "row" };
}

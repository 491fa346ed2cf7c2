import { delimitedTable, verbatimTable } from "./delimited.ts";
import { readBytes, startsWith } from "./file.ts";
import { jsonTable } from "./json.ts";
import type { Source, Table } from "./table.ts";
import { decodeText, splitLines } from "./text.ts";

/** Any file as rows of cells. Its content decides the format, because names mislead and pipes have none. */
export async function openTable(source: Source): Promise<Table> {
  const { path, notes, options } = source;
  const bytes = await readBytes(path);
  if (startsWith(bytes, "PK\x03\x04")) return (await import("./workbook.ts")).workbookTable(source, bytes);
  if (startsWith(bytes, "PAR1") && bytes.includes(0)) {
    return (await import("./parquet.ts")).parquetTable(source, bytes);
  }
  const text = decodeText(path, bytes, notes, options.locale);
  return (
    verbatimTable(source, text) ?? jsonTable(source, text) ?? delimitedTable(source, splitLines(path, text))
  );
}

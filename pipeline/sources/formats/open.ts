import { splitListPath } from "../../system/paths.ts";
import { readBytes, startsWith } from "../bytes/file.ts";
import { decodeText } from "../bytes/text.ts";
import type { ReadOptions } from "../types.ts";
import { SpellingRules } from "../words/spelling.ts";
import { delimitedTable, verbatimTable } from "./delimited.ts";
import { jsonTable } from "./json.ts";
import type { InputFile, Table } from "./table.ts";

/** Any file as rows of cells. Its content decides the format, because names mislead and pipes have none. */
export async function openTable(path: string, options: ReadOptions): Promise<Table> {
  const { file: realPath, list } = splitListPath(path);
  const extension = /\.(\w+?)(?:\.gz)?$/.exec(realPath.toLowerCase())?.[1] ?? "";
  const spelling = new SpellingRules(options);
  const listNames = list?.split("#") ?? [];
  const file: InputFile = { path, extension, listNames, choices: [], options, spelling, notes: [] };
  const bytes = await readBytes(realPath);
  if (startsWith(bytes, "PK\x03\x04")) return (await import("./workbook.ts")).workbookTable(file, bytes);
  if (startsWith(bytes, "PAR1") && bytes.includes(0))
    return (await import("./parquet.ts")).parquetTable(file, bytes);
  const text = decodeText(path, bytes, options.encoding, file.notes);
  return verbatimTable(file, text) ?? jsonTable(file, text) ?? delimitedTable(file, text);
}

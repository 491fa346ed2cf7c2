import { splitListPath } from "../../system/paths.ts";
import { readBytes, startsWith } from "../bytes/file.ts";
import { decodeText } from "../bytes/text.ts";
import type { ReadOptions } from "../types.ts";
import { SpellingRules } from "../words/spelling.ts";
import { delimitedTable, verbatimTable } from "./delimited.ts";
import { jsonTable } from "./json.ts";
import { JAVASCRIPT, Unparsed } from "./script.ts";
import type { InputFile, Table } from "./table.ts";

/** Any file as rows of cells. Its content decides the format, because names mislead and pipes have none. */
export async function openTable(path: string, options: ReadOptions, wanted: Table["wanted"]): Promise<Table> {
  const { file: realPath, list } = splitListPath(path);
  const extension = /\.(\w+?)(?:\.gz)?$/.exec(realPath.toLowerCase())?.[1] ?? "";
  const spelling = new SpellingRules(options);
  const listNames = list?.split("#") ?? [];
  const file: InputFile = { path, extension, listNames, wanted, choices: [], options, spelling, notes: [] };
  const bytes = await readBytes(realPath);
  if (startsWith(bytes, "PK\x03\x04")) return (await import("./workbook.ts")).workbookTable(file, bytes);
  if (startsWith(bytes, "PAR1") && bytes.includes(0))
    return (await import("./parquet.ts")).parquetTable(file, bytes);
  const text = decodeText(path, bytes, options.encoding, file.notes);
  try {
    return verbatimTable(file, text) ?? jsonTable(file, text) ?? delimitedTable(file, text);
  } catch (error) {
    // Python, Java and the like have no parser here, but their lists read well as lines.
    const isBroken = JAVASCRIPT.test(extension) || String(error).includes("not valid JSON");
    if (!(error instanceof Unparsed) || (isBroken && listNames[0] !== "all")) throw error;
    file.notes.push(`${path}: read this code as plain text, so its lists count as one.`);
    return { ...delimitedTable(file, text), isCode: true };
  }
}

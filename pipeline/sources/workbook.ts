import { unzipSync, zipSync } from "fflate";
import readWorkbook from "read-excel-file/node";
import { UserError } from "../errors.ts";
import { checkLimit, LIMITS, tooLarge } from "./limits.ts";
import {
  dropEmptyTail,
  quote,
  type Row,
  SAMPLE_ROWS,
  type Source,
  type Table,
  take,
  toCell,
} from "./table.ts";

// A sheet with fewer words than this may be a cover or notes.
const WORDS_IN_A_LIST = 10;

/** The first sheet of an xlsx file that holds a list. */
export async function workbookTable(source: Source, bytes: Buffer): Promise<Table> {
  const sheets = (await readSheets(source.path, bytes)).map(({ sheet, data }) => {
    const table = sheetTable(source, data);
    const sample = take(table.rows(), SAMPLE_ROWS);
    const words = sample.filter(({ cells }) => cells.some((cell) => source.spelling.isWord(String(cell))));
    return { name: sheet, table, isEmpty: sample.length === 0, words: words.length };
  });
  const filled = sheets.filter(({ isEmpty }) => !isEmpty);
  const enough = Math.min(WORDS_IN_A_LIST, Math.max(0, ...filled.map(({ words }) => words)));
  const chosen = filled.find(({ words }) => words >= enough);
  if (chosen && filled.length > 1) {
    source.notes.push(
      `${source.path}: read only the sheet ${quote(chosen.name)}. To use another, save it as a file of its own.`,
    );
  }
  return chosen?.table ?? sheetTable(source, []);
}

function sheetTable({ spelling }: Source, data: unknown[][]): Table {
  const hasComments = !spelling.isTile("#");
  function* rows(): Generator<Row> {
    for (let i = 0; i < data.length; i++) {
      const cells = dropEmptyTail(data[i].map(toCell));
      const isComment = hasComments && cells.length === 1 && String(cells[0]).startsWith("#");
      if (cells.length > 0 && !isComment) yield { line: i + 1, cells };
    }
  }
  return { unit: "row", lastLine: data.length, rows };
}

async function readSheets(path: string, bytes: Buffer) {
  try {
    // The library has no size limit, so it gets parts that are already unpacked and checked.
    const stored = zipSync(unpack(path, bytes), { level: 0 });
    return await readWorkbook(Buffer.from(stored.buffer, stored.byteOffset, stored.length));
  } catch (error) {
    if (error instanceof UserError) throw error;
    throw new UserError(`${path} is a damaged or unusual xlsx file. Save it again, or as CSV.`);
  }
}

function unpack(path: string, bytes: Buffer): Record<string, Uint8Array> {
  let size = 0;
  const parts = unzipSync(bytes, {
    filter({ name, originalSize }) {
      if (!/^xl\/.*\.(?:xml|rels)$/.test(name)) return false;
      size += originalSize;
      if (size > LIMITS.fileBytes) throw tooLarge(path, true);
      return true;
    },
  });
  if (!parts["xl/workbook.xml"]) {
    throw new UserError(`${path} is a zip file but no xlsx workbook. Unzip it, or save it as xlsx or CSV.`);
  }
  let cells = 0;
  for (const part of Object.values(parts)) cells += cellsSpanned(part);
  checkLimit(path, "cells", cells);
  return parts;
}

/** The library fills the whole rectangle, so one far cell could take all memory. */
function cellsSpanned(part: Uint8Array): number {
  const xml = Buffer.from(part.buffer, part.byteOffset, part.length).toString("latin1");
  let rows = 0;
  let columns = 1;
  for (const [, letters, digits] of xml.matchAll(/\sr=["']([A-Z]*)(\d+)["']/g)) {
    let column = 0;
    for (const letter of letters) column = column * 26 + letter.charCodeAt(0) - 64;
    rows = Math.max(rows, Number(digits));
    columns = Math.max(columns, column);
  }
  return rows * columns;
}

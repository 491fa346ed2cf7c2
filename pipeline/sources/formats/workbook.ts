import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { readXlsx, streamXlsxRows } from "hucre/xlsx";
import { UserError } from "../../support/errors.ts";
import { reporterFrom, withProgress } from "../../support/reporter.ts";
import { checkLimit, LIMITS, tooLarge } from "../limits.ts";
import { namedList, noteChoice, pathsWith, quoteAll } from "./lists.ts";
import { dropEmptyTail, type InputFile, type Row, sampleOf, shorten, type Table, toCell } from "./table.ts";

// A sheet with fewer words than this may be a cover or notes.
const WORDS_IN_A_LIST = 10;
const ROWS_WORTH_A_BAR = 50_000;
// Some programs leave out these two parts, which the library needs to find the workbook.
const LINK =
  '<Relationships><Relationship Id="a" Type="/officeDocument" Target="xl/workbook.xml"/></Relationships>';
const INDEX_PARTS = { "[Content_Types].xml": strToU8("<Types/>"), "_rels/.rels": strToU8(LINK) };

type Sheet = { name: string; isHidden: boolean; rows: Row[] };

/** The sheet that #NAME names, or else the one visible sheet that holds a list. */
export async function workbookTable(file: InputFile, bytes: Buffer): Promise<Table> {
  const sheets = await readSheets(file, bytes).catch((error) => {
    if (error instanceof UserError) throw error;
    // fflate numbers its errors, and 14 is a kind of compression that it lacks.
    const isDamaged =
      /^(?:Zip|Xml|Parse|Syntax)Error$/.test(error.name) || (error.code >= 0 && error.code !== 14);
    const fault = isDamaged ? "is a damaged xlsx or zip file" : "cannot be read as xlsx";
    throw new UserError(`${file.path} ${fault} (${shorten(error.message, 80)}). Save it again, or as CSV.`);
  });
  const hasWord = ({ cells }: Row) => cells.some((cell) => file.spelling.isWord(String(cell)));
  const merit = ({ isHidden, rows }: Sheet) =>
    isHidden ? -1 : Math.min(sampleOf(rows).filter(hasWord).length, WORDS_IN_A_LIST);
  const filled = sheets.filter(({ rows }) => rows.length > 0).sort((a, b) => merit(b) - merit(a));
  const named = namedList(file, sheets);
  const lists = filled.filter((sheet) => merit(sheet) === WORDS_IN_A_LIST).map(({ name }) => name);
  if (!named && lists.length > 1)
    throw new UserError(
      `${file.path} has several sheets of words: ${quoteAll(lists)}. Write ${pathsWith(file, lists)}.`,
    );
  if (!named) noteChoice(file, "the sheet", filled);
  const rows = (named ?? filled[0])?.rows ?? [];
  return { ...file, unit: "row", lastLine: rows.at(-1)?.line ?? 0, rows: () => rows };
}

async function readSheets({ path, options, spelling }: InputFile, bytes: Buffer): Promise<Sheet[]> {
  const parts = unpack(path, bytes);
  const zip = bytes.includes("[Content_Types]") ? bytes : zipSync({ ...INDEX_PARTS, ...parts }, { level: 1 });
  const tags = Object.values(parts).flatMap(
    (xml) => strFromU8(xml).match(/<\/?(?:\w+:)?sheetData>|[/:]row>/g) ?? [],
  );
  const total = tags.filter((tag) => tag.endsWith("row>")).length;
  // The library would take the rows before a cut for the whole sheet.
  if ((tags.length - total) % 2 === 1) throw new SyntaxError("a sheet is cut short");
  const { progress } = options;
  const reporter = reporterFrom(progress && total > ROWS_WORTH_A_BAR ? { progress } : {});
  const hasCharts = Object.keys(parts).some((name) => /^xl\/(?:chart|dialog|macro)sheets/.test(name));
  return withProgress(reporter, `Reading ${path}`, total, async (bar) => {
    const sheets: Sheet[] = [];
    const add = (name: string, isHidden = false) => sheets.push({ name, isHidden, rows: [] });
    // The filter hears of every tab, and lets none be loaded whole.
    await readXlsx(zip, { sheets: (tab) => !add(tab.name, tab.hidden || tab.veryHidden) });
    for (const [sheet, { rows }] of sheets.entries()) {
      try {
        for await (const { index, values } of streamXlsxRows(zip, { sheet })) {
          checkLimit(path, "cells", values.length * Math.max(rows.length, index + 1));
          const cells = dropEmptyTail(values.map(toCell));
          const isComment = cells.length === 1 && spelling.isComment(String(cells[0]));
          if (cells.length > 0 && !isComment) rows.push({ line: index + 1, cells });
          bar.advance();
        }
      } catch (error) {
        // A chart has a tab but no worksheet.
        if (!(hasCharts && /missing worksheet/.test(String(error)))) throw error;
      }
    }
    return sheets;
  });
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
  if (parts["xl/workbook.xml"]) return parts;
  throw new UserError(`${path} is a zip file but no xlsx workbook. Unzip it, or save it as xlsx or CSV.`);
}

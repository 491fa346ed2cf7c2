import { UserError } from "../errors.ts";
import { findHeader } from "./header.ts";
import { checkLimit, LIMITS } from "./limits.ts";
import { isKnownName, isListHeading, wordNameScore } from "./names.ts";
import { isNumber } from "./numbers.ts";
import { commonest, type Row, SAMPLE_ROWS, type Source, share, type Table, take } from "./table.ts";

/** Where a table's entries are, as its first rows show. */
export interface Layout {
  table: Table;
  /** Empty without a header. */
  names: string[];
  header?: Row;
  width: number;
  /** The first rows below the header. */
  sample: Row[];
}

const WORDS_IN_A_WRAPPED_LINE = 5;

export function findLayout(source: Source, table: Table, wanted: "words" | "counts"): Layout {
  const rows = take(table.rows(), SAMPLE_ROWS).filter((row) => !row.problem);
  if (rows.length === 0)
    throw new UserError(`${source.path} has no entries. Give a file with one word a line.`);
  if (!table.names && wanted === "words" && isRunOfWords(source, rows)) {
    if (rows.filter((row) => row.cells.length > 1).length > 1) {
      source.notes.push(`${source.path}: took every cell for a word. For one column, pass --word-column.`);
    }
    return findLayout(source, oneCellPerRow(source, table), wanted);
  }

  const widest = Math.max(...rows.map((row) => row.cells.length));
  const usual = usualWidth(table, rows);
  checkLimit(source.path, "columns", usual);
  if (table.names)
    return { table, names: table.names, width: Math.max(table.names.length, widest), sample: rows };

  const header = findHeader(source, table, rows, usual);
  const sample = rows.filter((row) => row.line > (header?.line ?? 0));
  const isTitle = header?.cells.length === 1 && usual > 1;
  const names = header && !isTitle ? header.cells.slice(0, LIMITS.columns).map(String) : [];
  // R leaves the column of row numbers out of the header.
  const startsWithNumbers = sample.every((row) => isNumber(row.cells[0]) && !isNumber(row.cells[1] ?? 0));
  if (names.length === usual - 1 && wordNameScore(names[0] ?? "") > 0 && startsWithNumbers) names.unshift("");
  const width =
    names.length > 1 && hasSplitThousands(table, sample) ? names.length : Math.max(names.length, usual);
  return { table, names, header, width, sample };
}

function usualWidth(table: Table, rows: Row[]): number {
  const counted = rows.filter((row) => row.cells.length > 1 && isNumber(row.cells[1]));
  const isRagged = new Set(counted.map((row) => row.cells.length)).size > 1;
  const hasLeadingZero = counted.some((row) => /^0\d\d$/.test(String(row.cells[2])));
  if ((isRagged || hasLeadingZero) && hasSplitThousands(table, counted)) return 2;
  // Rows that lack their last cell do not make the table narrower.
  const wide = rows.filter((row) => row.cells.length > 1);
  return commonest(
    (wide.length * 3 > rows.length || counted.length > 0 ? wide : rows).map((row) => row.cells.length),
  );
}

/** Whether the delimiter also stands between thousands, as in "crane 1 234". */
function hasSplitThousands({ delimiter }: Table, rows: Row[]): boolean {
  if (delimiter !== " " && delimiter !== ",") return false;
  const wide = rows.filter((row) => row.cells.length > 2);
  return share(wide, (row) => /^\d{1,3}(?: \d{3})+$/.test(row.cells.slice(1).join(" "))) > 0.9;
}

/** Whether the words run along the lines, as in "crane, slate, adieu", and not down a column. */
function isRunOfWords({ spelling, options }: Source, rows: Row[]): boolean {
  const wordsOf = (row: Row) =>
    row.cells
      .slice(0, SAMPLE_ROWS)
      .map(String)
      .filter((text) => spelling.isWord(text));
  const wide = rows.filter((row) => row.cells.filter((cell) => cell !== "").length > 1);
  const runs = wide.filter((row) => wordsOf(row).length > 0.6 * Math.min(row.cells.length, SAMPLE_ROWS));
  if (rows.length === 1 && wide.length === 1) {
    const { cells } = rows[0];
    const isHeaderAlone = cells.length < 10 && cells.some(isListHeading) && cells.every(isKnownName);
    return !isHeaderAlone && (runs.length === 1 || cells.every(isNumber) || !cells.some(isNumber));
  }
  if (runs.length === 0 || runs.length < wide.length * 0.7) return false;
  const words = runs.flatMap(wordsOf);
  const lengths = words.slice(0, 2000).map((word) => spelling.tiles(word).length);
  const usual = commonest(lengths);
  const isOneLength = share(lengths, (length) => length === usual) > 0.95;
  if (runs.length === 1) return runs[0] === rows.at(-1) || isOneLength;
  if (options.wordColumn && !isOneLength) return false;
  if (/^\d+$/.test(options.wordColumn ?? "") || runs[0].cells.filter(isKnownName).length > 1) return false;
  const isWrapped = words.length >= runs.length * WORDS_IN_A_WRAPPED_LINE && !words.some(isNumber);
  const isVaried = new Set(words).size > words.length * 0.8;
  return isVaried && (isOneLength || (isWrapped && !runs[0].cells.some(isListHeading)));
}

function oneCellPerRow(source: Source, table: Table): Table {
  function* rows(): Generator<Row> {
    let entries = 0;
    for (const { line, cells } of table.rows()) {
      entries += cells.length;
      checkLimit(source.path, "entries", entries);
      for (const cell of cells) if (cell !== "") yield { line, cells: [cell] };
    }
  }
  return { unit: table.unit, lastLine: table.lastLine, rows, names: [] };
}

import { UserError } from "../../support/errors.ts";
import { quoteAll } from "../formats/lists.ts";
import { commonest, quote, type Row, sampleOf, share, type Table, textAt } from "../formats/table.ts";
import { checkLimit, LIMITS } from "../limits.ts";
import { isNumber } from "../words/numbers.ts";
import { findHeader } from "./header.ts";
import { listAlongLines } from "./lines.ts";
import { findName, wordNameScore } from "./names.ts";

/** Where a table's entries are, as its first rows show. */
export interface TableLayout extends Table {
  /** Empty without a header. */
  names: string[];
  header?: Row;
  /** 0, 1, 2 and so on. */
  columns: number[];
  /** The first rows below the header. */
  sample: Row[];
}

export function findLayout(table: Table): TableLayout {
  const { path, options, listNames, wanted } = table;
  const rows = sampleOf(table.rows());
  if (rows.length === 0) throw new UserError(`${path} has no entries. Give a file with one word a line.`);
  const list = wanted === "words" && listAlongLines(table, rows);
  if (list) return findLayout(list);
  if (listNames.length === 0) return columnLayout(table, rows);

  const name = listNames.join("#");
  const layout = columnLayout({ ...table, options: { ...options, wordColumn: name } }, rows);
  const column = flaggedColumn(layout, name);
  if (column < 0) {
    const choices = [...table.choices, ...layout.columns.map((i) => layout.names[i] || `${i + 1}`)];
    throw new UserError(`${path} has no list or column named ${quote(name)}, only ${quoteAll(choices)}.`);
  }
  const isCounts = wanted === "counts" && share(layout.sample, (row) => isNumber(textAt(row, column))) > 0.3;
  if (isCounts) return { ...layout, options: { ...options, frequencyColumn: `${column + 1}` } };
  return { ...layout, wordColumn: column, isChosen: true };
}

/** The column that a flag gives by name or by number, or -1. */
export function flaggedColumn({ names, columns }: TableLayout, flag = ""): number {
  return columns[/^\d+$/.test(flag.trim()) ? Number(flag) - 1 : -1] ?? findName(names, flag);
}

function columnLayout(table: Table, rows: Row[]): TableLayout {
  const usual = usualColumnCount(table, rows);
  checkLimit(table.path, "columns", usual);
  const header = table.names ? undefined : findHeader(table, rows, usual);
  const sample = rows.filter((row) => row.line > (header?.line ?? 0));
  const isTitle = header?.cells.length === 1 && usual > 1;
  const names = table.names ?? (header && !isTitle ? header.cells.slice(0, LIMITS.columns).map(String) : []);
  // R leaves the column of row numbers out of the header.
  const startsWithNumbers = sample.every((row) => isNumber(row.cells[0]) && !isNumber(row.cells[1] ?? 0));
  if (header && names.length === usual - 1 && wordNameScore(names[0] ?? "") > 0 && startsWithNumbers)
    names.unshift("");
  const length = Math.max(names.length, usual);
  return { ...table, names, header, columns: Array.from({ length }, (_, i) => i), sample };
}

function usualColumnCount({ names, delimiter = "" }: Table, rows: Row[]): number {
  if (names) return Math.max(...rows.map((row) => row.cells.length));
  const wide = rows.filter((row) => row.cells.length > 1);
  const counted = wide.filter((row) => isNumber(row.cells[1]));
  // The delimiter may also stand between thousands, as in "crane 1 234".
  const cut = /^[ ,]$/.test(delimiter) ? counted.filter((row) => row.cells.length > 2) : [];
  const isGrouped = share(cut, (row) => /^\d{1,3}(?: \d{3})+$/.test(row.cells.slice(1).join(" "))) > 0.9;
  const isRagged = new Set(wide.map((row) => row.cells.length)).size > 1;
  if (isGrouped && (isRagged || cut.some((row) => /^0\d\d$/.test(String(row.cells[2]))))) return 2;
  // Rows that lack their last cell do not make the table narrower.
  const typical = wide.length * 3 > rows.length || counted.length > 0 ? wide : rows;
  return commonest(typical.map((row) => row.cells.length));
}

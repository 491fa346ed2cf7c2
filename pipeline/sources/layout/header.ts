import { optionText, UserError } from "../../support/errors.ts";
import { type Cell, place, quote, type Row, share, type Table, textAt } from "../formats/table.ts";
import { isMissing, isNumber, textsIn } from "../words/numbers.ts";
import { caseStyle } from "../words/spelling.ts";
import { findName, isKnownName, isListHeading, wordNameScore } from "./names.ts";

const MOST_TITLE_ROWS = 30;
const ENOUGH_TO_SHOW_ORDER = 8;
const SPOILT_COUNT = /(?:^|[^\p{L}\d_])\d|^-?inf(?:inity)?$/iu;
const DATE = /^(?:\p{L}+[.,]? ){0,2}\d{1,4}[-./, ].{1,20}\d$/u;

const filled = (row: Row) => row.cells.filter((cell) => cell !== "");
const isLabel = (cell: Cell = "") =>
  !isMissing(cell) && !isNumber(cell) && (isKnownName(cell) || !SPOILT_COUNT.test(String(cell)));
const took = (table: Table, row: Row) =>
  `${place(table, row.line)}: took ${quote(filled(row).join(", "))} for`;

/** The row that names the columns, if there is one. Rows above it are titles. */
export function findHeader(table: Table, sample: Row[], columnCount: number): Row | undefined {
  if (sample.every((row) => filled(row).length === 1)) return findListHeader(table, sample, columnCount - 1);
  const header = findTableHeader(table, sample, Math.max(columnCount, 2));
  if (header || columnCount === 1) return header ?? findListHeader(table, sample, 0);

  const [first, ...rest] = sample;
  if (first.cells.length === 1 && rest.every((row) => row.cells.length > 1)) {
    const words = rest.map(({ line, cells }) => ({ line, cells: cells.filter((cell) => !isNumber(cell)) }));
    return table.spelling.isWord(textAt(first, 0)) ? findListHeader(table, [first, ...words], 0) : undefined;
  }
  const remedy = `If it is a header, give one of its names to ${optionText("wordColumn")}.`;
  if (!sample.some(({ cells }) => cells.some((cell) => /^\d/.test(String(cell)))))
    table.notes.push(`${took(table, first)} an entry. ${remedy}`);
  return undefined;
}

function findTableHeader(table: Table, sample: Row[], count: number): Row | undefined {
  const { wordColumn, frequencyColumn } = table.options;
  const lower = sample.slice(Math.min(MOST_TITLE_ROWS, Math.floor(sample.length / 2)));
  const isFigure = (text: string) => isNumber(text) || DATE.test(text);
  const numeric = [...Array(count).keys()].filter((column) => share(textsIn(lower, column), isFigure) > 0.5);
  const labelsNumbers = (row: Row) => numeric.some((column) => isLabel(row.cells[column]));
  const isFlagged = (cell: Cell) =>
    [wordColumn, frequencyColumn].some((flag) => findName([cell], flag) === 0) && !(Number(cell) <= count);

  let best: { row: Row; score: number; known: number } | undefined;
  let dataRows = 0;
  for (const row of sample.slice(0, MOST_TITLE_ROWS)) {
    const cells = filled(row);
    const isTitle = table.delimiter === " " && row.cells.length > count;
    if (isTitle || (cells.length < 2 && !(row.cells.length === count && isListHeading(cells[0])))) continue;
    const known = cells.filter((cell) => isKnownName(cell) || isFlagged(cell)).length;
    const isFirst = dataRows === 0 && !best;
    const isFull = row.cells.length >= count;
    const namesWords = cells.some((cell) => isFlagged(cell) || wordNameScore(cell) > 1);
    // "words,n/a" is a word without a count.
    const hasGap = row.cells.slice(1).some((cell) => cell !== "" && isMissing(cell));
    const isHeader = numeric.some((column) => isNumber(row.cells[column] ?? ""))
      ? known > 1 && isFirst && (labelsNumbers(row) || cells.filter(isNumber).some(isFlagged))
      : (labelsNumbers(row) && (dataRows === 0 || known > 1)) ||
        (namesWords && isFirst && (numeric.length === 0 || isFull) && !hasGap) ||
        (numeric.length === 0 && cells.some(isListHeading) && isFull);
    if (!isHeader && isFull && cells.some((cell) => table.spelling.isWord(String(cell))) && ++dataRows > 2)
      break;
    // A title such as "Word counts, 2024" has spaces, or falls short of the table's columns.
    const score =
      known + cells.filter((cell) => isFlagged(cell) || isListHeading(cell)).length + Number(isFull);
    if (isHeader && (!best || score > best.score || (score === best.score && known === 0)))
      best = { row, score, known };
  }
  if (!best) return undefined;
  const { row, known } = best;
  const hasWordName = findName(row.cells, `word,${wordColumn ?? ""}`) >= 0;
  const isSure = known > 1 || hasWordName || (labelsNumbers(row) && row.cells.length > 2);
  if (!isSure) table.notes.push(`${took(table, row)} a header.`);
  return row;
}

/** The header of a single column. Its name may be a word of the list, so it goes only on evidence. */
function findListHeader(table: Table, sample: Row[], column: number): Row | undefined {
  const { spelling, options, notes } = table;
  const isHeading = (text: string) => isListHeading(text) || findName([text], options.wordColumn) === 0;
  const texts = sample.map((row) => textAt(row, column));
  const start = texts.findIndex((text) => spelling.isWord(text) || (isHeading(text) && !/\P{L}/u.test(text)));
  const [row, first] = [sample[start], texts[start]];
  if (start < 0 || !spelling.isWord(first)) return row;
  const rest = texts.slice(start + 1).filter((text) => spelling.isWord(text));
  const isSheet = table.unit === "row" || /^[ct]sv$/.test(table.extension);
  const isNamed = isSheet && findName([first], `word,${options.wordColumn ?? ""}`) === 0;
  if (rest.length === 0) return isNamed ? row : undefined;

  const lengths = new Set(rest.map((text) => spelling.lengthOf(text)));
  const differsInLength = lengths.size === 1 && !lengths.has(spelling.lengthOf(first));
  const differsInCase = rest.every((text) => caseStyle(text) !== caseStyle(first));
  const isLong = rest.length >= ENOUGH_TO_SHOW_ORDER;
  if (!isHeading(first) && !(differsInLength && differsInCase && isLong)) return undefined;
  if (isHeading(first) && differsInLength) return row;
  const words = rest.map((text) => text.toLowerCase());
  const isSorted = isLong && words.every((word, i) => i === 0 || words[i - 1] <= word);
  const isFlagged = findName([first], options.wordColumn) === 0;
  if (differsInCase || isNamed || isFlagged || (isSorted && first.toLowerCase() > words[0])) {
    notes.push(`${took(table, row)} a header. If it is a word, move it down the list.`);
    return row;
  }
  // It stands in its place in a sorted list, or is too long or short to be played beside any of the others.
  if (isSorted) return undefined;
  if (!lengths.has(spelling.lengthOf(first))) return row;
  // A plain list seldom has a header, but a sheet often does.
  if (!isSheet) {
    notes.push(`${took(table, row)} a word. If it is a header, delete it or start it with #.`);
    return undefined;
  }
  throw new UserError(
    `${place(table, row.line)}: ${quote(first)} could be a header or a word. If it is a header, delete it or pass ` +
      `${optionText("wordColumn")} ${first}. If it is a word, move it down the list or write ${table.path}#all.`,
  );
}

import { findName, isKnownName, isListHeading, wordNameScore } from "./names.ts";
import { isMissing, isNumber } from "./numbers.ts";
import { caseStyle } from "./spelling.ts";
import { type Cell, place, quote, type Row, type Source, share, type Table, textAt } from "./table.ts";

const MOST_TITLE_ROWS = 30;
const ENOUGH_TO_SHOW_ORDER = 8;

const SPOILT_COUNT = /(?:^|[^\p{L}\d_])\d|^-?inf(?:inity)?$/iu;

const filled = (row: Row) => row.cells.filter((cell) => cell !== "");

/** The row that names the columns, if there is one. Rows above it are titles. */
export function findHeader(source: Source, table: Table, sample: Row[], width: number): Row | undefined {
  if (sample.every((row) => filled(row).length === 1))
    return findListHeader(source, table, sample, width - 1);
  const header = findTableHeader(source, table, sample, Math.max(width, 2));
  if (header) return header;
  if (width === 1) return findListHeader(source, table, sample, 0);

  const [first, ...rest] = sample;
  if (first.cells.length === 1 && rest.every((row) => row.cells.length > 1)) {
    const words = rest.map(({ line, cells }) => ({ line, cells: cells.filter((cell) => !isNumber(cell)) }));
    const isWord = source.spelling.isWord(textAt(first, 0));
    return isWord ? findListHeader(source, table, [first, ...words], 0) : undefined;
  }
  if (!sample.some((row) => row.cells.some((cell) => /^\d/.test(String(cell))))) {
    const where = `${place(source, table, first.line)}: took ${quote(first.cells.join(", "))}`;
    source.notes.push(`${where} for an entry. If it is a header, give one of its names to --word-column.`);
  }
  return undefined;
}

function findTableHeader(source: Source, table: Table, sample: Row[], width: number): Row | undefined {
  const { wordColumn, frequencyColumn } = source.options;
  const lower = sample.slice(Math.min(MOST_TITLE_ROWS, Math.floor(sample.length / 2)));
  const numeric = Array.from({ length: width }, (_, column) => column).filter((column) => {
    const cells = lower.map((row) => row.cells[column] ?? "").filter((cell) => !isMissing(cell));
    return share(cells, isNumber) > 0.5;
  });
  const hasNumber = (row: Row) => numeric.some((column) => isNumber(row.cells[column] ?? ""));
  const isLabel = (cell: Cell = "") =>
    !isMissing(cell) && !isNumber(cell) && (isKnownName(cell) || !SPOILT_COUNT.test(String(cell)));
  const labelsNumbers = (row: Row) => numeric.some((column) => isLabel(row.cells[column]));
  const isFlagged = (cell: Cell) =>
    [wordColumn, frequencyColumn].some((flag) => findName([cell], flag) === 0) && !(Number(cell) <= width);

  let best: Row | undefined;
  let bestScore = -1;
  let dataRows = 0;
  for (const row of sample.slice(0, MOST_TITLE_ROWS)) {
    const cells = filled(row);
    const isTitle = table.delimiter === " " && row.cells.length > width;
    if (isTitle || (cells.length < 2 && !(row.cells.length === width && isListHeading(cells[0])))) continue;
    const known = cells.filter((cell) => isKnownName(cell) || isFlagged(cell)).length;
    const isFirst = dataRows === 0 && !best;
    const namesWords = cells.some((cell) => isFlagged(cell) || wordNameScore(cell) > 1);
    const isHeader = hasNumber(row)
      ? known > 1 &&
        isFirst &&
        (labelsNumbers(row) || cells.some((cell) => isNumber(cell) && isFlagged(cell)))
      : (labelsNumbers(row) && (dataRows === 0 || known > 1)) ||
        (namesWords && isFirst && (numeric.length === 0 || row.cells.length >= width) && !hasGap(row)) ||
        (numeric.length === 0 && cells.some(isListHeading) && dataRows < 3 && row.cells.length >= width);
    if (!isHeader) {
      const isData = row.cells.length >= width && cells.some((cell) => source.spelling.isWord(String(cell)));
      if (isData && ++dataRows > 2) break;
      continue;
    }
    // A title such as "Word counts, 2024" has spaces, or falls short of the table's width.
    const exact = cells.filter((cell) => isFlagged(cell) || isListHeading(cell)).length;
    const score = known + exact + (row.cells.length >= width ? 1 : 0);
    if (score > bestScore || (score === bestScore && known === 0)) [best, bestScore] = [row, score];
  }
  if (best && isDoubtful(source, best, labelsNumbers(best))) {
    source.notes.push(
      `${place(source, table, best.line)}: took ${quote(best.cells.join(", "))} for a header.`,
    );
  }
  return best;
}

/** "words,n/a" is a word without a count. */
function hasGap(row: Row): boolean {
  return row.cells.slice(1).some((cell) => cell !== "" && isMissing(cell));
}

function isDoubtful({ options }: Source, header: Row, labelsNumbers: boolean): boolean {
  if (findName(header.cells, options.wordColumn) >= 0) return false;
  const known = header.cells.filter(isKnownName).length;
  const isPlainlyNamed = header.cells.some((cell) => /^word$/i.test(String(cell)));
  return known < 2 && !isPlainlyNamed && !(labelsNumbers && header.cells.length > 2);
}

/** The header of a single column. Its name may be a word of the list, so it goes only on evidence. */
function findListHeader(source: Source, table: Table, sample: Row[], column: number): Row | undefined {
  const { spelling, options, notes } = source;
  const isHeading = (text: string) => isListHeading(text) || findName([text], options.wordColumn) === 0;
  const start = sample.findIndex((row) => {
    const text = textAt(row, column);
    return spelling.isWord(text) || (isHeading(text) && /^\p{L}+$/u.test(text));
  });
  if (start < 0) return undefined;
  const row = sample[start];
  const first = textAt(row, column);
  if (!spelling.isWord(first)) return row;
  const rest = sample
    .slice(start + 1)
    .map((below) => textAt(below, column))
    .filter((text) => spelling.isWord(text));
  const isSheet = table.unit === "row" || /\.[ct]sv(?:\.gz)?$/i.test(source.path);
  const isNamed = isSheet && (/^word$/i.test(first) || findName([first], options.wordColumn) === 0);
  if (rest.length === 0) return isNamed ? row : undefined;

  const lengths = new Set(rest.map((text) => spelling.tiles(text).length));
  const differsInLength = lengths.size === 1 && !lengths.has(spelling.tiles(first).length);
  const differsInCase = rest.every((text) => caseStyle(text) !== caseStyle(first));
  const isLong = rest.length >= ENOUGH_TO_SHOW_ORDER;
  const where = `${place(source, table, row.line)}: took ${quote(first)} for`;
  if (!isHeading(first)) {
    if (!(differsInLength && differsInCase && isLong)) return undefined;
  } else if (differsInLength) {
    return row;
  } else {
    const words = rest.map((text) => text.toLowerCase());
    const isSorted = isLong && words.every((word, i) => i === 0 || words[i - 1] <= word);
    const breaksOrder = isSorted && first.toLowerCase() > words[0];
    if (!(differsInCase || breaksOrder || isNamed)) {
      notes.push(`${where} a word. If it is a header, delete it or start it with #.`);
      return undefined;
    }
  }
  notes.push(`${where} a header. If it is a word, move it down the list.`);
  return row;
}

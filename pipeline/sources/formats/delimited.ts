import { splitLines } from "../bytes.ts";
import { isKnownName, wordNameScore } from "../layout/names.ts";
import { isNumber } from "../words/numbers.ts";
import { PLAIN } from "../words/spelling.ts";
import { NO_DELIMITER, parseRecord, splitRecord } from "./cells.ts";
import type { Cell, InputFile, Row, Table } from "./table.ts";
import { columnsTable, commonest, sampleOf, share } from "./table.ts";

const DELIMITERS = ["\t", ";", ",", "|"];
export const SEP_LINE = /^"?sep=(.)"?[,;\t]*$/i;
const COUNT_BESIDE_COLON = /^[^:]+: *\d[^:]*$|^ *\d[\d., ]*:[^:]+$/;
const PUZZLE_NUMBER = /^#\d+[.:]? +(?=\p{L}+\s*$)/u;
const MOST_LINES_IN_A_CELL = 100;

/** A word a line, in a game whose tiles would be taken for the quotes of CSV or the brackets of JSON. */
export function verbatimTable(file: InputFile, text: string): Table | undefined {
  if (![...'"[{'].some((sign) => file.spelling.isTile(sign))) return undefined;
  const lines = splitLines(file.path, text).map((line) => line.trim());
  const words = lines.filter(Boolean);
  // JSON stands on one line, or opens with a lone bracket.
  const isList = words.length > 1 && words.every((word) => word.length > 1 && file.spelling.isWord(word));
  return isList ? { ...columnsTable(file, [], [lines]), unit: "line", names: undefined } : undefined;
}

/** Text with one entry a line, or with cells between tabs, semicolons, commas, bars, colons or spaces. */
export function delimitedTable(file: InputFile, content: string): Table {
  const lines = splitLines(file.path, content);
  const declared = SEP_LINE.exec(lines[0] ?? "")?.[1];
  const start = declared ? 1 : 0;
  const isContent = (line: string) => {
    const first = line.charCodeAt(0);
    if (first > 0x2f && first < 0x7f) return true;
    const text = line.trim();
    return text !== "" && !file.spelling.isComment(text);
  };

  const lastLine = lines.findLastIndex(isContent) + 1;
  // A list may end like a sentence.
  const [before = "", last = ""] = lines.slice(Math.max(lastLine - 2, 0));
  const isStopped = /^\p{L}+\.$/u.test(last) && !before.endsWith(".");
  if (isStopped && !file.spelling.isTile(".")) lines[lastLine - 1] = last.slice(0, -1);

  const top = sampleOf(rowsBetween(NO_DELIMITER, 1));
  const sample = top.map(({ text = "" }) => text.slice(0, 5000));
  const delimiter = declared ?? detectDelimiter(file, sample);
  const columnCount = commonest(sample.map((line) => cellsOf(line, delimiter).length));
  uncommentHeader(lines, (top[0]?.line ?? 0) - 1, delimiter, columnCount);

  function* rowsBetween(delimiter: string, columnCount: number): Generator<Row> {
    const hasEndComments = delimiter === NO_DELIMITER && file.spelling.isComment("#");
    for (let i = start; i < lines.length; i++) {
      let text = lines[i];
      const line = i + 1;
      if (delimiter === NO_DELIMITER && PLAIN.test(text)) {
        yield { line, cells: [text], text };
        continue;
      }
      if (!isContent(text)) continue;
      if (hasEndComments && text.includes("#")) text = text.replace(/\s#(?!\d).*/, "");
      if (text[0] === "#" && !file.spelling.isTile("#")) text = text.replace(PUZZLE_NUMBER, "");
      let cells = parseRecord(text, delimiter);
      if (!cells) {
        const record = columnCount > 1 ? recordOverLines(lines, i, delimiter, columnCount) : undefined;
        cells = record?.cells ?? splitRecord(text, delimiter);
        i = record?.end ?? i;
      }
      if (cells.length > 0) yield { line, cells, text };
    }
  }
  const rows = () => rowsBetween(delimiter, columnCount);
  return { ...file, unit: "line", lastLine, rows, lines: () => rowsBetween(NO_DELIMITER, 1), delimiter };
}

function cellsOf(line: string, delimiter: string): Cell[] {
  return parseRecord(line, delimiter) ?? splitRecord(line, delimiter);
}

/** The delimiter that sets a word free on the most lines. */
function detectDelimiter({ spelling }: InputFile, sample: string[]): string {
  const hasLetter = (text: string) => /\p{L}/u.test(text);
  const wordsHaveLetters = share(sample, hasLetter) > 0.5;
  const isEntry = (cell: Cell) => {
    const text = String(cell);
    return spelling.isWord(text) || (/^[^\s,;|]+$/.test(text) && (!wordsHaveLetters || hasLetter(text)));
  };
  const score = (delimiter: string) => {
    const rows = sample
      .filter((line) => line.includes(delimiter))
      .map((line) => cellsOf(line, delimiter))
      .filter((cells) => cells.some(isEntry));
    const columnCount = commonest(rows.map((cells) => cells.length));
    return rows.length + share(rows, (cells) => cells.length === columnCount) / 2;
  };

  const undivided = sample.filter((line) => cellsOf(line, NO_DELIMITER).some(isEntry)).length;
  const scores = DELIMITERS.map(score);
  const most = Math.max(...scores);
  const hasColons = share(sample, (line) => COUNT_BESIDE_COLON.test(line)) > 0.5 && !spelling.isTile(":");
  if (most === 0 && hasColons) return ":";

  // Titles, phrases and definitions hold spaces too, so spaces must win clearly.
  const hasNumbers = share(sample, (line) => /\d/.test(line)) > 0.5;
  const isRun = sample.every((line) => line.trim().split(" ").filter(isEntry).length > 1);
  const isLastLineARun = (sample.at(-1) ?? "").split(" ").length > 4;
  const unsplit = (hasNumbers || isLastLineARun ? undivided : undivided * 4) + 0.5;
  const toBeat = Math.max(unsplit, most * 2 + (most > 0 && !isRun ? 1 : 0));
  if (score(" ") > toBeat) return " ";
  const best = DELIMITERS[scores.indexOf(most)];
  return most > (spelling.isTile(best) ? undivided + 0.5 : undivided / 2) ? best : NO_DELIMITER;
}

/** A header such as "#,word,count" or "# word count", which looks like a comment. */
function uncommentHeader(lines: string[], first: number, delimiter: string, columnCount: number): void {
  const isHeader = (cells: Cell[]) => cells.some((cell) => wordNameScore(cell) > 0) && !cells.some(isNumber);
  if (columnCount < 2 || first < 1 || isHeader(cellsOf(lines[first], delimiter))) return;
  const text = lines[first - 1].replace(/^\s*#+ */, "");
  const cells = cellsOf(text, delimiter);
  const fits =
    delimiter === " " ? cells.length > 1 && cells.every(isKnownName) : cells.length === columnCount;
  if (fits && isHeader(cells)) lines[first - 1] = text;
}

/** A record with line breaks in a quoted cell. A stray quote must not swallow the rows below it. */
function recordOverLines(lines: string[], start: number, delimiter: string, columnCount: number) {
  const isWholeRow = (line = "") => splitRecord(line, delimiter).length === columnCount;
  if (isWholeRow(lines[start]) && isWholeRow(lines[start + 1])) return undefined;
  const last = Math.min(lines.length - 1, start + MOST_LINES_IN_A_CELL);
  for (let end = start + 1; end <= last; end++) {
    if (!lines[end].includes('"') || lines[end].split('"').length % 2 === 1) continue;
    const cells = parseRecord(lines.slice(start, end + 1).join("\n"), delimiter);
    return cells && { cells, end };
  }
  return undefined;
}

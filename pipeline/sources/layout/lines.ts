// Lists that are no tables: words that run along the lines, and words that each head a line.
import { optionText } from "../../support/errors.ts";
import { type Cell, commonest, type Row, SEPARATORS, sampleOf, share, type Table } from "../formats/table.ts";
import { checkLimit } from "../limits.ts";
import { isNumber } from "../words/numbers.ts";
import { caseStyle } from "../words/spelling.ts";
import { findName, isKnownName, isListHeading } from "./names.ts";

const WORDS_IN_A_WRAPPED_LINE = 5;
const PUNCTUATION = /^[\p{Ps}\p{Pi}"'*•]{1,3}|[\p{Pe}\p{Pf}"'.:!?…#%*+$^&~†‡]{1,4}$/gu;
const HUNSPELL_ENTRY = /^[^\s/,;]*\p{L}\/\S/u;
const ONE_COLUMN = { names: [], wordColumn: 0, delimiter: undefined };

const isSetOff = ([a, b, c]: Row[]): boolean => b?.line - a.line > c?.line - b?.line;
const isVaried = (texts: string[]): boolean => new Set(texts).size > texts.length * 0.8;

/** What stands between the separators of some cells, without punctuation or marks such as the # of ADOPT#. */
export function tokensOf({ spelling }: Table, cells: Cell[]): string[] {
  const bare = (text: string) => (spelling.isWord(text) ? text : text.replace(PUNCTUATION, ""));
  const split = (text: string) => (spelling.isWord(text) ? text : text.split(SEPARATORS).map(bare));
  return cells.map(String).flatMap(split).filter(Boolean);
}

/** Whether these are words of one length, as a game's are and those of a sentence are not. */
export function areAlike({ spelling }: Table, tokens: string[]): boolean {
  const lengths = tokens.slice(0, 2000).map((text) => (spelling.isWord(text) ? spelling.lengthOf(text) : 0));
  const usual = commonest(lengths);
  return tokens.length > 1 && usual > 0 && share(lengths, (length) => length === usual) > 0.8;
}

/** The list as one word a row, or undefined if it is a table. #all and #headwords overrule the guess. */
export function listAlongLines(table: Table, rows: Row[]): Table | undefined {
  const [name, ...listNames] = table.listNames;
  if (name === "all") return runTable({ ...table, listNames, isChosen: true }, rows);
  if (name === "headwords") return headwordTable({ ...table, listNames, isChosen: true }, rows);
  if (name || table.names) return undefined;
  return headwordTable(table, rows) ?? (isRunOfWords(table, rows) ? runTable(table, rows) : undefined);
}

function isRunOfWords(table: Table, rows: Row[]): boolean {
  const { wordColumn } = table.options;
  const tokensIn = ({ cells }: Row) => tokensOf(table, cells.slice(0, 500));
  const isWord = (cell: Cell) => table.spelling.isWord(String(cell).replace(/[.!]$/, ""));
  const wide = rows.filter(({ cells }) => cells.filter((cell) => cell !== "").length > 1);
  const runs = wide.filter(({ cells }) => share(cells.slice(0, 500), isWord) > 0.6);
  const [top, next] = runs;
  if (!top) return rows.length === 1 && wide.length === 1 && share(wide[0].cells, isNumber) % 1 === 0;
  const isTopAlike = areAlike(table, tokensIn(top));
  const mayBeHeader = !isTopAlike && top.cells.some(isListHeading) && next?.line === top.line + 1;
  if (top.cells.some(isListHeading) && top.cells.every(isKnownName)) return false;
  if (mayBeHeader && next.cells.length <= top.cells.length) return false;
  const isWrapped = commonest(runs.map(({ cells }) => cells.length)) >= WORDS_IN_A_WRAPPED_LINE;
  if (!next) return wide.length <= (isWrapped ? 2 : 1) && (isTopAlike || top === rows.at(-1));
  const words = runs.slice(isTopAlike ? 0 : 1).flatMap(tokensIn);
  if (runs.length < (wide.length - 1) * 0.7 || !isVaried(words) || Number(wordColumn) > 0) return false;
  if (words.length > 2 && areAlike(table, words)) return true;
  return isWrapped && !mayBeHeader && !wordColumn && !words.some(isNumber);
}

function runTable(table: Table, sample: Row[]): Table {
  const { path, notes, isChosen } = table;
  const tokens = sample.slice(0, 50).map(({ cells }) => tokensOf(table, cells.slice(0, 50)));
  // Words of one length show where the titles end. Among others, only a blank line does.
  const start = tokens.findIndex((line) => line.length === 1 || line.length > 15 || areAlike(table, line));
  const hasHeading = isSetOff(sample) && caseStyle(tokens[0][0] ?? "") !== caseStyle(tokens[1][0] ?? "");
  const body = tokens.slice(start).flat();
  const hasTitles = start > 0 && start < 5 && body.length * 2 > tokens.flat().length && areAlike(table, body);
  const firstLine = sample[hasTitles ? start : Number(hasHeading)].line;
  function* rows(): Generator<Row> {
    let entries = 0;
    for (const row of table.rows()) {
      const problem = row.line < firstLine ? "is a title" : row.problem;
      if (problem) yield { ...row, problem };
      for (const cell of problem ? [] : row.cells) {
        const words = tokensOf(table, [cell]);
        entries += words.length;
        checkLimit(path, "entries", entries);
        const isPhrase = words.length > 1 && !isChosen && !areAlike(table, words);
        for (const word of isPhrase ? [cell] : words) yield { line: row.line, cells: [word] };
      }
    }
  }
  const widths = sample.map(({ cells }) => cells.length).filter((width) => width > 1);
  // One column of a wrapped list is never what the user wants.
  const isWrapped = commonest(widths) >= WORDS_IN_A_WRAPPED_LINE || new Set(widths).size > 1;
  const remedy = isWrapped ? "" : ` For one column, pass ${optionText("wordColumn")}.`;
  if (!isChosen && widths.length > 1) notes.push(`${path}: took every cell for a word.${remedy}`);
  return { ...table, ...ONE_COLUMN, rows };
}

/** Lines that go on after their word, with a definition or with Hunspell's flags. */
function headwordTable(table: Table, cellRows: Row[]): Table | undefined {
  const { path, spelling, notes, isChosen, lines = table.rows } = table;
  const sample = sampleOf(lines());
  const texts = sample.map(({ cells }) => cells.join(" "));
  const flagged = spelling.isTile("/") ? 0 : share(texts, (text) => HUNSPELL_ENTRY.test(text));
  const isHunspell = flagged > (/^\d+$/.test(texts[0]) || table.extension === "dic" ? 0 : 0.3);
  if (!isHunspell && !isChosen && !areDefinitions(table, texts, cellRows)) return undefined;
  if (isHunspell) notes.push(`${path} is a Hunspell dictionary. Its affixes are not expanded.`);
  else if (!isChosen)
    notes.push(`${path}: left out the text after each line's first word. FILE#headwords confirms this.`);

  const head = isHunspell ? /^(.*?)(?:[/\t]| \w\w:|$)/s : /^(\S*?)[:,]?(?:\s+(.*)|$)/s;
  const [first, ...others] = texts.map((text) => head.exec(text)?.[1] ?? "");
  const standsOut = share(others, (word) => caseStyle(word) !== caseStyle(first)) > 0.8;
  const title = !isHunspell && (standsOut || isListHeading(first) || isSetOff(sample)) ? sample[0].line : 0;
  function* rows(): Generator<Row> {
    for (const row of lines()) {
      const [, word, rest] = head.exec(row.cells.join(" ")) ?? [];
      yield { ...row, cells: rest ? [word, rest] : [word], problem: row.line === title ? "is a title" : "" };
    }
  }
  return { ...table, ...ONE_COLUMN, rows };
}

/** Whether each line is a word and then prose, which has other signs or capitals, or repeats its words. */
function areDefinitions(table: Table, texts: string[], rows: Row[]): boolean {
  const { wordColumn } = table.options;
  if (Number(wordColumn) > 1 || findName(rows[0].cells, wordColumn) > 0) return false;
  const isWord = (text: Cell) => table.spelling.isWord(String(text));
  const isProse = (rest: string[]) => rest.length > 1 && !rest.some((text) => /^[\d|]/.test(text));
  const lines = texts.slice(texts.length > 2 ? 1 : 0).map((text) => text.split(/:?[ \xa0]+/, 50));
  const prose = lines.filter(([head, ...rest]) => isWord(head) && isProse(rest) && !areAlike(table, rest));
  const heads = prose.map(([head]) => head);
  const isMostlyProse =
    prose.length > lines.length / 2 && new Set(heads).size > Math.max(heads.length / 2, 1);
  // A delimiter that sets words free is a table's, unless it comes late in lines that all start alike.
  const isTable = table.delimiter !== " " && share(rows, ({ cells }) => cells.some(isWord)) > 0.5;
  if (!table.lines || !isMostlyProse || (isTable && table.delimiter === "\t")) return false;
  if (isTable)
    return heads.length > 2 && areAlike(table, heads) && share(rows, ({ cells }) => isWord(cells[0])) < 0.2;
  const isMarked = (line: string[]) => caseStyle(line[0]) !== caseStyle(line[1]) || !line.every(isWord);
  return areAlike(table, heads) || share(prose, isMarked) > 0.5 || !isVaried(prose.flat());
}

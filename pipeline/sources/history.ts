// Reads a game's past answers with their dates, from any format that a word list may have.

import type { PastAnswer } from "../game/history.ts";
import { dayAfter, dayText, isDate, readDays } from "../support/dates.ts";
import { UserError } from "../support/errors.ts";
import { openTable } from "./formats/open.ts";
import type { Cell, Row, Table } from "./formats/table.ts";
import { commonest, place, quote, sampleOf, share, shorten, textAt } from "./formats/table.ts";
import type { TableLayout } from "./layout/layout.ts";
import { flaggedColumn } from "./layout/layout.ts";
import { areAlike } from "./layout/lines.ts";
import { wordNameScore } from "./layout/names.ts";
import { bestBy, describeColumns, findWordColumn, tablePlace } from "./layout/word-column.ts";
import type { Reading, ReadOptions, Rejection } from "./types.ts";
import { checkGuessedEncoding } from "./words/garbled.ts";
import { isMissing, textsIn } from "./words/numbers.ts";

const DATE_NAME = /date|datum|fecha|^\W*(?:day|tag|jour|d[ií]a|data)\W*$/i;
const ANSWER_NAME = /^\W*(?:the )?(?:answer|solution|target|wordle)s?\W*$/i;
const MOST_TITLE_ROWS = 30;
/** "Saturday, the 19th of June 2021" has this many. */
const MOST_WORDS_IN_A_DATE = 6;

export interface DatedList extends Reading {
  /** By date. Each has the start of a message about its row. */
  days: (PastAnswer & { place: string })[];
}

/** A spreadsheet counts days from 1900, and a program seconds or milliseconds from 1970. */
function dateIn(cell: Cell = ""): string {
  const text = String(cell).replace(/^"|"$/g, "");
  if (/^[45]\d{4}(?:[.,]\d+)?$/.test(text)) return dayAfter("1899-12-30", Number.parseInt(text, 10));
  return /^[12]\d{9}(?:\d{3})?$/.test(text) ? new Date(Number(text.padEnd(13, "0"))).toJSON() : text;
}

const hasDate = (cell?: Cell): boolean => isDate(dateIn(cell));

/** The row with its date in one cell, where a comma or a space had cut that up, or had left it beside the word. */
function withDateInCell(row: Row): Row {
  if (row.text === undefined || row.cells.some((cell) => isDate(String(cell)))) return row;
  const parts = row.text.split(/[\s,;|"()=]+|:(?!\d)/).filter((part) => /[\p{L}\p{N}]/u.test(part));
  const spans = parts.slice(0, 20).flatMap((_, start) =>
    Array.from({ length: MOST_WORDS_IN_A_DATE }, (_, i) => ({
      start,
      words: parts.slice(start, start + i + 1),
    })),
  );
  // A puzzle's number may pass for a day or a short year, so a date with a whole year wins.
  const merit = ({ words }: (typeof spans)[number]): number =>
    words.length + (words.some((word) => /\d{4}/.test(word)) ? MOST_WORDS_IN_A_DATE : 0);
  const span = spans
    .filter(({ words }) => isDate(words.join(" ")) && !/:\d\d .*\p{L}{3}/u.test(words.join(" ")))
    .sort((a, b) => merit(a) - merit(b))
    .at(-1);
  return span ? { ...row, cells: parts.toSpliced(span.start, span.words.length, span.words.join(" ")) } : row;
}

function findDateColumn(layout: TableLayout): number {
  const { columns, names, sample, path } = layout;
  const dated = columns.filter((column) => share(sample, ({ cells }) => hasDate(cells[column])) > 0.5);
  const merit = (column: number): number =>
    Number(/^date$/i.test(names[column] ?? "")) * 4 +
    Number(DATE_NAME.test(names[column] ?? "")) * 2 +
    Number(sample.some((row) => isDate(textAt(row, column)))) +
    1;
  const best = bestBy(dated, merit);
  if (best.length === 1) return best[0];
  throw new UserError(
    best.length === 0
      ? `${path} has no column of dates. Give each answer its date, as in: 2021-06-19,cigar`
      : `${tablePlace(layout)}: the dates could be in any of the columns ${describeColumns(layout, best)}. Name the right one "date".`,
  );
}

/** The entries are the rows with dates, so the header is found by those, and not by the look of its names. */
function layoutOf(table: Table): TableLayout {
  function* rows(): Generator<Row> {
    for (const row of table.rows()) yield withDateInCell(row);
  }
  const top = sampleOf(rows());
  const dated = top.filter(({ cells }) => cells.some(hasDate));
  const isNaming = ({ cells }: Row): boolean =>
    cells.some((cell) => DATE_NAME.test(String(cell)) || wordNameScore(cell) > 0) && !cells.some(hasDate);
  const width = commonest(dated.map(({ cells }) => cells.length));
  const first = dated.find(({ cells }) => cells.length === width)?.line ?? 0;
  const above = top.slice(0, MOST_TITLE_ROWS).filter(({ line }) => line < first);
  const header = table.names ? undefined : above.findLast((row) => row.cells.length > 1 && isNaming(row));
  const sample = dated.filter(({ line }) => line > (header?.line ?? 0));
  const length = Math.max(0, ...sample.map(({ cells }) => cells.length));
  const names = table.names ?? header?.cells.map(String) ?? [];
  return { ...table, rows, header, names, sample, columns: Array.from({ length }, (_, i) => i) };
}

/** A player's log may have the first guess beside the answer. Months and weekdays repeat themselves. */
function mayHoldAnswers(layout: TableLayout, column: number): boolean {
  const texts = textsIn(layout.sample, column);
  const isVaried = new Set(texts).size > texts.length / 2;
  return areAlike(layout, texts) && (isVaried || wordNameScore(layout.names[column] ?? "") > 1);
}

function findAnswerColumn(layout: TableLayout, dateColumn: number): number {
  const { listNames, path, wordColumn, columns } = layout;
  const others = columns.filter((column) => column !== dateColumn);
  if (others.length === 0)
    throw new UserError(`${path} has dates but no words. Put each day's answer beside its date.`);
  const isGuess = listNames.length === 0 && flaggedColumn(layout, layout.options.wordColumn) < 0;
  const rivals = isGuess ? others.filter((column) => mayHoldAnswers(layout, column)) : [];
  if (rivals.length > 1) {
    const named = rivals.filter((column) => ANSWER_NAME.test(layout.names[column] ?? ""));
    if (named.length === 1) return named[0];
    throw new UserError(
      `${tablePlace(layout)}: the answers could be in any of the columns ${describeColumns(layout, rivals)}. Name the right one "answer", or write ${path}#NAME.`,
    );
  }
  if (listNames.length === 0)
    return findWordColumn({
      ...layout,
      columns: others,
      wordColumn: wordColumn === dateColumn ? undefined : wordColumn,
    });
  const column = flaggedColumn(layout, listNames.join("#"));
  if (others.includes(column)) return column;
  throw new UserError(
    `${path} has no column of words named ${quote(listNames.join("#"))}, only ${describeColumns(layout, others)}.`,
  );
}

/** The rows that are entries. Titles, headings and days without an answer go to `rejected`. */
function entriesOf(
  layout: TableLayout,
  dateColumn: number,
  wordColumn: number,
  rejected: Rejection[],
): Row[] {
  const { header, spelling, sample } = layout;
  const usualLength = commonest(sample.map((row) => spelling.lengthOf(textAt(row, wordColumn))));
  const isAnswer = (text: string): boolean =>
    spelling.isWord(text) && spelling.lengthOf(text) === usualLength;
  const rows = [...layout.rows()].filter(({ cells }) => cells.join() !== header?.cells.join());
  const isWhole = (row: Row): boolean => hasDate(row.cells[dateColumn]) && isAnswer(textAt(row, wordColumn));
  const [first, last] = [rows.find(isWhole)?.line ?? 0, rows.findLast(isWhole)?.line ?? 0];
  return rows.filter((row) => {
    const { line, cells, problem } = row;
    if (problem) throw new UserError(`${place(layout, line)}: this ${problem}. Mend it, or delete it.`);
    const [word, isDated] = [textAt(row, wordColumn), hasDate(cells[dateColumn])];
    const isAtEdge = line < first || line > last;
    const mayBeHeader =
      !header && !layout.names.length && line < first && /^\D+$/.test(textAt(row, dateColumn));
    // An answer whose date is missing or misspelt must not be dropped in silence.
    const looksLikeEntry = cells.length === 1 ? isAnswer(String(cells[0])) : isAnswer(word) && !mayBeHeader;
    const isTitle =
      line < (header?.line ?? 0) || (!isDated && !looksLikeEntry && (isAtEdge || !hasDate(word)));
    const isBlank = isDated && !isAnswer(word) && isMissing(word);
    if (isTitle || isBlank)
      rejected.push({ line, text: "", reason: isTitle ? "is a title" : "has no answer" });
    return !isTitle && !isBlank;
  });
}

export async function readHistory(path: string, options: ReadOptions = {}): Promise<DatedList> {
  const layout = layoutOf(await openTable(path, options, "words"));
  const dateColumn = findDateColumn(layout);
  const wordColumn = findAnswerColumn(layout, dateColumn);
  const { spelling, unit, notes } = layout;
  const rejected: Rejection[] = [];
  const rows = entriesOf(layout, dateColumn, wordColumn, rejected);
  const dates = readDays(
    rows.map(({ cells, line }) => ({
      text: shorten(dateIn(cells[dateColumn]), 60),
      place: place(layout, line),
    })),
  );

  const byDate = new Map<string, DatedList["days"][number] & { line: number }>();
  for (const [i, row] of rows.entries()) {
    const [date, written, here] = [dates[i], textAt(row, wordColumn), place(layout, row.line)];
    const answer = spelling.wordOf(written);
    if (answer === undefined)
      throw new UserError(`${here}: ${quote(written)} ${spelling.faultOf(written)}. Mend it, or delete it.`);
    const twin = byDate.get(date);
    if (twin && twin.answer !== answer)
      throw new UserError(
        `${here}: ${dayText(date)} has two answers, ${answer} here and ${twin.answer} in ${unit} ${twin.line}. Delete the wrong one.`,
      );
    byDate.set(date, twin ?? { date, answer, place: here, line: row.line });
  }
  const days = [...byDate.keys()].sort().flatMap((date) => byDate.get(date) ?? []);
  checkGuessedEncoding(
    layout,
    days.map(({ answer }) => answer),
    [],
  );
  return { days, read: rows.length + rejected.length, merged: rows.length - days.length, rejected, notes };
}

import { type Cell, type Row, textAt } from "../formats/table.ts";
import { isNumber, looseNumber, parseNumber } from "../words/numbers.ts";
import { caseStyle } from "../words/spelling.ts";
import type { TableLayout } from "./layout.ts";

const LABEL = /^(?:(?:grand |sub)?totals?|sum|summe|gesamt|suma|totale|totaal|toplam):?$/i;
// Room for a footer below the totals.
const LAST_LINES = 5;

const largestOf = (cells: Cell[]): number =>
  cells.reduce((most: number, cell) => Math.max(most, looseNumber(cell)), 0);

/** A rank of 3 is the sum of ranks 1 and 2, but no total. */
const couldSum = (total: Cell, cells: Cell[]): boolean =>
  cells.length > 1 && !(looseNumber(total) === cells.length + 1 && largestOf(cells) === cells.length);

const isSumOf = (total: Cell, cells: Cell[]): boolean =>
  ([".", ","] as const).some((mark) => {
    const sum = cells.reduce((soFar: number, cell) => soFar + (parseNumber(cell, mark) || 0), 0);
    // Rounded fractions do not add up exactly.
    return sum > 0 && Math.abs(parseNumber(total, mark) - sum) <= (Number.isInteger(sum) ? 0 : sum / 1000);
  });

/** Tells a totals row from the words "total" and "sum". Each check may cost a pass, so few rows get one. */
export function isTotalsRow(layout: TableLayout, row: Row, wordColumn: number): boolean {
  const { sample, columns, lastLine } = layout;
  const isFirst = row.line === sample[0]?.line;
  const isAtEdge = columns.length > 1 && (isFirst || row.line > lastLine - LAST_LINES);
  if (!isAtEdge || !LABEL.test(textAt(row, wordColumn))) return false;
  const styleOf = (other: Row) => caseStyle(textAt(other, wordColumn));
  const alike = sample.filter((other) => other.line !== row.line && styleOf(other) === styleOf(row));
  const standsOut = styleOf(row) !== "lower" && sample.length > 1 && alike.length === 0;
  if (standsOut && row.line === lastLine) return true;

  const isSummed = ({ line }: Row) => line >= sample[0].line && (isFirst ? line > row.line : line < row.line);
  return row.cells.slice(0, columns.length).some((total, column) => {
    if (column === wordColumn || !isNumber(total)) return false;
    const cells = Array.from(layout.rows(), (other) => (isSummed(other) ? textAt(other, column) : "")).filter(
      isNumber,
    );
    const towers = standsOut && !isFirst && looseNumber(total) > largestOf(cells);
    return couldSum(total, cells) && (isSumOf(total, cells) || towers);
  });
}

/** The totals row at the top or the foot of a table of any content. Only its label and a true sum give it away. */
export function totalsRowIn(rows: Row[]): Row | undefined {
  return [...rows.slice(0, 1), ...rows.slice(-LAST_LINES)].find(
    (row) =>
      row.cells.some((_, column) => LABEL.test(textAt(row, column))) &&
      row.cells.some((total, column) => {
        const cells = rows.flatMap((other) => (other === row ? [] : textAt(other, column))).filter(isNumber);
        return isNumber(total) && couldSum(total, cells) && isSumOf(total, cells);
      }),
  );
}

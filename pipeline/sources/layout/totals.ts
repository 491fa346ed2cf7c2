import { type Row, textAt } from "../formats/table.ts";
import { isNumber, looseNumber, parseNumber } from "../words/numbers.ts";
import { caseStyle } from "../words/spelling.ts";
import type { TableLayout } from "./layout.ts";

const LABEL = /^(?:(?:grand |sub)?totals?|sum|summe|gesamt|suma|totale|totaal|toplam):?$/i;
// Room for a footer below the totals.
const LAST_LINES = 5;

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
    const largest = cells.reduce((most, cell) => Math.max(most, looseNumber(cell)), 0);
    const isSum = ([".", ","] as const).some((mark) => {
      const sum = cells.reduce((soFar, cell) => soFar + (parseNumber(cell, mark) || 0), 0);
      // Rounded fractions do not add up exactly.
      return sum > 0 && Math.abs(parseNumber(total, mark) - sum) <= (Number.isInteger(sum) ? 0 : sum / 1000);
    });
    // A rank of 3 is the sum of ranks 1 and 2.
    const isNextRank = looseNumber(total) === cells.length + 1 && largest === cells.length;
    const towers = standsOut && !isFirst && looseNumber(total) > largest;
    return cells.length > 1 && !isNextRank && (isSum || towers);
  });
}

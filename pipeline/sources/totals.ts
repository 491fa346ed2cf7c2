import type { Layout } from "./layout.ts";
import { isNumber, looseNumber, parseNumber } from "./numbers.ts";
import { caseStyle } from "./spelling.ts";
import { type Row, textAt } from "./table.ts";

// Room for a footer below the totals.
const LAST_LINES = 5;

/** Tells a totals row from the words "total" and "sum". Each check may cost a pass, so few rows get one. */
export function isTotalsRow(layout: Layout, row: Row, wordColumn: number): boolean {
  const { table, sample, width } = layout;
  const isFirst = row.line === sample[0]?.line;
  if (width < 2 || (!isFirst && row.line <= table.lastLine - LAST_LINES)) return false;
  const label = textAt(row, wordColumn);
  const others = sample.filter(({ line }) => line !== row.line);
  const standsOut =
    caseStyle(label) !== "lower" &&
    others.length > 0 &&
    others.every((other) => caseStyle(textAt(other, wordColumn)) !== caseStyle(label));
  if (standsOut && row.line === table.lastLine) return true;

  const columns = row.cells
    .slice(0, width)
    .flatMap((cell, i) => (i !== wordColumn && isNumber(cell) ? [i] : []));
  const sums = columns.map(() => ({ ".": 0, ",": 0, largest: 0, rows: 0 }));
  for (const other of table.rows()) {
    if (other.line <= (layout.header?.line ?? 0) || other.line === row.line) continue;
    if (!isFirst && other.line > row.line) break;
    for (const [i, sum] of sums.entries()) {
      const cell = other.cells[columns[i]] ?? "";
      if (!isNumber(cell)) continue;
      sum["."] += parseNumber(cell, ".") || 0;
      sum[","] += parseNumber(cell, ",") || 0;
      sum.largest = Math.max(sum.largest, looseNumber(cell));
      sum.rows++;
    }
  }
  return sums.some((sum, i) => {
    const cell = row.cells[columns[i]];
    const value = looseNumber(cell);
    // Rounded fractions do not add up exactly.
    const isSum = ([".", ","] as const).some((mark) => {
      const slack = Number.isInteger(sum[mark]) ? 0 : sum[mark] / 1000;
      return sum[mark] > 0 && Math.abs(parseNumber(cell, mark) - sum[mark]) <= slack;
    });
    // A rank of 3 is the sum of ranks 1 and 2.
    const isNextRank = value === sum.rows + 1 && sum.largest === sum.rows;
    const towers = caseStyle(label) !== "lower" && !isFirst && value > sum.largest && standsOut;
    return sum.rows > 1 && !isNextRank && (isSum || towers);
  });
}

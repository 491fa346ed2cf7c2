import { type Cell, type Row, textAt } from "../formats/table.ts";

export type DecimalMark = "." | ",";

const MISSING = /^(?:|#|#?n\/?a|n\.a\.|nan|null|none|nil|missing|unknown|\\n|[-–—?.]|--|#[a-z/0]+[!?])$/i;
const WHOLE = /^\d+$/;
const SPACED_GROUPS = /^[-+]?\d{1,3}(?:[\s'’_]\d{3})+(?:[.,]\d+)?$/;
// Nobody groups thousands before an exponent, so the mark in 1.234e3 is a decimal one.
const POINT = /^[-+]?(?:(?:\d+(?:\.\d*)?|\.\d+)(?:e[-+]?\d+)?|[1-9]\d{0,2}(?:,\d{2,3})*,\d{3}(?:\.\d*)?)$/i;
const COMMA = /^[-+]?(?:(?:\d+(?:,\d+)?|,\d+)(?:e[-+]?\d+)?|[1-9]\d{0,2}(?:\.\d{3})+(?:,\d+)?)$/i;
const RATIO = /^(\d+)\/(\d+)$/;

export function isMissing(cell: Cell): boolean {
  return typeof cell === "string" && MISSING.test(cell);
}

export function isNumber(cell: Cell): boolean {
  return !Number.isNaN(looseNumber(cell));
}

export const isText = (value: unknown): boolean => typeof value === "string" && !isNumber(value);

/** A column's filled cells. */
export const textsIn = (rows: Row[], column: number): string[] =>
  rows.map((row) => textAt(row, column)).filter((text) => !isMissing(text));

/** The value under either decimal mark. Good for recognising a column, not for reading it. */
export function looseNumber(cell: Cell): number {
  const value = parseNumber(cell, ".");
  return Number.isNaN(value) ? parseNumber(cell, ",") : value;
}

/** NaN if the cell is no number under this decimal mark. */
export function parseNumber(cell: Cell, mark: DecimalMark): number {
  if (typeof cell === "number") return cell;
  if (WHOLE.test(cell)) return Number(cell);
  if (cell.length > 400) return Number.NaN;
  const isPercentage = cell.endsWith("%");
  let text = isPercentage ? cell.slice(0, -1).trimEnd() : cell;
  if (text.charCodeAt(0) > 0x7f) text = text.normalize("NFKC").replace("−", "-");
  if (SPACED_GROUPS.test(text)) {
    if (text.includes(mark === "." ? "," : ".")) return Number.NaN;
    text = text.replace(/[\s'’_]/g, "");
  }
  if (!(mark === "." ? POINT : COMMA).test(text)) {
    const ratio = RATIO.exec(cell);
    return ratio ? Number(ratio[1]) / Number(ratio[2]) : Number.NaN;
  }
  const value = Number(mark === "." ? text.replaceAll(",", "") : text.replaceAll(".", "").replace(",", "."));
  return isPercentage ? value / 100 : value;
}

/** The value if both decimal marks agree or only one fits, NaN if neither fits, and undefined for 1.234. */
export function plainValue(cell: Cell): number | undefined {
  if (typeof cell === "number" || WHOLE.test(cell)) return Number(cell);
  const [value, withComma] = [looseNumber(cell), parseNumber(cell, ",")];
  return Number.isNaN(withComma) || value === withComma ? value : undefined;
}

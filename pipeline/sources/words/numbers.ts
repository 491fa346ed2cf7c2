import { type Cell, type Row, share } from "../formats/table.ts";

export type DecimalMark = "." | ",";

const MISSING = /^(?:|#|#?n\/?a|n\.a\.|nan|null|none|nil|missing|unknown|\\n|[-–—?.]|--|#[a-z/0]+[!?])$/i;
const WHOLE = /^\d+$/;
const SPACED_GROUPS = /^[-+]?\d{1,3}(?:[\s'’_]\d{3})+(?:[.,]\d+)?$/;
const WITH_POINT = /^[-+]?(?:(?:\d+|[1-9]\d{0,2}(?:,\d{2,3})*,\d{3})(?:\.\d*)?|\.\d+)(?:e[-+]?\d+)?$/i;
const WITH_COMMA = /^[-+]?(?:(?:\d+|[1-9]\d{0,2}(?:\.\d{3})+)(?:,\d+)?|,\d+)(?:e[-+]?\d+)?$/i;
/** Nobody groups thousands before an exponent, so the mark in 1.234e3 is a decimal one. */
const GROUPED_EXPONENT = { ".": /,.*e/i, ",": /\..*e/i };
const RATIO = /^(\d+)\/(\d+)$/;

export function isMissing(cell: Cell): boolean {
  return typeof cell === "string" && MISSING.test(cell);
}

export function isNumber(cell: Cell): boolean {
  return !Number.isNaN(looseNumber(cell));
}

/** The share of a column's filled cells that are numbers. */
export function shareOfNumbers(rows: Row[], column: number): number {
  const cells = rows.map((row) => row.cells[column] ?? "").filter((cell) => !isMissing(cell));
  return share(cells, isNumber);
}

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
  if (!(mark === "." ? WITH_POINT : WITH_COMMA).test(text)) {
    const ratio = RATIO.exec(cell);
    return ratio ? Number(ratio[1]) / Number(ratio[2]) : Number.NaN;
  }
  if (GROUPED_EXPONENT[mark].test(text)) return Number.NaN;
  const value = Number(mark === "." ? text.replaceAll(",", "") : text.replaceAll(".", "").replace(",", "."));
  return isPercentage ? value / 100 : value;
}

/** The value if both decimal marks agree or only one fits, NaN if neither fits, and undefined for 1.234. */
export function plainValue(cell: Cell): number | undefined {
  if (typeof cell === "number" || WHOLE.test(cell)) return Number(cell);
  const withPoint = parseNumber(cell, ".");
  const withComma = parseNumber(cell, ",");
  if (Number.isNaN(withPoint)) return withComma;
  return Number.isNaN(withComma) || withPoint === withComma ? withPoint : undefined;
}

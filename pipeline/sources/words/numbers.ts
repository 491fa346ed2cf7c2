import { optionText, UserError } from "../../support/errors.ts";
import { type Cell, place, quote, type Row, type Table, textAt } from "../formats/table.ts";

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
  if (typeof cell === "number" || WHOLE.test(cell)) return Number(cell);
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

// Among this many fractions, one would end in a zero and be written shorter.
const TOO_MANY_FOR_CHANCE = 50;
const ENOUGH_TO_SHOW_ORDER = 5;

export type NumberSource = Pick<Table, "path" | "unit" | "options" | "delimiter">;

/** Settles what a value such as 1.234 means: by the rest of its column, or else by --locale. */
export function findDecimalMark(
  table: NumberSource,
  column: Cell[],
  line: number,
  example: string,
): DecimalMark {
  const fits = (cell: Cell, mark: DecimalMark) => !Number.isNaN(parseNumber(cell, mark));
  const [written, other]: DecimalMark[] = example.includes(",") ? [",", "."] : [".", ","];
  const marked = column.filter((cell) => typeof cell === "string" && /[.,]/.test(cell)).map(String);
  const provesWritten = marked.some((cell) => fits(cell, written) && !fits(cell, other));
  const provesOther = marked.some((cell) => fits(cell, other) && !fits(cell, written));
  if (provesWritten !== provesOther) return provesWritten ? written : other;

  const numbers = column.filter((cell) => fits(cell, written) && fits(cell, other));
  const doubtful = marked.filter((cell) => plainValue(cell) === undefined);
  const small = numbers.filter((cell) => (plainValue(cell) ?? Infinity) < 1000).length;
  const hasUngrouped = numbers.some((cell) => typeof cell === "string" && (plainValue(cell) ?? 0) >= 1000);
  const isConsistent = !provesWritten && doubtful.every((cell) => cell.includes(written));
  const rises = (mark: DecimalMark) =>
    numbers.some((cell, i) => i > 0 && parseNumber(cell, mark) > parseNumber(numbers[i - 1], mark));
  // A program that writes a bare 950 drops a fraction's final zeros too.
  const keepsZeros = doubtful.length >= TOO_MANY_FOR_CHANCE || doubtful.some((cell) => cell.endsWith("0"));
  const isSortedAsThousands = numbers.length >= ENOUGH_TO_SHOW_ORDER && rises(written) && !rises(other);
  if (isConsistent && small > 0 && !hasUngrouped && (keepsZeros || isSortedAsThousands)) return other;
  const { locale } = table.options;
  if (locale) return new Intl.NumberFormat(locale).format(0.5).includes(",") ? "," : ".";

  // Where commas stand between the cells, they are not also the decimal mark.
  if (isConsistent && written === "," && table.delimiter === ",") return ".";
  throw new UserError(
    `${place(table, line)}: ${quote(example)} could be thousands or a fraction. Name the language of the numbers: ` +
      `pass ${optionText("locale")} en if the decimal mark is a point, or one such as ${optionText("locale")} de if it is a comma.`,
  );
}

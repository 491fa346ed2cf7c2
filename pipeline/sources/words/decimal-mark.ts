import { UserError } from "../../errors.ts";
import { type Cell, place, quote, type Table } from "../formats/table.ts";
import { type DecimalMark, parseNumber, plainValue } from "./numbers.ts";

// Among this many fractions, one would end in a zero and be written shorter.
const TOO_MANY_FOR_CHANCE = 50;
const ENOUGH_TO_SHOW_ORDER = 5;

/** Settles what a value such as 1.234 means: by the rest of its column, or else by --locale. */
export function findDecimalMark(table: Table, column: Cell[], line: number, example: string): DecimalMark {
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

  const start = `${place(table, line)}: ${quote(example)}`;
  const remedy = "--locale en if the decimal mark is a point, or --locale de if it is a comma";
  // Where every value has the mark, either reading gives the same proportions.
  const isOnlyScale = small === 0 && !hasUngrouped;
  // Spreadsheets write semicolons where the decimal mark is a comma.
  const isEnglishThousands = written === "," && table.delimiter !== ";";
  if (!isConsistent || !(isOnlyScale || isEnglishThousands)) {
    throw new UserError(`${start} could be thousands or a fraction. Pass ${remedy}.`);
  }
  table.notes.push(`${start} was read as ${parseNumber(example, ".")}. To be sure, pass ${remedy}.`);
  return ".";
}

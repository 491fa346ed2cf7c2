import { UserError } from "../errors.ts";
import { CONVERT_LOGARITHMS } from "./count-column.ts";
import { place, type Source, type Table } from "./table.ts";

const LARGEST_ZIPF = 8;
// The natural logarithm of a count in the largest corpora.
const LARGEST_LOGARITHM = 26;

/** Watches the values of a column go by, and refuses it if they are logarithms. */
export class LogarithmCheck {
  private values = 0;
  private fractions = 0;
  private negatives = 0;
  private negativeFractions = 0;
  private sum = 0;
  private least = Infinity;
  private most = -Infinity;
  private firstLine = 0;
  private firstNegative = "";

  constructor(
    private readonly source: Source,
    private readonly table: Table,
  ) {}

  add(value: number, line: number): void {
    const isFraction = !Number.isInteger(value);
    this.firstLine ||= line;
    this.values++;
    this.sum += value;
    this.least = Math.min(this.least, value);
    this.most = Math.max(this.most, value);
    if (isFraction) this.fractions++;
    if (value >= 0) return;
    this.negatives++;
    if (isFraction) this.negativeFractions++;
    this.firstNegative ||= `${place(this.source, this.table, line)}: ${value}`;
  }

  finish(column: number, isNamedAsCounts: boolean): void {
    if (this.negativeFractions > 1 || this.negatives * 2 > this.values) {
      throw new UserError(
        `${this.firstNegative} is negative, so these are log frequencies, not counts. ${CONVERT_LOGARITHMS}`,
      );
    }
    if (this.source.options.frequencyColumn !== undefined || this.fractions * 2 <= this.values) return;
    // Real frequencies are far more skewed: their mean is tiny beside the largest.
    const isFlat = this.most > 1 && this.most <= LARGEST_LOGARITHM && this.sum / this.values > this.most / 10;
    const isInZipfRange = this.least >= 1 && this.most <= LARGEST_ZIPF;
    const enough = isNamedAsCounts ? 50 : isInZipfRange ? 3 : 20;
    if (!isFlat) return;
    const doubt =
      `${place(this.source, this.table, this.firstLine)}: the values run only from ${this.least} to ` +
      `${this.most}, like Zipf values or log frequencies. If they are, convert them to counts (10^x for Zipf). ` +
      `If they are plain frequencies, pass --frequency-column ${column + 1}.`;
    if (this.values >= enough) throw new UserError(doubt);
    if (isInZipfRange) this.source.notes.push(doubt);
  }
}

import { optionText, UserError } from "../../support/errors.ts";
import { place, quote, share, textAt } from "../formats/table.ts";
import { isNumber, looseNumber, textsIn } from "../words/numbers.ts";
import { flaggedColumn, type TableLayout } from "./layout.ts";
import { countNameScore, measureNamed } from "./names.ts";
import { bestBy, describeColumns, tablePlace } from "./word-column.ts";

const SUREST_NAME = countNameScore("count");
const LARGEST_ZIPF = 8;
// The natural logarithm of a count in the largest corpora.
const LARGEST_LOGARITHM = 26;
const CONVERT = "Convert them to counts (10^x for Zipf and log10 values, e^x for natural logarithms).";

export function findCountColumn(layout: TableLayout, wordColumn: number): number {
  const others = layout.columns.filter((column) => column !== wordColumn);
  const refusal = (fault: string) => new UserError(`${tablePlace(layout)}: ${fault}`);
  const nameOf = (column: number) => layout.names[column] ?? "";
  const notCounts = (column: number, measure?: string) => {
    const [verb, remedy] = measureNamed(nameOf(column))
      ? [
          "holds",
          `Choose a column of counts with ${optionText("frequencyColumn")}, or rename this one if it has them.`,
        ]
      : ["looks like", `If they are counts, pass ${optionText("frequencyColumn")} ${column + 1}.`];
    const advice = measure === "log frequencies" ? `${CONVERT} ${remedy}` : remedy;
    return refusal(`column ${describeColumns(layout, [column])} ${verb} ${measure}, not counts. ${advice}`);
  };
  const flag = layout.options.frequencyColumn;
  const isObjectOfCounts = layout.wordColumn !== undefined && !layout.isChosen && layout.names.length === 0;
  if (flag !== undefined && others.length > 0) {
    const column = isObjectOfCounts ? others[0] : flaggedColumn(layout, flag);
    const fault = `${optionText("frequencyColumn")} ${quote(flag)} ${column < 0 ? "matches no column" : "holds the words"}`;
    if (!others.includes(column)) throw refusal(`${fault}. Choose from ${describeColumns(layout, others)}.`);
    const measure = measureNamed(nameOf(column));
    if (measure && measure !== "dates or pages") throw notCounts(column, measure);
    return column;
  }

  const numeric = others.filter((column) => share(textsIn(layout.sample, column), isNumber) >= 0.5);
  const measureOf = (i: number) =>
    measureNamed(nameOf(i)) ?? measureShown(layout, i, wordColumn, numeric.length > 1);
  // The vaguer the name, the more the values must bear it out.
  const score = (column: number) => {
    const sureness = measureNamed(nameOf(column)) ? 0 : countNameScore(nameOf(column));
    return sureness > 2 || (numeric.includes(column) && (sureness > 1 || !measureOf(column))) ? sureness : 0;
  };
  const named = bestBy(others, score);
  const candidates = named.length > 0 ? named : numeric.filter((column) => !measureOf(column));
  const [column] = candidates;
  const chosen = describeColumns(layout, candidates);
  const choose = `Choose the counts with ${optionText("frequencyColumn")}.`;
  if (candidates.length > 1) throw refusal(`the counts could be in any of the columns ${chosen}. ${choose}`);
  if (column === undefined) {
    const nearest = numeric.find((found) => measureOf(found) === "log frequencies") ?? numeric[0];
    if (nearest !== undefined) throw notCounts(nearest, measureOf(nearest));
    throw refusal(
      `found no column of counts. Give each word a count, or pass ${optionText("frequencyColumn")}.`,
    );
  }
  // A column named "frequency" often holds a rank by frequency. One named "count" does not.
  const measure =
    layout.sample.length >= 20 && countNameScore(nameOf(column)) < SUREST_NAME && measureOf(column);
  if (measure) throw notCounts(column, measure);
  const isGuess = named.length === 0 ? nameOf(column) !== "" : others.filter(score).length > 1;
  if (isGuess) layout.notes.push(`${layout.path}: took the counts from ${chosen}. ${choose}`);
  return column;
}

/** What a column holds, if its values show that it is not counts. */
function measureShown(layout: TableLayout, column: number, wordColumn: number, hasRivals: boolean) {
  const rows = layout.sample.filter((row) => isNumber(row.cells[column] ?? ""));
  const values = rows.map((row) => looseNumber(row.cells[column]));
  if (values.length < 2 && !hasRivals) return undefined;
  const lengths = rows.filter((row, i) => values[i] === layout.spelling.lengthOf(textAt(row, wordColumn)));
  if (lengths.length > rows.length * 0.9) return "lengths";
  const steps = values.slice(1).map((value, i) => value - values[i]);
  const last = values[values.length - 1];
  const isRising = values.length >= 5 && steps.every((step) => step > 0);
  const countsUp = values[0] <= 1 && share(steps, (step) => step === 1) >= 0.9;
  if (countsUp && (values.length > 2 || hasRivals)) return "ranks";
  if (isRising) return "ranks or running totals";
  if (!values.every(Number.isInteger)) return undefined;
  const hasTies = steps.every((step) => step >= 0) && last > values.length / 2 && last <= values.length;
  const isDistinct = new Set(values).size === values.length;
  const isShuffled = isDistinct && Math.max(...values) <= layout.lastLine && steps.some((step) => step > 0);
  return values.length >= 5 && (hasTies || isShuffled) ? "ranks" : undefined;
}

/** Refuses a whole column's values if they are logarithms. */
export function checkNotLogarithms(layout: TableLayout, column: number, values: number[]): void {
  const negatives = values.filter((value) => value < 0);
  const fractionsIn = (some: number[]) => some.filter((value) => !Number.isInteger(value)).length;
  const start = place(layout, layout.sample[0]?.line ?? 1);
  if (fractionsIn(negatives) > 1 || negatives.length * 2 > values.length) {
    throw new UserError(`${start}: values such as ${negatives[0]} are log frequencies. ${CONVERT}`);
  }
  if (layout.options.frequencyColumn !== undefined || fractionsIn(values) * 2 <= values.length) return;
  const [least, most] = [Math.min, Math.max].map((pick) => values.reduce((a, b) => pick(a, b)));
  const mean = values.reduce((a, b) => a + b) / values.length;
  // Real frequencies are far more skewed: their mean is tiny beside the largest.
  if (most <= 1 || most > LARGEST_LOGARITHM || mean <= most / 10) return;
  const isInZipfRange = least >= 1 && most <= LARGEST_ZIPF;
  const enough = isInZipfRange ? 2 : countNameScore(layout.names[column] ?? "") > 0 ? 50 : 20;
  if (values.length < enough) return;
  throw new UserError(
    `${start}: the values run only from ${least} to ${most}, like Zipf values or log frequencies. ` +
      `${CONVERT} If they are plain frequencies, pass ${optionText("frequencyColumn")} ${column + 1}.`,
  );
}

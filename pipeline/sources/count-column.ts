import { UserError } from "../errors.ts";
import type { Layout } from "./layout.ts";
import { countNameScore, type Measure, measureNamed } from "./names.ts";
import { isMissing, isNumber, looseNumber } from "./numbers.ts";
import { quote, type Source, share, textAt } from "./table.ts";
import { bestBy, columnsOf, describeColumns, flaggedColumn, tablePlace } from "./word-column.ts";

export const CONVERT_LOGARITHMS =
  "Convert them to counts (10^x for Zipf and log10 values, e^x for natural logarithms), " +
  "or choose a column of counts with --frequency-column.";

export function findCountColumn(source: Source, layout: Layout, wordColumn: number): number {
  const others = columnsOf(layout).filter((column) => column !== wordColumn);
  const start = tablePlace(source, layout);
  const flag = source.options.frequencyColumn;
  const isObjectOfCounts = layout.table.wordColumn !== undefined && layout.names.length === 0;
  if (flag !== undefined && others.length > 0) {
    return isObjectOfCounts ? others[0] : checkedFlag(start, layout, others, flag);
  }

  const nameOf = (column: number) => layout.names[column] ?? "";
  const numeric = others.filter((column) => {
    const cells = layout.sample.map((row) => row.cells[column] ?? "").filter((cell) => !isMissing(cell));
    return share(cells, isNumber) >= 0.5;
  });
  const measureOf = (column: number) =>
    measureNamed(nameOf(column)) ?? measureShown(source, layout, column, wordColumn, numeric.length > 1);
  // The vaguer the name, the more the values must bear it out.
  const score = (column: number) => {
    const sureness = measureNamed(nameOf(column)) ? 0 : countNameScore(nameOf(column));
    if (sureness === 0 || sureness > 2) return sureness;
    return numeric.includes(column) && (sureness > 1 || !measureOf(column)) ? sureness : 0;
  };
  const named = bestBy(others, score).filter(score);
  const unexplained = numeric.filter((column) => !measureOf(column));
  const candidates = named.length > 0 ? named : unexplained;

  if (candidates.length > 1) {
    throw new UserError(
      `${start}: the counts could be in any of the columns ${describeColumns(layout, candidates)}. ` +
        "Choose one with --frequency-column.",
    );
  }
  if (candidates.length === 1) {
    const [column] = candidates;
    const isGuess = named.length === 0 ? nameOf(column) !== "" : others.filter(score).length > 1;
    const chosen = describeColumns(layout, candidates);
    if (layout.sample.length >= 20 && measureOf(column)) {
      source.notes.push(
        `${start}: took the counts from ${chosen}, though they look like ${measureOf(column)}.`,
      );
    } else if (isGuess) {
      source.notes.push(
        `${source.path}: took the counts from ${chosen}. --frequency-column chooses another.`,
      );
    }
    return column;
  }
  if (numeric.length === 0) {
    throw new UserError(
      `${start}: found no column of counts. Give a word and its count on each line, ` +
        "or name the column with --frequency-column.",
    );
  }
  const column = numeric.find((found) => measureOf(found) === "logarithms") ?? numeric[0];
  throw notCounts(start, layout, column, measureOf(column));
}

function checkedFlag(start: string, layout: Layout, others: number[], flag: string): number {
  const column = flaggedColumn(layout, flag);
  if (!others.includes(column)) {
    throw new UserError(
      `${start}: --frequency-column ${quote(flag)} ${column < 0 ? "matches no column" : "holds the words"}. ` +
        `Choose from ${describeColumns(layout, others)}.`,
    );
  }
  const measure = measureNamed(layout.names[column] ?? "");
  if (measure && measure !== "dates or pages") throw notCounts(start, layout, column, measure);
  return column;
}

function notCounts(start: string, layout: Layout, column: number, measure: Measure | undefined): UserError {
  const isByName = measureNamed(layout.names[column] ?? "") !== undefined;
  const remedy = isByName
    ? "Choose a column of counts with --frequency-column, or rename this one if it has them."
    : `If they are counts, pass --frequency-column ${column + 1}.`;
  return new UserError(
    `${start}: column ${describeColumns(layout, [column])} ${isByName ? "holds" : "looks like"} ` +
      `${measure === "logarithms" ? "log frequencies" : measure}, not counts. ` +
      (measure === "logarithms" ? CONVERT_LOGARITHMS : remedy),
  );
}

/** What a column holds, if its values show that it is not counts. */
function measureShown(
  { spelling }: Source,
  layout: Layout,
  column: number,
  wordColumn: number,
  hasRivals: boolean,
): Measure | undefined {
  const rows = layout.sample.filter((row) => isNumber(row.cells[column] ?? ""));
  const values = rows.map((row) => looseNumber(row.cells[column]));
  if (values.length < 2 && !hasRivals) return undefined;
  const isLength = share(rows, (row) => {
    return looseNumber(row.cells[column]) === spelling.tiles(textAt(row, wordColumn)).length;
  });
  if (isLength > 0.9) return "lengths";
  if (!values.every(Number.isInteger)) return undefined;

  const steps = values.slice(1).map((value, i) => value - values[i]);
  const last = values[values.length - 1];
  const countsUp = values[0] <= 1 && share(steps, (step) => step === 1) >= 0.9;
  if (countsUp && (values.length > 2 || hasRivals)) return "ranks";
  if (values.length < 5) return undefined;
  const hasTies = steps.every((step) => step >= 0) && last > values.length / 2 && last <= values.length;
  const isDistinct = new Set(values).size === values.length;
  const isShuffled =
    isDistinct && Math.max(...values) <= layout.table.lastLine && steps.some((step) => step > 0);
  // The ranks of a list that was cut from a longer one have gaps.
  const hasGaps =
    steps.every((step) => step > 0) && (hasRivals || column < wordColumn || values.length >= 100);
  return hasTies || isShuffled || hasGaps ? "ranks" : undefined;
}

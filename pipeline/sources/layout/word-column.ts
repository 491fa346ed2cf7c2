import { optionText, UserError } from "../../support/errors.ts";
import { pathsWith, quoteAll } from "../formats/lists.ts";
import { place, quote, share, textAt } from "../formats/table.ts";
import { isMissing, isNumber, isText, textsIn } from "../words/numbers.ts";
import { flaggedColumn, type TableLayout } from "./layout.ts";
import { countNameScore, findName, isListHeading, measureNamed, wordNameScore } from "./names.ts";

/** Columns for a message: by name, or by number and first value. */
export function describeColumns({ names, sample }: TableLayout, columns: number[]): string {
  const example = (i: number) => `${i + 1} (${quote(textsIn(sample, i)[0] ?? "")})`;
  return quoteAll(columns, (i) => (names[i] ? quote(names[i]) : example(i)));
}

/** The start of a message about a table's columns. */
export const tablePlace = (layout: TableLayout): string =>
  place(layout, (layout.header ?? layout.sample[0])?.line ?? 1);

export function findWordColumn(layout: TableLayout): number {
  const { sample, spelling, options } = layout;
  const having = (least: number, test: (text: string) => boolean) =>
    layout.columns.filter((column) => share(sample, (row) => test(textAt(row, column))) > least);
  const used = having(0, (text) => text !== "");
  if (layout.wordColumn !== undefined || used.length < 2) return layout.wordColumn ?? used[0] ?? 0;

  const worded = having(0.299, (text) => spelling.isWord(text) && !isMissing(text));
  // Failing that, the entries that are most like words give the most useful complaint.
  const candidates = worded.length > 0 ? worded : having(0.299, (text) => isText(text) && !isMissing(text));
  if (options.wordColumn === undefined) return detect(layout, candidates.length > 0 ? candidates : used);

  const column = flaggedColumn(layout, options.wordColumn);
  const isNumeric = candidates.length > 0 && having(0.5, isNumber).includes(column);
  if (candidates.includes(column) || (column >= 0 && !isNumeric)) return column;
  // The flag applies to every file of a run, so it may be meant for another.
  const start = `${tablePlace(layout)}: ${optionText("wordColumn")} ${quote(options.wordColumn)} is no column of words here`;
  if (candidates.length !== 1) {
    throw new UserError(`${start}. The columns are ${describeColumns(layout, used)}. Name one as FILE#NAME.`);
  }
  layout.notes.push(`${start}, so read the only one, ${describeColumns(layout, candidates)}.`);
  return candidates[0];
}

function detect(layout: TableLayout, candidates: number[]): number {
  const { names, sample, columns, spelling } = layout;
  const nameOf = (column: number) => names[column] ?? "";
  // A column named just "word" is the one even if --alphabet does not fit it.
  const named = bestBy(columns, (i) =>
    candidates.includes(i) || isListHeading(nameOf(i)) ? wordNameScore(nameOf(i)) : 0,
  );
  const unclaimed = candidates.filter((i) => !countNameScore(nameOf(i)) && !measureNamed(nameOf(i)));
  const rivals = [named, unclaimed].find(({ length }) => length > 0) ?? candidates;

  // Parts of speech and the like repeat themselves, and digit words share a length as counts do not.
  const wordsIn = (column: number) => textsIn(sample, column).filter((text) => spelling.isWord(text));
  const variety = (column: number) => {
    const words = wordsIn(column);
    const isUneven = words.every(isNumber) && new Set(words.map((word) => word.length)).size > 1;
    const isRowNumber = words.every((word, i) => Number(word) === Number(words[0]) + i);
    return isUneven || isRowNumber ? 0 : new Set(words).size;
  };
  const most = Math.max(...rivals.map(variety));
  // Under equally good names, the longer list is no likelier to be the one.
  const tied = named.filter((column) => candidates.includes(column));
  const varied = tied.length > 1 ? tied : rivals.filter((i) => variety(i) > most * 0.7 || most === 0);
  if (varied.length === 1 || rivals.flatMap(wordsIn).length === 0) return varied[0];
  const choices = varied.map((i) => (findName(names, names[i]) === i ? names[i] : `${i + 1}`));
  throw new UserError(
    `${tablePlace(layout)}: the words could be in any of the columns ${describeColumns(layout, varied)}. ` +
      `Write ${pathsWith(layout, choices)}, or pass ${optionText("wordColumn")}. For every cell, write ${layout.path}#all.`,
  );
}

/** The columns that share the highest score, if it is above 0. */
export function bestBy(columns: number[], score: (column: number) => number): number[] {
  const best = Math.max(...columns.map(score));
  return columns.filter((column) => best > 0 && score(column) === best);
}

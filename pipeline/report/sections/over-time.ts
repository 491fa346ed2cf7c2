// Whether the game has become harder, going by the difficulty of its past answers.

import { dayText } from "../../support/dates.ts";
import { mean } from "../../support/numbers.ts";
import { fixed, grouped, printedGap } from "../../support/text.ts";
import type { Part } from "../blocks.ts";
import { bold, heading, paragraph, stacked } from "../blocks.ts";
import type { Period } from "../charts/over-time.ts";
import { overTimeChart } from "../charts/over-time.ts";
import type { ReportData } from "../data.ts";
import { figure } from "../figure.ts";
import { groupDifference, leastBy } from "../statistics.ts";

const YEAR = 365;
/** With fewer puzzles at each end, chance would drown any change. */
const LEAST_PUZZLES = 30;
/** A longer history is drawn by the quarter, and a shorter one by the month. */
const MOST_MONTHS = 24;

type Puzzles = ReportData["pastPuzzles"];
const scoresOf = (puzzles: Puzzles): number[] => puzzles.map(({ expected_score }) => expected_score);

function periodsOf(puzzles: Puzzles, months: number): Period[] {
  const periods = new Map<string, Puzzles>();
  for (const puzzle of puzzles) {
    const month = Math.floor((Number(puzzle.date.slice(5, 7)) - 1) / months) * months + 1;
    const start = `${puzzle.date.slice(0, 5)}${String(month).padStart(2, "0")}-01`;
    periods.set(start, [...(periods.get(start) ?? []), puzzle]);
  }
  const all = Array.from(periods, ([start, own]) => ({
    start,
    puzzles: own.length,
    mean: mean(scoresOf(own)),
  }));
  // The few answers of a period that has only just begun would look like a swing.
  return all.filter(({ puzzles }) => 2 * puzzles >= Math.max(...all.map((period) => period.puzzles)));
}

export function overTime(data: ReportData): Part {
  const { pastPuzzles: puzzles, shown, lexicon } = data;
  const span = Math.min(Math.floor(puzzles.length / 2), YEAR);
  if (span < LEAST_PUZZLES) return undefined;
  const [early, late] = [scoresOf(puzzles.slice(0, span)), scoresOf(puzzles.slice(-span))];
  const change = groupDifference(late, early);
  const trend = change.low > 0 ? "harder" : change.high < 0 ? "easier" : undefined;
  const hardest = leastBy(
    puzzles.filter(({ answer }, i) => i === 0 || !lexicon.slurs.includes(answer)),
    ({ expected_score }) => -expected_score,
  );
  const [months, unit] = periodsOf(puzzles, 1).length > MOST_MONTHS ? [3, "quarter of a year"] : [1, "month"];
  return stacked([
    heading("Has the game become harder?"),
    paragraph`${bold(trend === "harder" ? "Yes." : trend ? "No, it has become easier." : "Not clearly.")} By our estimate, people would
      take ${fixed(mean(early), 2)} guesses on the first ${grouped(span)} answers, and ${fixed(mean(late), 2)} on the latest ${grouped(span)}.
      ${trend ? "That gap is too large to be chance." : "A gap of that size may be chance."} It is a measure of the words alone, and leaves out
      that players learn. The hardest answer so far was ${shown(hardest.answer)}, on ${dayText(hardest.date)}, at ${fixed(hardest.expected_score, 1)}.`,
    figure(
      {
        name: "over-time",
        title: trend
          ? `The latest ${grouped(span)} answers are ${trend} than the first, by ${fixed(Math.abs(printedGap(mean(late), mean(early), 2)), 2)} guesses a game`
          : "The answers are about as hard as they were at first",
        subtitle: `Each dot is the average for the answers of one ${unit}: the guesses that people would take, by our estimate.`,
        chart: overTimeChart(periodsOf(puzzles, months)),
      },
      data,
    ),
  ]);
}

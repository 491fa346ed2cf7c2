// The difficulty of the past answers, period by period.

import * as Plot from "@observablehq/plot";
import { dayText } from "../../support/dates.ts";
import { counted, fixed } from "../../support/text.ts";
import type { Chart } from "../figure.ts";
import { BLUE } from "../svg.ts";
import { guessesAxis } from "./parts.ts";

export interface Period {
  /** Its first day. */
  start: string;
  puzzles: number;
  mean: number;
}

export function overTimeChart(periods: Period[]): Chart {
  const place = { x: ({ start }: Period) => new Date(start), y: "mean" };
  const title = ({ start, puzzles, mean }: Period): string =>
    `From ${dayText(start)}: ${fixed(mean, 2)} guesses, over ${counted(puzzles, "answer")}`;
  const draw: Chart["draw"] = (width) => ({
    height: 250,
    x: { type: "utc", label: null, inset: 10, ticks: width / 90 },
    y: guessesAxis(periods),
    marks: [
      Plot.line(periods, { ...place, stroke: BLUE }),
      Plot.dot(periods, { ...place, fill: BLUE, r: 3.5, title }),
    ],
  });
  const values = periods.map(({ start, mean, puzzles }) => ({
    From: start,
    "Guesses a game": mean,
    Answers: puzzles,
  }));
  return { draw, values };
}

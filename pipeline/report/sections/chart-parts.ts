// What several charts share.
import * as Plot from "@observablehq/plot";
import { printable } from "../../text.ts";
import { BLUE, PAPER } from "../svg.ts";
import type { Chart } from "./section.ts";

export const HALO = { fill: "currentColor", stroke: PAPER, strokeWidth: 3 };

/** Equal values span no range, and Plot would label their one tick with six decimals. */
export function roomFor(values: number[]): Plot.ScaleOptions {
  return values.every((value) => value === values[0]) ? { domain: [values[0] - 0.1, values[0] + 0.1] } : {};
}

export function guessesAxis(rows: { mean: number }[]): Plot.ScaleOptions {
  return {
    label: "Guesses a game",
    grid: true,
    nice: true,
    inset: 12,
    ...roomFor(rows.map(({ mean }) => mean)),
  };
}

/** Horizontal bars, each with its name on the left and a text at its end. */
export function barChart(bars: { name: string; value: number; text: string }[], label: string): Chart {
  const place = { x: "value", y: (_: unknown, i: number) => i };
  return () => ({
    height: 21 * bars.length + 46,
    marginTop: 6,
    marginLeft: 14 + 8 * Math.max(...bars.map(({ name }) => name.length)),
    marginRight: 10 + 6.5 * Math.max(...bars.map(({ text }) => text.length)),
    x: { label, ticks: 4 },
    y: { label: null, type: "band", tickSize: 0, tickFormat: (i: number) => printable(bars[i].name) },
    marks: [
      Plot.barX(bars, { ...place, fill: BLUE }),
      Plot.text(bars, { ...place, text: "text", textAnchor: "start", dx: 5 }),
    ],
  });
}

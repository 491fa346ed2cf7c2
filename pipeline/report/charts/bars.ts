import * as Plot from "@observablehq/plot";
import { printable } from "../../support/text.ts";
import type { Chart } from "../figure.ts";
import { BLUE, ORANGE } from "../svg.ts";
import { textWidth } from "./parts.ts";

export interface Bar {
  name: string;
  value: number;
  /** What stands at its end. */
  text: string;
  tip: string;
  /** A bar that the others are to be compared with. */
  isAverage?: boolean;
}

/** Horizontal bars, each with its name on the left. */
export function barChart(bars: Bar[]): Chart {
  const place = { x: "value", y: (_: unknown, i: number) => i };
  return () => ({
    height: 20 * bars.length + 4,
    marginTop: 2,
    marginBottom: 2,
    marginLeft: 16 + Math.max(...bars.map(({ name }) => textWidth(name))),
    marginRight: 6 + 0.85 * Math.max(...bars.map(({ text }) => textWidth(text))),
    x: { axis: null },
    y: {
      label: null,
      type: "band",
      padding: 0.2,
      tickSize: 0,
      tickFormat: (i: number) => printable(bars[i].name),
    },
    marks: [
      Plot.barX(bars, {
        ...place,
        fill: ({ isAverage }) => (isAverage ? ORANGE : BLUE),
        title: ({ tip }) => printable(tip),
      }),
      Plot.text(bars, { ...place, text: ({ text }) => printable(text), textAnchor: "start", dx: 5 }),
    ],
  });
}

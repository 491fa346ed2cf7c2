import * as Plot from "@observablehq/plot";
import { fixed, printable } from "../../support/text.ts";
import type { Chart } from "../figure.ts";
import { BLUE, ORANGE } from "../svg.ts";
import { textWidth } from "./parts.ts";

export interface Bar {
  name: string;
  value: number;
  /** What stands at its end, after its value. */
  remark?: string;
  tip: string;
  /** A bar that the others are to be compared with. */
  isAverage?: boolean;
}

/** Horizontal bars, each with its name on the left. */
export function barChart(bars: Bar[], labels: { name: string; value: string; remark: string }): Chart {
  const textOf = ({ value, remark }: Bar): string =>
    `${fixed(value, 1)}${remark ? `, ${labels.remark.toLowerCase()} ${remark}` : ""}`;
  const place = { x: "value", y: (_: unknown, i: number) => i };
  const draw: Chart["draw"] = () => ({
    height: 20 * bars.length + 4,
    marginTop: 2,
    marginBottom: 2,
    marginLeft: 16 + Math.max(...bars.map(({ name }) => textWidth(name))),
    marginRight: 6 + 0.85 * Math.max(...bars.map((bar) => textWidth(textOf(bar)))),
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
      Plot.text(bars, { ...place, text: (bar) => printable(textOf(bar)), textAnchor: "start", dx: 5 }),
    ],
  });
  const values = bars.map(({ name, value, remark = null }) => ({
    [labels.name]: name,
    [labels.value]: value,
    [labels.remark]: remark,
  }));
  return { draw, values };
}

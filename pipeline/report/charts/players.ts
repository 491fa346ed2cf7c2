// A few first words, each in the hands of a perfect player and of an ordinary one.
import * as Plot from "@observablehq/plot";
import { fixed, printable } from "../../support/text.ts";
import type { ReportData, StudiedOpener } from "../data.ts";
import type { Chart } from "../figure.ts";
import { BLUE, ORANGE } from "../svg.ts";
import { roomFor, textWidth } from "./parts.ts";

const PLAYERS = [
  { name: "Perfect play", x: "mean", fill: BLUE, symbol: "circle", textAnchor: "end", dx: -9 },
  { name: "Ordinary player", x: "casual_mean", fill: ORANGE, symbol: "square", textAnchor: "start", dx: 9 },
] as const;

export function playersChart({ shown }: ReportData, rows: StudiedOpener[]): Chart {
  const nameOf = ({ word }: StudiedOpener): string => printable(shown(word));
  const draw: Chart["draw"] = () => ({
    height: 24 * rows.length + 26,
    marginTop: 22,
    marginBottom: 4,
    marginLeft: 16 + Math.max(...rows.map((row) => textWidth(nameOf(row)))),
    marginRight: 0,
    x: { axis: null, inset: 42, ...roomFor(rows.flatMap((row) => [row.mean, row.casual_mean])) },
    y: { label: null, type: "point", domain: rows.map(nameOf), tickSize: 0 },
    marks: [
      Plot.ruleY(rows, { y: nameOf, x1: "mean", x2: "casual_mean", strokeOpacity: 0.25, strokeWidth: 2 }),
      PLAYERS.map(({ name, x, fill, symbol, textAnchor, dx }, i) => [
        Plot.text([`${"●■"[i]} ${name}`], {
          frameAnchor: i === 0 ? "top-left" : "top-right",
          dy: -19,
          fill,
          fontWeight: 700,
        }),
        Plot.dot(rows, {
          x,
          y: nameOf,
          r: 5,
          fill,
          symbol,
          title: (row) => `${name} after ${nameOf(row)}: ${fixed(row[x])} guesses a game`,
        }),
        Plot.text(rows, { x, y: nameOf, text: (row) => fixed(row[x], 2), textAnchor, dx }),
      ]),
    ],
  });
  const values = rows.map((row) => ({
    "First word": shown(row.word),
    ...Object.fromEntries(PLAYERS.map(({ name, x }) => [name, row[x]])),
  }));
  return { draw, values };
}

// Every scored word as a dot, piled up over the guesses that it takes.

import * as Plot from "@observablehq/plot";
import { fixed, printable } from "../../support/text.ts";
import type { Opener, ReportData } from "../data.ts";
import type { Chart } from "../figure.ts";
import { leastBy } from "../statistics.ts";
import { BLUE, ORANGE } from "../svg.ts";
import { onLines, textWidth, thinned } from "./parts.ts";

/** The margin above has room for the reader's own word. */
const MARGIN = { top: 26, bottom: 40, side: 12 };
const LINE = 16;
const TALLEST_PILE = 170;
/** The axis runs between whole twentieths of a guess. */
const STEPS = 20;

export function firstWordsChart({ openers, shown }: ReportData, named: Opener[]): Chart {
  const least = Math.floor(leastBy(openers, ({ mean }) => mean).mean * STEPS - 0.1) / STEPS;
  const labelOf = ({ word, mean }: Opener): string => `${printable(shown(word))} ${fixed(mean)}`;
  const last = leastBy(openers.toReversed(), ({ mean }) => -mean);
  // The named words lie at the foot of their piles, next to their labels.
  const rows = [...new Set([...named, ...thinned(openers)])];
  return (width) => {
    // The axis runs on past the last dot, to make room for its label.
    const room = width - 2 * MARGIN.side;
    const reach = (last.mean - least) / Math.max(1 - textWidth(labelOf(last)) / room, 0.4);
    const most = Math.ceil((least + reach) * STEPS) / STEPS;
    const pixelsPerGuess = room / (most - least);
    const size = (width > 500 ? 7.5 : 5.5) * (rows.length < 40 ? 1.6 : 1);
    const piles = new Map<number, number>();
    const dots = rows.map((opener) => {
      const pile = Math.round(((opener.mean - least) * pixelsPerGuess) / size);
      piles.set(pile, (piles.get(pile) ?? 0) + 1);
      return { opener, x: least + (pile * size) / pixelsPerGuess, level: piles.get(pile) ?? 0 };
    });
    const tallest = Math.max(...piles.values());
    const rise = Math.min(size, TALLEST_PILE / tallest);
    const labels = onLines(
      dots
        .slice(0, named.length)
        .map(({ opener, x }) => ({ x, text: labelOf(opener), left: x * pixelsPerGuess })),
    );
    const depthOf = ({ line }: { line: number }): number => -LINE * (line + 0.8);
    const [bottom, top] = [Math.min(...labels.map(depthOf)) - LINE * 0.7, tallest * rise + size];
    return {
      height: top - bottom + MARGIN.top + MARGIN.bottom,
      marginTop: MARGIN.top,
      marginBottom: MARGIN.bottom,
      marginLeft: MARGIN.side,
      marginRight: MARGIN.side,
      x: {
        domain: [least, most],
        ticks: width / 90,
        label: "Guesses a game (fewer is better)",
        labelArrow: false,
        labelAnchor: "center",
        line: true,
      },
      y: { domain: [bottom, top], axis: null },
      marks: [
        Plot.ruleX(labels, { x: "x", y1: 0, y2: (label) => depthOf(label) - 5, stroke: ORANGE }),
        Plot.dot(dots, {
          x: "x",
          y: ({ level }) => (level - 0.5) * rise,
          r: size / 2 - 0.3,
          fill: ({ opener }) => (named.includes(opener) ? ORANGE : BLUE),
          title: ({ opener }) => `${printable(shown(opener.word))}: ${fixed(opener.mean)} guesses a game`,
        }),
        Plot.text(labels, { x: "x", y: depthOf, text: "text", textAnchor: "start", dx: 4 }),
      ],
    };
  };
}

// How many first words take how many guesses, with a few of them named.

import * as Plot from "@observablehq/plot";
import { counted, fixed, listed, printable } from "../../support/text.ts";
import type { Opener, ReportData } from "../data.ts";
import type { Chart } from "../figure.ts";
import { PIXELS } from "../figure.ts";
import { leastBy } from "../statistics.ts";
import { BLUE, ORANGE } from "../svg.ts";
import { onLines, textWidth } from "./parts.ts";

/** The margin above has room for the reader's own word. */
const MARGIN = { top: 26, bottom: 40, side: 12 };
const LINE = 16;
const TALLEST_BAR = 170;
/** The axis runs between whole twentieths of a guess. */
const STEPS = 20;
/** The bars are as narrow as they can be, in guesses, while each has this many pixels. */
const BARS_PER_GUESS = [200, 100, 50, 20, 10, 5, 2, 1];
const LEAST_BAR_PIXELS = 2.5;
const WORDS_IN_TIP = 3;

interface Bar {
  from: number;
  to: number;
  words: Opener[];
}

function barsOf(openers: Opener[], perGuess: number): Bar[] {
  const bars = new Map<number, Bar>();
  for (const opener of openers) {
    // A mean that lies on an edge must not be rounded into the bar before it.
    const step = Math.floor(opener.mean * perGuess + 1e-9);
    const bar = bars.get(step) ?? { from: step / perGuess, to: (step + 1) / perGuess, words: [] };
    bars.set(step, bar);
    bar.words.push(opener);
  }
  return [...bars.values()];
}

export function firstWordsChart({ openers, shown }: ReportData, named: Opener[]): Chart {
  const nameOf = ({ word }: Opener): string => printable(shown(word));
  const labelOf = (opener: Opener): string => `${nameOf(opener)} ${fixed(opener.mean)}`;
  const tipOf = ({ from, to, words }: Bar): string => {
    const polite = words.filter(({ is_slur }) => !is_slur);
    const examples = polite
      .toSorted((a, b) => Number(b.is_familiar) - Number(a.is_familiar))
      .slice(0, WORDS_IN_TIP);
    const such = examples.length < words.length ? ", such as " : ": ";
    return `${fixed(from)} to ${fixed(to)} guesses, ${counted(words.length, "word")}${examples.length > 0 ? such + listed(examples.map(nameOf)) : ""}`;
  };
  const [first, last] = [leastBy(openers, ({ mean }) => mean), leastBy(openers, ({ mean }) => -mean)];
  // The axis runs on past the last word, to make room for its label.
  const reachIn = (room: number): number =>
    Math.max(last.mean - first.mean, 1 / STEPS) / Math.max(1 - textWidth(labelOf(last)) / room, 0.4);
  // Every width has the bars of the narrowest, so that one file of values serves them all.
  const leastRoom = PIXELS.narrow - 2 * MARGIN.side;
  const perGuess =
    BARS_PER_GUESS.find((count) => leastRoom / (reachIn(leastRoom) * count) >= LEAST_BAR_PIXELS) ?? 1;
  const bars = barsOf(openers, perGuess).sort((a, b) => a.from - b.from);

  const draw: Chart["draw"] = (width) => {
    const room = width - 2 * MARGIN.side;
    const reach = reachIn(room);
    const least = Math.floor(leastBy(bars, ({ from }) => from).from * STEPS - 0.1) / STEPS;
    const most = Math.ceil(Math.max(first.mean + reach, ...bars.map(({ to }) => to)) * STEPS) / STEPS;
    const tallest = Math.max(...bars.map(({ words }) => words.length));
    const top = Math.min(TALLEST_BAR, tallest * LINE);
    const labels = onLines(
      named.map((opener) => ({
        x: opener.mean,
        text: labelOf(opener),
        left: (opener.mean * room) / (most - least),
      })),
    );
    const depthOf = ({ line }: { line: number }): number => -LINE * (line + 0.8);
    const bottom = Math.min(...labels.map(depthOf)) - LINE * 0.7;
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
        Plot.rect(bars, {
          x1: "from",
          x2: "to",
          y1: 0,
          // A single word must still show beside hundreds.
          y2: ({ words }) => Math.max((words.length / tallest) * top, 1),
          insetRight: 0.7,
          fill: BLUE,
          title: tipOf,
        }),
        Plot.ruleX(labels, { x: "x", y1: 0, y2: (label) => depthOf(label) - 5, stroke: ORANGE }),
        Plot.text(labels, { x: "x", y: depthOf, text: "text", textAnchor: "start", dx: 4 }),
      ],
    };
  };
  const values = [
    ...bars.map(({ from, to, words }) => ({
      "Named word": null,
      "Guesses a game": from,
      "Up to": to,
      "First words": words.length,
    })),
    ...named.map(({ word, mean }) => ({
      "Named word": shown(word),
      "Guesses a game": mean,
      "Up to": null,
      "First words": null,
    })),
  ];
  return { draw, values };
}

// A bar for each way of playing, split by the guesses that its games take.
import * as Plot from "@observablehq/plot";
import { sum } from "../../support/numbers.ts";
import { chanceText, fixed, guessesInWords, percent } from "../../support/text.ts";
import type { Chart } from "../figure.ts";
import { BLUE, ORANGE, PAPER } from "../svg.ts";
import { inkOn } from "./parts.ts";

export interface WayOfPlaying {
  title: string;
  mean: number;
  games: { guesses: number; share: number }[];
}

const ROW = { height: 39, bar: 18 };
const KEY_HEIGHT = 24;
const LEAST_OPACITY = 0.12;

export const lostShare = ({ games }: WayOfPlaying, limit: number): number =>
  sum(games.filter(({ guesses }) => guesses > limit).map(({ share }) => share));

const lossText = (share: number): string => (share < 0.001 ? "<0.1%" : percent(share));

export function strategiesChart(ways: WayOfPlaying[], limit: number): Chart {
  const longest = Math.min(
    Math.max(...ways.flatMap(({ games }) => games.map(({ guesses }) => guesses))),
    limit,
  );
  const parts = ways.flatMap((way, row) => {
    const won = way.games.filter(({ guesses }) => guesses <= limit);
    const shares = [...won, { guesses: 0, share: lostShare(way, limit) }].filter(({ share }) => share > 0);
    return shares.map(({ guesses, share }, i) => {
      const start = sum(shares.slice(0, i).map((part) => part.share));
      const outcome = guesses ? `won in ${guessesInWords(guesses)}` : "lost";
      const opacity = guesses ? LEAST_OPACITY + (1 - LEAST_OPACITY) * (guesses / longest) ** 2 : 1;
      return {
        row,
        guesses,
        share,
        start,
        opacity,
        tip: `${way.title}: ${chanceText(share)} of games are ${outcome}`,
      };
    });
  });
  const key = [...new Map(parts.map((part) => [part.guesses, part])).values()].sort(
    (a, b) => (a.guesses || limit + 1) - (b.guesses || limit + 1),
  );
  const paint = {
    fill: ({ guesses }: { guesses: number }) => (guesses ? BLUE : ORANGE),
    fillOpacity: "opacity",
  };
  const top = (row: number): number => row * ROW.height;
  const barTop = ({ row }: { row: number }): number => top(row + 1) - ROW.bar - 3;
  const resultOf = (way: WayOfPlaying): string =>
    lostShare(way, limit) > 0
      ? `${lossText(lostShare(way, limit))} lost · ${fixed(way.mean)}`
      : fixed(way.mean);
  const draw: Chart["draw"] = (width) => {
    const labelOf = ({ share }: (typeof parts)[number]): string =>
      share * width > 26 ? percent(share, 0) : "";
    const keyAt = (_: unknown, i: number): number =>
      (64 + i * Math.min((width - 64) / key.length, 40)) / width;
    const keyLine = -KEY_HEIGHT / 2;
    const heading = { y: (_: unknown, row: number) => top(row) + 10 };
    return {
      height: top(ways.length) + KEY_HEIGHT,
      margin: 0,
      marginTop: 0,
      marginBottom: 0,
      marginLeft: 0,
      x: { axis: null, domain: [0, 1] },
      y: { axis: null, domain: [top(ways.length), -KEY_HEIGHT] },
      opacity: { type: "identity" },
      marks: [
        Plot.text(["Guesses:"], { x: 0, y: keyLine, textAnchor: "start" }),
        Plot.dot(key, { x: keyAt, y: keyLine, symbol: "square", r: 6, ...paint }),
        Plot.text(key, {
          x: keyAt,
          y: keyLine,
          text: ({ guesses }) => String(guesses || "lost"),
          textAnchor: "start",
          dx: 9,
        }),
        Plot.text(ways, { ...heading, x: 0, text: "title", textAnchor: "start" }),
        Plot.text(ways, { ...heading, x: 1, text: resultOf, textAnchor: "end", fontWeight: 700 }),
        Plot.rect(parts, {
          x1: "start",
          x2: ({ start, share }) => start + share,
          y1: barTop,
          y2: (part) => barTop(part) + ROW.bar,
          ...paint,
          stroke: PAPER,
          strokeWidth: 0.6,
          title: "tip",
        }),
        Plot.text(parts.filter(labelOf), {
          x: ({ start, share }) => start + share / 2,
          y: (part) => barTop(part) + ROW.bar / 2,
          text: labelOf,
          fill: ({ opacity }) => inkOn(opacity),
          fontSize: 11,
          pointerEvents: "none",
        }),
      ],
    };
  };
  const values = parts.map(({ row, guesses, share }) => ({
    "Way of playing": ways[row].title,
    "Average guesses": ways[row].mean,
    Guesses: guesses || "lost",
    "Percentage of games": 100 * share,
  }));
  return { draw, values };
}

// Each chart, as Observable Plot options for a given width. Colour never carries a meaning alone.
import * as Plot from "@observablehq/plot";
import { GUESS_LIMIT } from "../game/lexicon.ts";
import { printable } from "../text.ts";
import { STUDY_LENGTH, STUDY_POINTS } from "./claims/monte-carlo.ts";
import { type ReportData, topWordChanges } from "./data.ts";
import { leastBy, sum } from "./statistics.ts";
import { BLUE, ORANGE, PAPER } from "./svg.ts";
import { fixed, percent } from "./wording.ts";

export type Chart = (width: number) => Plot.PlotOptions;

const MOST_LETTERS = 30;
const HALO = { fill: "currentColor", stroke: PAPER, strokeWidth: 3 };

/** Equal values span no range, and Plot would label their one tick with six decimals. */
function roomFor(values: number[]): Plot.ScaleOptions {
  return values.every((value) => value === values[0]) ? { domain: [values[0] - 0.1, values[0] + 0.1] } : {};
}

function guessesAxis(rows: { mean: number }[]): Plot.ScaleOptions {
  return {
    label: "Guesses a game",
    grid: true,
    nice: true,
    inset: 12,
    ...roomFor(rows.map(({ mean }) => mean)),
  };
}

export function openersChart(
  { opener_results: rows }: ReportData,
  measure: "strength" | "entropy",
  label: string,
): Chart {
  const named = new Set([
    leastBy(rows, (row) => row.mean),
    leastBy(rows, (row) => -row.mean),
    leastBy(rows, (row) => -row[measure]),
  ]);
  const dots = (kind: string, style: Plot.DotOptions): Plot.Markish =>
    Plot.dot(
      rows.filter((row) => row.kind === kind),
      {
        x: measure,
        y: "mean",
        r: 3.5,
        title: (row) => `${printable(row.word)}: ${fixed(row.mean)}`,
        ...style,
      },
    );
  return () => ({
    height: 300,
    x: { label, nice: true, inset: 24, ticks: 6, ...roomFor(rows.map((row) => row[measure])) },
    y: guessesAxis(rows),
    marks: [
      dots("ordinary", { stroke: ORANGE }),
      dots("leading", { fill: BLUE }),
      Plot.text([...named], { x: measure, y: "mean", text: (row) => printable(row.word), dy: 12, ...HALO }),
    ],
  });
}

export function histogramChart({ strategy_histograms: rows }: ReportData): Chart {
  const strategies = [...new Set(rows.map(({ strategy }) => strategy))];
  const over = `${GUESS_LIMIT + 1}+`;
  const bins = [...Array.from({ length: GUESS_LIMIT }, (_, i) => String(i + 1)), over];
  const bars = strategies.flatMap((strategy) => {
    const own = rows.filter((row) => row.strategy === strategy);
    const shareOf = (bin: string): number =>
      sum(own.filter(({ guesses }) => (bins[guesses - 1] ?? over) === bin).map(({ share }) => share));
    return bins.map((bin) => ({ strategy, mean: own[0].mean, bin, share: shareOf(bin) }));
  });
  const shareText = (share: number): string =>
    share < 0.0005 ? "<0.1%" : percent(share, share < 0.095 ? 1 : 0);
  const place = { x: "bin", y: "share", fy: "strategy" };
  return () => ({
    height: 62 * strategies.length + 44,
    marginLeft: 118,
    marginRight: 4,
    x: { label: "Guesses", domain: bins, type: "band" },
    y: { axis: null, insetTop: 14 },
    fy: { axis: null, domain: strategies },
    marks: [
      Plot.barY(
        bars.filter(({ bin }) => bin !== over),
        { ...place, fill: BLUE },
      ),
      Plot.barY(
        bars.filter(({ bin }) => bin === over),
        { ...place, fill: ORANGE },
      ),
      Plot.ruleY([0], { strokeOpacity: 0.3 }),
      Plot.text(
        bars.filter(({ share }) => share > 0),
        { ...place, text: ({ share }) => shareText(share), dy: -7, fontSize: 10 },
      ),
      Plot.text(
        bars.filter(({ bin }) => bin === over),
        {
          fy: "strategy",
          frameAnchor: "bottom-left",
          dx: -116,
          text: ({ strategy, mean }) => `${strategy}\nmean ${fixed(mean)}`,
          lineHeight: 1.3,
        },
      ),
    ],
  });
}

export function dictionaryChart({ dictionary_sweep: rows, facts }: ReportData): Chart {
  const place = { x: "dictionary_size", y: "mean" };
  const line = (rule: string, stroke: string, strokeDasharray: string, dy: number): Plot.Markish => {
    const own = rows.filter((row) => row.rule === rule);
    return [
      Plot.line(own, { ...place, stroke, strokeDasharray }),
      Plot.dot(own, { ...place, fill: stroke, r: 2.5 }),
      Plot.text(own.slice(-1), { ...place, text: "rule", textAnchor: "start", dx: 6, dy }),
    ];
  };
  const study = facts.length === STUDY_LENGTH ? STUDY_POINTS : [];
  return () => ({
    height: 300,
    marginRight: 52,
    x: { label: "Words in the dictionary", zero: true, ticks: 5 },
    y: guessesAxis([...rows, ...study]),
    marks: [
      line("wordle", BLUE, "none", 7),
      line("naive", ORANGE, "5 3", -7),
      Plot.dot(study, { ...place, symbol: "diamond2", r: 6, stroke: "currentColor" }),
      Plot.text(study, {
        ...place,
        text: ({ mean }) => `the study: ${mean}`,
        textAnchor: "end",
        dx: -9,
        dy: -9,
        ...HALO,
      }),
    ],
  });
}

export function greenWeightChart({ green_weight_sweep: rows }: ReportData): Chart {
  const place = { x: (row: (typeof rows)[number]) => String(row.green_weight), y: "mean" };
  const changes = topWordChanges(rows);
  return () => ({
    height: 300,
    x: { label: "Green weight", type: "point", domain: rows.map(place.x) },
    y: { ...guessesAxis(rows), insetTop: 44 },
    marks: [
      Plot.ruleX(changes, { x: place.x, strokeOpacity: 0.35, strokeDasharray: "2 3" }),
      Plot.line(rows, { ...place, stroke: BLUE }),
      Plot.dot(rows, { ...place, fill: BLUE, r: 3 }),
      // The names take turns on three lines, so that neighbours do not collide.
      changes.map((row, i) =>
        Plot.text([row], {
          x: place.x,
          frameAnchor: "top",
          dy: 13 * (i % 3),
          text: () => printable(row.top_word),
          ...HALO,
        }),
      ),
    ],
  });
}

export function lettersChart({ letters }: ReportData): Chart {
  const totals = new Map<string, number>();
  for (const { letter, answer_share } of letters)
    totals.set(letter, (totals.get(letter) ?? 0) + answer_share);
  const commonest = [...totals]
    .filter(([, share]) => share > 0)
    .sort((a, b) => b[1] - a[1])
    .slice(0, MOST_LETTERS)
    .map(([letter]) => letter);
  const cells = letters.filter(({ letter, answer_share }) => answer_share > 0 && commonest.includes(letter));
  const most = Math.max(...cells.map(({ answer_share }) => answer_share));
  const place = { x: "position", y: "letter" };
  return () => ({
    height: 19 * commonest.length + 44,
    marginTop: 40,
    marginBottom: 4,
    marginLeft: 28,
    padding: 0.05,
    x: { label: "Position", axis: "top", type: "band", tickSize: 0 },
    y: { label: null, domain: commonest, type: "band", tickSize: 0, tickFormat: printable },
    opacity: { domain: [0, most], range: [0.03, 0.55] },
    marks: [
      Plot.cell(cells, { ...place, fill: BLUE, fillOpacity: "answer_share" }),
      Plot.text(cells, { ...place, text: ({ answer_share }) => fixed(100 * answer_share, 1), fontSize: 11 }),
    ],
  });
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

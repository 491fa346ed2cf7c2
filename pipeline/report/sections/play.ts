// The sections on ways of playing.
import * as Plot from "@observablehq/plot";
import { sum } from "../../numbers.ts";
import { counted, fixed, listed, percent, printable } from "../../text.ts";
import { guessLimitIn } from "../../warehouse/build-info.ts";
import { STUDY_LENGTH, STUDY_POINTS } from "../claims/monte-carlo.ts";
import { type ReportData, topWordChanges } from "../data.ts";
import { leastBy } from "../statistics.ts";
import { BLUE, ORANGE } from "../svg.ts";
import { quoted } from "../wording.ts";
import { guessesAxis, HALO } from "./chart-parts.ts";
import type { Chart, Section, SectionMaker } from "./section.ts";

function histogramChart({ strategy_histograms: rows, facts }: ReportData): Chart {
  const limit = guessLimitIn(facts);
  const strategies = [...new Set(rows.map(({ strategy }) => strategy))];
  const over = `${limit + 1}+`;
  const bins = [...Array.from({ length: limit }, (_, i) => String(i + 1)), over];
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

function strategies(data: ReportData): Section {
  const rows = data.strategy_histograms;
  const limit = guessLimitIn(data.facts);
  const [best, worst] = [leastBy(rows, ({ mean }) => mean), leastBy(rows, ({ mean }) => -mean)];
  const names = [...new Set(rows.map(({ strategy }) => strategy))];
  const losses = names.flatMap((name) => {
    const lost = sum(
      rows.filter(({ strategy, guesses }) => strategy === name && guesses > limit).map(({ share }) => share),
    );
    return lost > 0 ? `${name} (${percent(lost, 2)})` : [];
  });
  return {
    id: "strategies",
    short: { place: 2 },
    title: "How many guesses each strategy takes",
    sentence:
      (best === worst
        ? `A game takes ${fixed(best.mean)} guesses by every strategy. `
        : `A game takes from ${fixed(best.mean)} guesses (${best.strategy}) to ${fixed(worst.mean)} (${worst.strategy}). `) +
      (losses.length > 0 ? `Games are lost by ${listed(losses)}.` : "No strategy loses a game."),
    figures: [
      {
        name: "strategies",
        caption: `The share of games by their guesses, in normal mode. ${limit + 1}+ is a lost game.`,
        chart: histogramChart(data),
      },
    ],
    data: ["strategy_histograms", "simulations"],
  };
}

function dictionaryChart({ dictionary_sweep: rows, facts }: ReportData): Chart {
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

function dictionary(data: ReportData): Section {
  const rows = data.dictionary_sweep.filter(({ rule }) => rule === "wordle");
  const section = {
    id: "dictionary",
    short: { place: 4 },
    title: "Guesses against dictionary size",
    data: ["dictionary_sweep"],
  };
  if (rows.length === 0)
    return {
      ...section,
      figures: [],
      sentence: "This takes the most frequent words, and these words have no counts.",
    };
  const at = ({ mean, dictionary_size }: (typeof rows)[number]): string =>
    `${fixed(mean, 2)} guesses on the ${counted(dictionary_size, "most frequent word")}`;
  const caption = "Random play by the game's rule, and by the naive rule of the Monte Carlo study.";
  return {
    ...section,
    sentence: `Random play takes ${listed([...new Set([rows[0], rows[rows.length - 1]])].map(at))}.`,
    figures: rows.length > 1 ? [{ name: "dictionary-size", caption, chart: dictionaryChart(data) }] : [],
  };
}

function greenWeightChart({ green_weight_sweep: rows }: ReportData): Chart {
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

function greenWeight(data: ReportData): Section {
  const rows = data.green_weight_sweep;
  const [best, worst] = [leastBy(rows, ({ mean }) => mean), leastBy(rows, ({ mean }) => -mean)];
  const changes = topWordChanges(rows);
  const play =
    best.mean === worst.mean
      ? `Strength play takes ${fixed(best.mean)} guesses at every green weight.`
      : `Strength play is best with a green worth ${best.green_weight} (${fixed(best.mean)} guesses) and worst at ${worst.green_weight} (${fixed(worst.mean)}).`;
  const tops =
    changes.length === 1
      ? `${quoted(rows[0].top_word)} throughout`
      : listed(changes.map((row) => `${quoted(row.top_word)} from ${row.green_weight}`));
  return {
    id: "greenWeight",
    short: { place: 5 },
    title: "What is a green worth?",
    sentence: `${play} The strongest word is ${tops}.`,
    figures: [
      {
        name: "green-weight",
        caption: "Strength play at each weight tried. A name marks where that word becomes the strongest.",
        chart: greenWeightChart(data),
      },
    ],
    data: ["green_weight_sweep"],
  };
}

export const PLAY_SECTIONS: SectionMaker[] = [strategies, dictionary, greenWeight];

// The sections on first words.
import * as Plot from "@observablehq/plot";
import { counted, fixed, grouped, listed, markdownText, printable } from "../../text.ts";
import { LISTED_MEASURES, type Measure } from "../../warehouse/measures.ts";
import { type ReportData, withoutUnit } from "../data.ts";
import { html, type Markup } from "../html.ts";
import { lookupBox } from "../lookup.ts";
import { markdownTable } from "../markdown-table.ts";
import { correlation, leastBy } from "../statistics.ts";
import { BLUE, ORANGE } from "../svg.ts";
import { quoted } from "../wording.ts";
import { guessesAxis, HALO, roomFor } from "./chart-parts.ts";
import type { Chart, Section, SectionMaker } from "./section.ts";

const SHORT_PLACES = 5;
const MEASURE_KEY =
  "Guess Strength is a guess's yellows plus its weighted greens, averaged over the answers; weighted strength " +
  "multiplies that by the word's prior. Entropy is the information in its colours. Words left and worst case are " +
  "the answers that still fit, on average and at most. Groups are its different colourings.";

const scoreText = ({ decimals }: Measure, score: number): string =>
  decimals === 0 ? grouped(score) : fixed(score, decimals);

const leadersBy = ({ column }: Measure, { leaders }: ReportData): ReportData["leaders"] =>
  leaders.filter(({ measure }) => measure === column);

function leaderTables(data: ReportData): Markup {
  const tables = LISTED_MEASURES.map((measure) => {
    const rows = leadersBy(measure, data).map(
      ({ word, score }) => html`<tr><td>${word}</td><td>${scoreText(measure, score)}</td></tr>`,
    );
    return html`<table><caption>${measure.title}</caption>${rows}</table>\n`;
  });
  return html`<div class="leaders">\n${tables}</div>\n<p class="soft">${MEASURE_KEY}</p>\n${lookupBox(data)}`;
}

function shortLeaderTable(data: ReportData): string {
  const rows = Array.from({ length: Math.min(SHORT_PLACES, data.words.length) }, (_, i) => [
    String(i + 1),
    ...LISTED_MEASURES.map((measure) => {
      const { word, score } = leadersBy(measure, data)[i];
      return `${markdownText(word)} ${scoreText(measure, score)}`;
    }),
  ]);
  return markdownTable(["Place", ...LISTED_MEASURES.map(({ title }) => title)], rows);
}

function leaders(data: ReportData): Section {
  const firsts = LISTED_MEASURES.map((measure) => ({
    title: measure.title,
    word: leadersBy(measure, data)[0].word,
  }));
  const words = [...new Set(firsts.map(({ word }) => word))];
  const leads = words.map((word) => {
    const measures = firsts
      .filter((first) => first.word === word)
      .map(({ title }) => withoutUnit(title).toLowerCase().replace("guess strength", "Guess Strength"));
    return `${quoted(word)} by ${listed(measures)}`;
  });
  return {
    id: "leaders",
    title: "The leaders by each measure",
    sentence:
      words.length === 1
        ? `${quoted(words[0])} leads by every measure.`
        : `The measures disagree on the leader: ${leads.join("; ")}.`,
    figures: [],
    data: ["leaders", "rankings"],
    markup: leaderTables(data),
    short: { place: 1, table: shortLeaderTable(data) },
  };
}

function openersChart(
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

function measures(data: ReportData): Section {
  const rows = data.opener_results;
  const [strength, entropy] = (["strength", "entropy"] as const).map((measure) =>
    correlation(
      rows.map((row) => row[measure]),
      rows.map(({ mean }) => mean),
    ),
  );
  const openers = counted(rows.length, "opener");
  const caption = "Filled dots are leading openers, and rings ordinary ones. Entropy play follows each.";
  return {
    id: "measures",
    short: { place: 3 },
    title: "Do the measures foretell the guesses?",
    sentence:
      strength === undefined || entropy === undefined
        ? `Across ${openers}, the measures or the guesses do not vary, so there is nothing to foretell.`
        : `Across ${openers}, the correlation with the guesses really needed is ${fixed(strength, 2)} for Guess Strength ` +
          `and ${fixed(entropy, 2)} for entropy, where −1 would be perfect.`,
    figures: [
      { name: "strength-against-guesses", caption, chart: openersChart(data, "strength", "Guess Strength") },
      {
        name: "entropy-against-guesses",
        caption: "The same openers, by entropy.",
        chart: openersChart(data, "entropy", "Entropy (bits)"),
      },
    ],
    data: ["opener_results"],
  };
}

export const OPENER_SECTIONS: SectionMaker[] = [leaders, measures];

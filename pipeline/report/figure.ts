// A chart in the article: drawn for a desk and for a phone, and as a file that stands alone.

import type * as Plot from "@observablehq/plot";
import { guessesInWords, html, Markup, markdownText } from "../support/text.ts";
import { usedSourcesIn } from "../warehouse/facts.ts";
import { csvLine } from "../warehouse/formats.ts";
import type { Content } from "./blocks.ts";
import type { ReportData } from "./data.ts";
import { drawSvg, titledSvg } from "./svg.ts";
import { gameName, listsText } from "./wording.ts";

/** A chart is drawn again for phones, since scaling it down would shrink its text. */
export const PIXELS = { wide: 680, narrow: 358 };

/** What a picture shows, row by row, under the labels that it uses. */
export type Values = Record<string, string | number | null>[];

export interface Chart {
  /** Observable Plot's options for a width in pixels. Colour never carries a meaning alone. */
  draw(width: number): Plot.PlotOptions;
  values: Values;
}

export interface Picture {
  /** Its anchor on the page, and its file's name. */
  name: string;
  /** States the finding. */
  title: string;
  /** Says how to read it. */
  subtitle: string;
}

/** A picture that is taken away has no article around it, so it explains each of these that it uses. */
const TERMS: [RegExp, string][] = [
  [
    /guesses a game|average guesses/i,
    "Guesses a game are the average over the answers, with the winning guess counted.",
  ],
  [
    /perfect/i,
    "A perfect player knows every possible answer, and always picks the guess that ends the game soonest on average.",
  ],
  [
    /ordinary/i,
    "The ordinary player is a model of someone who plays a word that fits the colours so far, and does not plan ahead.",
  ],
  [
    /our estimate/i,
    "The estimate comes from a model of an ordinary player, fitted to the scores of real Wordle players.",
  ],
  [/\btrap\b/i, "A trap is three or more answers that differ only where the _ stands."],
  [/random/i, "Random play draws any word that fits the colours so far."],
  [
    /Guess Strength|strongest/,
    "Guess Strength is a word's average score for its green and yellow letters, and the strongest word has the highest.",
  ],
  [
    /entropy/i,
    "Entropy is how much a word's colours tell about the answer. Each bit halves the answers that are left.",
  ],
  [/study's/i, "The study is a simulation of January 2022, published at sebastian.graphics."],
];

function notesOn(text: string, { lexicon }: ReportData): string[] {
  return [
    `${gameName(lexicon)} a player has ${guessesInWords(lexicon.maxGuesses)} to find a hidden word, the answer. A letter turns green in the right place, and yellow in a wrong one.`,
    ...TERMS.flatMap(([sign, meaning]) => (sign.test(text) ? meaning : [])),
  ];
}

/** Sums of doubles leave tails such as 13.919999999999998. */
const withoutNoise = (value: Values[number][string]): Values[number][string] =>
  typeof value === "number" ? Number(value.toPrecision(14)) : value;

/** A picture with its caption and its two files. `shown` is what the page has of it, and `svg` what its file has. */
export function pictured(
  { name, title, subtitle }: Picture,
  shown: Markup,
  svg: string,
  values: Values,
  data: ReportData,
): Content {
  const { facts } = data;
  // The dictionaries are named already.
  const credits = usedSourcesIn(facts).flatMap(({ role, credit }) =>
    credit && role !== "dictionary" ? credit : [],
  );
  const sources = [`The lists are ${listsText(facts)}.`, ...credits];
  const notes = notesOn([title, subtitle, ...(svg.match(/(?<=>)[^<]+/g) ?? [])].join(" "), data);
  // The dot keeps the name apart from that of any table.
  const [image, csv] = [`${name}.svg`, `${name}.values.csv`];
  return {
    html: html`<figure id="${name}"><figcaption><b>${title}</b> ${subtitle}</figcaption>
${shown}
<p class="download"><a href="${image}" download>Get the picture (SVG)</a> <a href="${csv}" download>Get its values (CSV)</a></p></figure>\n`,
    markdown: `![${markdownText(title)}](${image})`,
    files: {
      [image]: titledSvg(svg, { title, subtitle, notes, sources }),
      [csv]: [Object.keys(values[0]), ...values.map((row) => Object.values(row).map(withoutNoise))]
        .map(csvLine)
        .join(""),
    },
  };
}

export function figure({ chart, ...picture }: Picture & { chart: Chart }, data: ReportData): Content {
  const [wide, narrow] = [PIXELS.wide, PIXELS.narrow].map((width) =>
    drawSvg(chart.draw(width), width, picture.title),
  );
  const shown = html`<div class="wide">${new Markup(wide)}</div><div class="narrow">${new Markup(narrow)}</div>`;
  return pictured(picture, shown, wide, chart.values, data);
}

// The short version, with its charts as SVG files.
import { markdownText as text } from "../text.ts";
import { creditsIn, usedSourcesIn } from "../warehouse/build-info.ts";
import { MEASURES } from "./data.ts";
import type { Answer } from "./headline.ts";
import type { Report } from "./report.ts";
import { type Section, scoreText } from "./sections.ts";
import { drawSvg, standaloneSvg } from "./svg.ts";

const CHART_WIDTH = 640;
const PLACES = 5;

function table(header: string[], rows: string[][]): string {
  return [header, header.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}

function answers(heading: string, rows: Answer[]): string {
  return table(
    ["Question", heading, "Detail"],
    rows.map(({ question, answer, detail }) => [question, `**${text(answer)}**`, text(detail)]),
  );
}

function section({ title, sentence, figures }: Section, ...more: string[]): string {
  const pictures = figures.map(({ name, caption }) => `![${text(title)}](${name}.svg)\n\n${text(caption)}`);
  return [`## ${text(title)}`, text(sentence), ...pictures, ...more].join("\n\n");
}

function leaders({ data }: Report): string {
  const rows = Array.from({ length: Math.min(PLACES, data.words.length) }, (_, i) => [
    String(i + 1),
    ...data.leaders
      .filter(({ place }) => place === i + 1)
      .map(({ measure, word, score }) => `${text(word)} ${scoreText(measure, score)}`),
  ]);
  return table(["Place", ...Object.values(MEASURES)], rows);
}

/** The Markdown file and its charts, by file name. */
export function markdownFiles(report: Report): Record<string, string> {
  const { headline, sections, claims, data } = report;
  const charted = [sections.strategies, sections.measures, sections.dictionary, sections.greenWeight];
  const claimRows = claims.map(({ id, claim, measured, verdict }) => [
    id,
    text(claim),
    text(measured),
    `**${verdict}**`,
  ]);
  const sourceRows = usedSourcesIn(data.facts).map(({ role, name, sha256 }) => [
    role,
    text(name),
    `\`${sha256.slice(0, 16)}\``,
  ]);
  const markdown = [
    "# The best first word",
    answers("Word", headline.words),
    answers("Guesses a game", headline.guesses),
    ...headline.scope.map(text),
    section(sections.leaders, leaders(report)),
    ...charted.map((chartedSection) => section(chartedSection)),
    section(sections.claims, table(["Id", "Claim", "Measured", "Verdict"], claimRows)),
    "## Sources",
    table(["Role", "File", "SHA-256 begins"], sourceRows),
    ...creditsIn(data.facts).map(text),
    "`guesswork pipeline` wrote this file. Beside it, it writes `index.html` with the long version and the methods, " +
      "each chart's data as CSV and Parquet, and `manifest.json` with the options and the full hashes.",
  ];
  const charts = charted.flatMap(({ figures }) =>
    figures.map(({ name, caption, chart }) => [
      `${name}.svg`,
      standaloneSvg(drawSvg(chart(CHART_WIDTH), CHART_WIDTH, caption)),
    ]),
  );
  return { "best-first-words.md": `${markdown.join("\n\n")}\n`, ...Object.fromEntries(charts) };
}

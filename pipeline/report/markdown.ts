// The short version, with its charts as SVG files.
import { markdownText as text } from "../text.ts";
import { creditsIn, usedSourcesIn } from "../warehouse/build-info.ts";
import type { Answer } from "./headline.ts";
import { markdownTable as table } from "./markdown-table.ts";
import type { Report } from "./report.ts";
import type { Section } from "./sections/section.ts";
import { drawSvg, standaloneSvg } from "./svg.ts";

const CHART_PIXELS = 640;

function answers(heading: string, rows: Answer[]): string {
  return table(
    ["Question", heading, "Detail"],
    rows.map(({ question, answer, detail }) => [question, `**${text(answer)}**`, text(detail)]),
  );
}

function section({ title, sentence, figures, short }: Section): string {
  const pictures = figures.map(({ name, caption }) => `![${text(title)}](${name}.svg)\n\n${text(caption)}`);
  return [`## ${text(title)}`, text(sentence), ...pictures, short?.table ?? []].flat().join("\n\n");
}

/** The Markdown file and its charts, by file name. */
export function markdownFiles(report: Report): Record<string, string> {
  const { headline, data } = report;
  const sections = report.sections
    .filter(({ short }) => short)
    .sort((a, b) => (a.short?.place ?? 0) - (b.short?.place ?? 0));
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
    ...sections.map(section),
    "## Sources",
    table(["Role", "File", "SHA-256 begins"], sourceRows),
    ...creditsIn(data.facts).map(text),
    "`guesswork pipeline` wrote this file. Beside it, it writes `index.html` with the long version and the methods, " +
      "each chart's data as CSV and Parquet, and `manifest.json` with the options and the full hashes.",
  ];
  const charts = sections.flatMap(({ figures }) =>
    figures.map(({ name, caption, chart }) => [
      `${name}.svg`,
      standaloneSvg(drawSvg(chart(), CHART_PIXELS, caption)),
    ]),
  );
  return { "best-first-words.md": `${markdown.join("\n\n")}\n`, ...Object.fromEntries(charts) };
}

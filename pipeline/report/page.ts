// The long version: one HTML file that needs nothing else.
import { grouped } from "../text.ts";
import { creditsIn, optionsIn, usedSourcesIn } from "../warehouse/build-info.ts";
import type { TestedClaim } from "./claims/claim.ts";
import { MEASURES, type ReportData } from "./data.ts";
import type { Answer } from "./headline.ts";
import { html, Markup } from "./html.ts";
import { lookupBox } from "./lookup.ts";
import { PAGE_STYLE } from "./page-style.ts";
import type { Report } from "./report.ts";
import { type Figure, type Section, type Sections, scoreText } from "./sections.ts";
import { drawSvg } from "./svg.ts";

/** A chart is drawn again for phones, since scaling it down would shrink its text. */
const WIDTH = { alone: 640, paired: 450, phone: 350 };
/** Long words can have thousands of colourings. The files beside the page have them all. */
const MOST_ON_SHEET = 500;

const MEASURE_KEY =
  "Guess Strength is a guess's yellows plus its weighted greens, averaged over the answers; weighted strength " +
  "multiplies that by the word's prior. Entropy is the information in its colours. Words left and worst case are " +
  "the answers that still fit, on average and at most. Groups are its different colourings.";

function cards(answers: Answer[]): Markup {
  const card = ({ question, answer, detail }: Answer): Markup =>
    html`<div class="card"><h3>${question}</h3><strong>${answer}</strong><p>${detail}</p></div>\n`;
  return html`<div class="cards">\n${answers.map(card)}</div>`;
}

function figure({ name, caption, chart }: Figure, width: number): Markup {
  const [wide, narrow] = [width, WIDTH.phone].map(
    (pixels) => new Markup(drawSvg(chart(pixels), pixels, caption)),
  );
  return html`<figure id="${name}"><div class="wide">${wide}</div><div class="narrow">${narrow}</div>
<figcaption>${caption}</figcaption></figure>\n`;
}

function section(id: string, { title, sentence, figures, data }: Section, more: Markup = html``): Markup {
  const width = figures.length > 1 ? WIDTH.paired : WIDTH.alone;
  const links = data.map(
    (name) => html` ${name} (<a href="${name}.csv">CSV</a>, <a href="${name}.parquet">Parquet</a>)`,
  );
  return html`<section id="${id}">
<h2>${title}</h2>
<p>${sentence}</p>
<div class="figures">${figures.map((one) => figure(one, width))}</div>
${more}
<p class="soft data">Data:${links}</p>
</section>\n`;
}

function leaderTables(data: ReportData): Markup {
  const tables = Object.entries(MEASURES).map(([measure, name]) => {
    const rows = data.leaders
      .filter((leader) => leader.measure === measure)
      .map(
        (leader) => html`<tr><td>${leader.word}</td><td>${scoreText(leader.measure, leader.score)}</td></tr>`,
      );
    return html`<table><caption>${name}</caption>${rows}</table>\n`;
  });
  return html`<div class="leaders">\n${tables}</div>\n<p class="soft">${MEASURE_KEY}</p>\n${lookupBox(data)}`;
}

function sheet({ second_guesses: rows }: ReportData): Markup {
  if (rows.length === 0) return html``;
  const commonest = new Set(rows.toSorted((a, b) => b.answers - a.answers).slice(0, MOST_ON_SHEET));
  const items = rows
    .filter((row) => commonest.has(row))
    .map(({ pattern, second_guess, answers }) => {
      const tiles = [...pattern].map((colour) => html`<i class="${colour}">${colour}</i>`);
      return html`<li>${tiles} <b>${second_guess}</b> <span class="soft">${grouped(answers)}</span></li>\n`;
    });
  const cut = rows.length > MOST_ON_SHEET ? ` These are the ${MOST_ON_SHEET} commonest colourings.` : "";
  return html`<p class="soft">G is green, Y yellow and B grey. The number is the answers left. This sheet prints on a page of its own.${cut}</p>
<ul class="sheet">\n${items}</ul>`;
}

function claim({ id, claim, measured, verdict, method }: TestedClaim): Markup {
  return html`<div class="claim"><h3>${id}. ${claim} <span class="verdict ${verdict}">${verdict}</span></h3>
<p>${measured}</p><p class="soft">${method}</p></div>\n`;
}

function provenance({ facts }: ReportData): Markup {
  const sources = usedSourcesIn(facts).map(
    ({ role, name, sha256 }) => html`<tr><th>${role}</th><td>${name}<br><code>${sha256}</code></td></tr>\n`,
  );
  const options = optionsIn(facts).map(
    ([flag, value]) => html`<tr><th>--${flag}</th><td>${value}</td></tr>\n`,
  );
  return html`<section id="sources">
<h2>Sources and options</h2>
<p>Made by <code>guesswork pipeline</code>. The same files and options give the same report, byte for byte.
<a href="manifest.json">manifest.json</a> lists its files.</p>
${creditsIn(facts).map((credit) => html`<p class="soft">${credit}</p>\n`)}<table><caption>Sources, with their SHA-256</caption>\n${sources}</table><br>
<table><caption>Options</caption>\n${options}</table>
</section>`;
}

export function page({ data, headline, sections, claims }: Report): string {
  const extras: Partial<Record<keyof Sections, Markup>> = {
    leaders: leaderTables(data),
    secondGuesses: sheet(data),
    claims: html`${claims.map(claim)}`,
  };
  return html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>The best first word: ${headline.words[0].answer}</title>
<style>${new Markup(PAGE_STYLE)}</style>
</head>
<body>
<header>
<h1>The best first word</h1>
${cards(headline.words)}
<h2>How many guesses does a game take?</h2>
${cards(headline.guesses)}
${headline.scope.map((line) => html`<p class="soft">${line}</p>\n`)}
</header>
<main>
${Object.entries(sections).map(([id, content]) => section(id, content, extras[id as keyof Sections]))}
${provenance(data)}
</main>
</body>
</html>
`.text;
}

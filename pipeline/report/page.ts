// The long version: one HTML file that needs nothing else.
import { creditsIn, optionsIn, usedSourcesIn } from "../warehouse/build-info.ts";
import type { ReportData } from "./data.ts";
import type { Answer } from "./headline.ts";
import { html, Markup } from "./html.ts";
import { PAGE_STYLE } from "./page-style.ts";
import type { Report } from "./report.ts";
import type { Figure, Section } from "./sections/section.ts";
import { drawSvg } from "./svg.ts";

/** A chart is drawn again for phones, since scaling it down would shrink its text. */
const PIXELS = { alone: 640, paired: 450, phone: 350 };

function cards(answers: Answer[]): Markup {
  const card = ({ question, answer, detail }: Answer): Markup =>
    html`<div class="card"><h3>${question}</h3><strong>${answer}</strong><p>${detail}</p></div>\n`;
  return html`<div class="cards">\n${answers.map(card)}</div>`;
}

function figure({ name, caption, chart }: Figure, widePixels: number): Markup {
  const [wide, narrow] = [widePixels, PIXELS.phone].map(
    (pixels) => new Markup(drawSvg(chart(), pixels, caption)),
  );
  return html`<figure id="${name}"><div class="wide">${wide}</div><div class="narrow">${narrow}</div>
<figcaption>${caption}</figcaption></figure>\n`;
}

function section({ id, title, sentence, figures, data, markup = html`` }: Section): Markup {
  const pixels = figures.length > 1 ? PIXELS.paired : PIXELS.alone;
  const links = data.map(
    (name) => html` ${name} (<a href="${name}.csv">CSV</a>, <a href="${name}.parquet">Parquet</a>)`,
  );
  return html`<section id="${id}">
<h2>${title}</h2>
<p>${sentence}</p>
<div class="figures">${figures.map((one) => figure(one, pixels))}</div>
${markup}
<p class="soft data">Data:${links}</p>
</section>\n`;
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

export function page({ data, headline, sections }: Report): string {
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
<p>In the middle of a game, or done with one? <a href="play.html">Open the helper</a>.</p>
${cards(headline.words)}
<h2>How many guesses does a game take?</h2>
${cards(headline.guesses)}
${headline.scope.map((line) => html`<p class="soft">${line}</p>\n`)}
</header>
<main>
${sections.map(section)}
${provenance(data)}
</main>
</body>
</html>
`.text;
}

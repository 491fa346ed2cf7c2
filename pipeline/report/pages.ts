// The article and the helper. Each is one HTML file, with its style, its script, the solver and the warehouse's words.

import { readFileSync } from "node:fs";
import type { Lexicon } from "../game/lexicon.ts";
import { dayText } from "../support/dates.ts";
import { hashText } from "../support/node/hash.ts";
import { manifest, packageFile } from "../support/node/paths.ts";
import { counted, html, Markup, markdownText } from "../support/text.ts";
import { LISTED_MEASURES } from "../warehouse/measures.ts";
import { type ArticleData, levelsOf } from "../web/article/markup.ts";
import { packed } from "../web/packed.ts";
import type { Article } from "./article.ts";
import { stacked, trouble } from "./blocks.ts";
import { credits } from "./credits.ts";
import type { ReportData } from "./data.ts";
import { nameOf } from "./sections/measures.ts";
import { dictionaryName, gameName, listsText } from "./wording.ts";

/** The browser itself then refuses any request, so nothing can be sent anywhere. */
const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval' blob:; worker-src blob:; style-src 'unsafe-inline'; img-src data:; form-action 'none'";

/** A word must not be able to close the script. */
const json = (id: string, value: unknown): Markup =>
  html`<script type="application/json" id="${id}">${new Markup(JSON.stringify(value).replaceAll("<", "\\u003c"))}</script>`;

function page(
  folder: "article" | "play",
  title: string,
  body: Markup,
  lexicon: Lexicon,
  data: unknown,
): string {
  const bundled = (name: string): Markup =>
    new Markup(readFileSync(packageFile(`dist/pages/${folder}/${name}`), "utf8"));
  return html`<!doctype html>
<html lang="en" style="--length: ${lexicon.length}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="generator" content="Guesswork ${manifest().version}">
<link rel="icon" href="data:,">
<title>${title}</title>
<style>${bundled("style.css")}</style>
</head>
<body>
${body}
${json("lexicon", packed(lexicon))}
${json("data", data)}
<script type="text/plain" id="worker">${bundled("worker.js")}</script>
<script>${bundled("page.js")}</script>
</body>
</html>
`.text;
}

export function helperPage({ lexicon, facts }: ReportData): string {
  const answers = lexicon.hasOwnAnswers
    ? "It knows which of them can be the answer."
    : "It does not know your game's answers, so it takes common words to be likelier than rare ones.";
  const body = html`${trouble("The helper is starting.")}
<div id="app"></div>
<footer class="soft"><p>This page knows ${counted(lexicon.words.length, "word")}, from ${dictionaryName(facts)}. ${answers} ${facts.as_of && `It allows for the answers before ${dayText(facts.as_of)}.`} It works offline, and sends nothing anywhere.</p>
${credits(facts).html}</footer>`;
  const data = { listId: hashText(lexicon.words.join(" ")).slice(0, 12) };
  return page("play", "Guesswork: a helper for Wordle", body, lexicon, data);
}

export function articlePage(
  { title, introduction, sections, best = "" }: Article,
  { lexicon, openers, scoresAll, studied, words, answers, facts }: ReportData,
): string {
  const body = html`<header>
<p class="masthead"><b>Guesswork</b> <a href="play.html">Get help with today's game</a></p>
<h1>${title}</h1>
${introduction.html}</header>
<nav aria-label="Sections"><ul>${sections.map(({ id, label }) => html`<li><a href="#${id}">${label}</a></li>`)}</ul></nav>
<main>
${sections.map(({ id, title, blocks }) => html`<section id="${id}">\n<h2>${title}</h2>\n${stacked(blocks).html}</section>\n`)}</main>`;
  const data: ArticleData = {
    best,
    scoresAll,
    bestPaths: answers.flatMap(({ best_path }) => best_path?.split(" ").slice(1).join(" ") ?? []),
    dictionary: dictionaryName(facts),
    lists: `${gameName(lexicon)} with ${listsText(facts)}`,
    normal: levelsOf(openers),
    hard: levelsOf(studied.map(({ word, hard }) => ({ word, ...hard }))),
    measures: LISTED_MEASURES.map(nameOf),
    ranks: words.map(({ ranks }) => ranks.map((rank) => rank.toString(36)).join(" ")),
  };
  // The article gives no advice, so it needs none of the stored first suggestions.
  return page("article", `${title}: the best first word`, body, { ...lexicon, openings: undefined }, data);
}

/** The article as a Markdown file, and its pictures, by file name. */
export function markdownFiles({ title, introduction, sections }: Article): Record<string, string> {
  const parts = sections.map(({ title, blocks }) => ({ title, ...stacked(blocks) }));
  const text = [
    `# ${markdownText(title)}`,
    introduction.markdown,
    ...parts.map((part) => `## ${markdownText(part.title)}\n\n${part.markdown}`),
  ];
  return Object.assign(
    { "best-first-words.md": `${text.join("\n\n")}\n` },
    ...parts.map(({ files }) => files),
  );
}

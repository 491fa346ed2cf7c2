// The box in which readers try a word of their own.

import { byStanding, mayYetWin, type OpenerScore } from "../../analysis/score.ts";
import { spellingOf } from "../../game/lexicon.ts";
import { foldWord } from "../../game/tiles.ts";
import { fixed, html, type Markup } from "../../support/text.ts";
import { ask, withdrawAll } from "../asking.ts";
import { lexicon, shown } from "../embedded.ts";
import { secondGuessesIn, tiles, wholeSheet } from "./markup.ts";
import type { Questions } from "./questions.ts";
import { walkThrough } from "./walk.ts";
import {
  data,
  hardModeOf,
  partnerOf,
  problemWith,
  ranksOf,
  scores,
  scoreText,
  sheetOf,
  unlistedNote,
} from "./wording.ts";

const THINKING = html`<span class="thinking">Working it out…</span>`;

const BEST_PATHS = data.bestPaths.map((rest) => `${data.best} ${rest}`.trim().split(" "));

function fill(id: string, markup: Markup): void {
  const element = document.getElementById(id);
  if (element) element.innerHTML = markup.text;
}

/** Hands the worker's result to `show`, or says in the element `id` why there is none. */
function whenKnown<Name extends keyof Questions>(
  id: string,
  name: Name,
  input: Parameters<Questions[Name]>[1],
  show: (result: Awaited<ReturnType<Questions[Name]>>) => Markup,
): void {
  ask<Awaited<ReturnType<Questions[Name]>>>(name, input, ({ result, error }) =>
    fill(id, error ? html`<span class="problem">${error}</span>` : show(result as never)),
  );
}

/** Shows a word's score in the element `id`. One that the table lacks, or has as losing, first gets a close look. */
function showIn(
  id: string,
  word: string,
  mode: keyof typeof scores,
  show: (score: OpenerScore) => Markup,
): void {
  const known = scores[mode].find((one) => one.word === word);
  if (known && !mayYetWin(known)) fill(id, show(known));
  else
    whenKnown(id, "score", { word, mode }, (found) =>
      show(known && byStanding(known, found) < 0 ? known : found),
    );
}

/** Hands the strategy to the walk and to the printer, and returns its sheet. */
function showStrategy(paths: string[][]): Markup {
  const rows = secondGuessesIn(paths, lexicon);
  walkThrough(paths);
  fill(
    "to-print",
    html`<h1>What to play after ${shown(paths[0]?.[0] ?? "")}, in normal mode</h1><p class="soft">${data.lists}, this is the best play that was found.</p>${wholeSheet(rows, lexicon.tiling)}`,
  );
  return sheetOf(rows);
}

function printSheet({ target }: Event): void {
  if ((target as Element).id !== "print-sheet") return;
  document.body.classList.add("sheet-only");
  addEventListener("afterprint", () => document.body.classList.remove("sheet-only"), { once: true });
  print();
}

/** Marks the word on the chart, asks for all that follows from its score, and returns what to say of the score. */
function showScore(score: OpenerScore): Markup {
  const { word, mean, status } = score;
  const ranks = ranksOf(word);
  markOnCharts(mean === null ? undefined : { name: shown(word), mean });
  fill(
    "your-details",
    html`<dl class="card">
<dt>What to play second, in normal mode</dt><dd id="your-sheet">${THINKING}</dd>
<dt>Its best partner</dt><dd id="your-partner">${THINKING}</dd>
<dt>In hard mode, where each guess must use the hints so far</dt><dd id="your-hard-mode">${THINKING}</dd>
${ranks && html`<dt>By the <a href="#measures">quick measures</a> of one turn</dt><dd id="your-ranks">${ranks}</dd>`}
</dl>`,
  );
  if (word === data.best && BEST_PATHS.length > 0) fill("your-sheet", showStrategy(BEST_PATHS));
  else whenKnown("your-sheet", "strategy", { word, status }, showStrategy);
  whenKnown("your-partner", "partner", word, (pair) => partnerOf(word, pair));
  showIn("your-hard-mode", word, "hard", hardModeOf);
  return scoreText(score);
}

function showWord(word: string): void {
  fill(
    "your-result",
    html`${tiles(word, "", lexicon.tiling, "usual")}${unlistedNote(word)}<p id="your-score">${THINKING}</p><p class="soft"><a id="your-link" href="#word=${encodeURIComponent(word)}">A link to this word</a></p>`,
  );
  showIn("your-score", word, "normal", showScore);
}

export function startWordBox(form: HTMLFormElement, box: HTMLInputElement): void {
  let shownWord: string | undefined;
  const update = (event: Event): void => {
    event.preventDefault();
    if (event.type === "submit") box.value ||= box.placeholder;
    const word = spellingOf(foldWord(box.value.trim(), lexicon.tiling.locale), lexicon);
    if (word === shownWord) return;
    withdrawAll();
    markOnCharts(undefined);
    walkThrough(BEST_PATHS);
    for (const id of ["your-result", "your-details"]) fill(id, html``);
    const problem = problemWith(word);
    shownWord = problem ? undefined : word;
    // So a reload, or the way back from a chart's file, shows the same word.
    if (!problem || location.hash.startsWith("#word="))
      history.replaceState(null, "", problem ? "#" : `#word=${encodeURIComponent(word)}`);
    if (!problem) showWord(word);
    // A word that is still being typed is no mistake.
    else if (event.type === "submit") fill("your-result", html`<p class="problem">${problem}</p>`);
  };
  box.addEventListener("input", update);
  form.addEventListener("submit", update);
  form.hidden = false;
  document.body.insertAdjacentHTML("beforeend", '<div id="to-print"></div>');
  document.addEventListener("click", printSheet);
  walkThrough(BEST_PATHS);

  const followLink = (): void => {
    const word = new URLSearchParams(location.hash.slice(1)).get("word");
    if (!word) return;
    box.value = word;
    form.requestSubmit();
    form.scrollIntoView();
  };
  addEventListener("hashchange", followLink);
  followLink();
}

// Shows the reader's word on the chart of all scored words.

/** The chart leaves this much room above its bars. */
const TOP = 22;

export function markOnCharts(word: { name: string; mean: number } | undefined): void {
  for (const chart of document.querySelectorAll<SVGSVGElement>("#first-words svg")) {
    chart.querySelector(".marker")?.remove();
    if (!word) continue;
    const [least, most, left, right] = (chart.dataset.xScale ?? "").split(" ").map(Number);
    const share = (word.mean - least) / (most - least);
    const x = left + Math.min(Math.max(share, 0), 1) * (right - left);
    const label = `${word.name} ${fixed(word.mean)}${share > 1 ? ", off the chart →" : ""}`;
    const [anchor, dx] = share < 0.5 ? ["start", -4] : ["end", 4];
    const bar = chart.querySelector<SVGRectElement>("rect[data-tip]");
    const foot = bar ? bar.y.baseVal.value + bar.height.baseVal.value : TOP;
    const marker = html`<g class="marker"><line x1="${x}" x2="${x}" y1="${TOP}" y2="${foot}"/>
<text x="${x + dx}" y="${TOP - 7}" text-anchor="${anchor}">${label}</text></g>`;
    chart.insertAdjacentHTML("beforeend", marker.text);
  }
}

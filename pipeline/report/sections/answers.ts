// The sections on the answers.
import * as Plot from "@observablehq/plot";
import { counted, fixed, grouped, listed, percent, printable } from "../../text.ts";
import type { ReportData } from "../data.ts";
import { html, type Markup } from "../html.ts";
import { leastBy } from "../statistics.ts";
import { BLUE } from "../svg.ts";
import { quoted } from "../wording.ts";
import { barChart } from "./chart-parts.ts";
import type { Chart, Section, SectionMaker } from "./section.ts";

const MOST_LETTERS = 30;
const BARS = 12;
/** Long words can have thousands of colourings. The files beside the page have them all. */
const MOST_ON_SHEET = 500;

function lettersChart({ letters }: ReportData): Chart {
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

function letters(data: ReportData): Section {
  const positions = Array.from({ length: Number(data.facts.length) }, (_, i) =>
    data.letters.filter(({ position }) => position === i + 1),
  );
  const commonest = positions.map((letters) => leastBy(letters, ({ answer_share }) => -answer_share));
  return {
    id: "letters",
    title: "Letters by position",
    sentence: `From first to last, the answers' commonest tiles are ${listed(commonest.map((top) => `${quoted(top.letter)} (${percent(top.answer_share, 0)})`))}.`,
    figures: [
      {
        name: "letters",
        caption: "The percentage of answers with each tile at each position, commonest tiles first.",
        chart: lettersChart(data),
      },
    ],
    data: ["letter_stats"],
  };
}

function traps({ table }: ReportData): Section {
  const answers = table<{ answer: string; mean_guesses: number; runs: number }>("hardest_answers");
  const families = table<{ family: string; size: number; mean_guesses: number; words: string }>(
    "trap_families",
  );
  const [hardest, trap] = [answers[0], families.at(0)];
  const hardBars = answers
    .slice(0, BARS)
    .map((row) => ({ name: row.answer, value: row.mean_guesses, text: fixed(row.mean_guesses, 2) }));
  const trapBars = families.slice(0, BARS).map((row) => ({
    name: row.family,
    value: row.size,
    text: `${row.size} (${fixed(row.mean_guesses, 1)})`,
  }));
  const figures = [
    {
      name: "hardest-answers",
      caption: `The mean of ${counted(hardest.runs, "run")} of the deterministic strategies.`,
      chart: barChart(hardBars, "Guesses"),
    },
    {
      name: "trap-families",
      caption: "Answers that differ in one tile, and in brackets their guesses under strength play.",
      chart: barChart(trapBars, "Answers"),
    },
  ];
  return {
    id: "traps",
    title: "The hardest answers, and the traps",
    sentence:
      `The hardest answer is ${quoted(hardest.answer)}, at ${fixed(hardest.mean_guesses, 2)} guesses. ` +
      (trap
        ? `The largest trap is ${quoted(trap.family)}, with ${trap.size} answers: ${listed(trap.words.split(" "), 12)}.`
        : "No three answers differ in one tile only."),
    figures: trap ? figures : figures.slice(0, 1),
    data: ["hardest_answers", "trap_families"],
  };
}

interface SecondGuess {
  opener: string;
  pattern: string;
  answers: number;
  second_guess: string;
}

function sheet(rows: SecondGuess[]): Markup {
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

function secondGuesses({ table }: ReportData): Section {
  const rows = table<SecondGuess>("second_guesses");
  const section = {
    id: "secondGuesses",
    title: "The best second guess",
    figures: [],
    data: ["second_guesses", "best_play"],
  };
  if (rows.length === 0)
    return { ...section, sentence: "The search has no strategy with a second guess to show." };
  const commonest = leastBy(rows, ({ answers }) => -answers);
  return {
    ...section,
    markup: sheet(rows),
    sentence:
      `Short of a win, ${quoted(commonest.opener)} can get ${counted(rows.length, "colouring")}. The commonest, ${commonest.pattern}, ` +
      `leaves ${counted(commonest.answers, "answer")}: then play ${quoted(commonest.second_guess)}.`,
  };
}

export const ANSWER_SECTIONS: SectionMaker[] = [letters, traps, secondGuesses];

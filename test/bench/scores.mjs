// The scores of every opener, and the builds of games that are large or hard to win.
import { readFileSync } from "node:fs";
import { shared } from "../support/reference-data.mjs";
import { LISTS, listFlags, ours, publishedTotals, race, report, reportChange, times } from "./measure.mjs";

const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

const select = (project, query) => JSON.parse(ours.run(project, "sql", [query]).stdout);
const answersIn = (project) => select(project, "select count(*) as n from words where is_answer")[0].n;

/** The mean of each word that always wins in normal mode, best first. */
function meansIn(project) {
  const query = "select word, mean from opener_scores where mode = 'normal' and failures = 0 order by rank";
  return new Map(select(project, query).map((row) => [row.word, row.mean]));
}

function accuracy() {
  ours.buildAfresh("scored", listFlags(LISTS[2022]), "solve");
  const answers = answersIn("scored");
  const means = meansIn("scored");
  const published = [...publishedTotals("nyt-2022-optimal-normal")].sort((a, b) => a[1] - b[1]);
  const gaps = published.map(([word, total]) => (Math.round(means.get(word) * answers) - total) / answers);
  const scored = gaps.filter(Number.isFinite);

  report("2022 lists, words without a sure win", gaps.length - scored.length, "", { most: 0 });
  report("Words below their published total", scored.filter((gap) => gap < 0).length, "", { most: 0 });
  report("Guesses too high, on average", mean(scored), "", { most: 0.005 }, `${scored.length} words`);
  report("The same, at worst", Math.max(...scored), "", { most: 0.03 });
  report("The same, on average for the best hundred", mean(gaps.slice(0, 100)), "", { most: 0.001 });
}

function hardMode() {
  const rows = select("scored", "select word, mean, failures from opener_scores where mode = 'hard'");
  const published = publishedTotals("nyt-2022-optimal-hard");
  const winners = rows.filter(({ word }) => published.get(word) !== null);
  const found = winners.filter(({ failures }) => failures === 0);
  const answers = answersIn("scored");
  const gap = mean(found.map((row) => row.mean - published.get(row.word) / answers));
  const missed = `${winners.length - found.length} of ${winners.length} sure wins missed`;
  report("Hard mode, guesses too high on average", gap, "", { most: 0.005 }, missed);
}

/** The screened search was tuned on the 2022 lists, so the default lists are kept apart. */
function keptApart(means) {
  const spread = [...means.keys()].filter((_, place) => place % 500 === 250);
  const exact = JSON.parse(ours.run("default", "solve --opener", spread).stdout);
  const gaps = exact.map((row) => means.get(row.guess) - row.mean);
  report("Default lists, too high on average", mean(gaps), "", { most: 0.005 }, `${gaps.length} words`);
  report("The same, at worst", Math.max(...gaps), "", { most: 0.03 });
}

function coverage(means) {
  const lines = readFileSync(shared("wordle/player-openers-2023-2024.csv"), "utf8").trim().split("\n");
  const rows = lines.slice(1).map((line) => line.split(","));
  const gamesIn = (some) => some.reduce((sum, [, games]) => sum + Number(games), 0);
  const share = gamesIn(rows.filter(([word]) => means.has(word))) / gamesIn(rows);
  report("Real games whose opener the default build has scored", 100 * share, "%", { least: 99.5 });
}

export function scores() {
  accuracy();
  hardMode();
  ours.buildAfresh("default", [], "solve");
  keptApart(meansIn("default"));
  coverage(meansIn("default"));
}

const NERDLE = ["--alphabet", "0123456789+-*/=", "--length", "8"];
const LARGE_GAMES = {
  "Nerdle classic": ["--dictionary", shared("languages/nerdle-classic.txt"), ...NERDLE],
  "`--length 4`": ["--length", "4"],
  "`--answers all`": ["--answers", "all"],
};

export function large(settings) {
  for (const [name, flags] of Object.entries(LARGE_GAMES)) {
    const [run] = race(settings, [(checkout) => checkout.buildAfresh("large", flags)]);
    const before = run.before ? `, where the baseline takes ${Math.round(run.before.megabytes)} MB` : "";
    report(`${name}, memory`, run.megabytes, " MB", { most: 2000 }, times(run) + before);
    reportChange(name, run, 1);
  }
}

// The scores of every opener, and the builds of games that are large or hard to win.
import { readFileSync } from "node:fs";
import { shared } from "../support/reference-data.mjs";
import { LISTS, listFlags, ours, publishedTotals, race, report, reportChange, times } from "./measure.mjs";

const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

/** The mean of each word that always wins in normal mode. */
function meansIn(project) {
  const query = "select word, mean from opener_scores where mode = 'normal' and failures = 0";
  return new Map(JSON.parse(ours.run(project, "sql", [query]).stdout).map((row) => [row.word, row.mean]));
}

function accuracy() {
  ours.buildAfresh("scored", listFlags(LISTS[2022]), "solve");
  const [{ answers }] = JSON.parse(
    ours.run("scored", "sql", ["select count(*) as answers from answers"]).stdout,
  );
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

function coverage() {
  ours.buildAfresh("default", [], "solve");
  const means = meansIn("default");
  const lines = readFileSync(shared("wordle/player-openers-2023-2024.csv"), "utf8").trim().split("\n");
  const rows = lines.slice(1).map((line) => line.split(","));
  const gamesIn = (some) => some.reduce((sum, [, games]) => sum + Number(games), 0);
  const share = gamesIn(rows.filter(([word]) => means.has(word))) / gamesIn(rows);
  report("Real games whose opener the default build has scored", 100 * share, "%", { least: 99.5 });
}

export function scores() {
  accuracy();
  coverage();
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

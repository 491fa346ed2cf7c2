// Times whole processes, and prints each result against its target.
import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { REFERENCE_DATA, shared } from "../support/reference-data.mjs";

if (!existsSync(REFERENCE_DATA)) {
  console.error(`There is no reference data at ${REFERENCE_DATA}. docs/benchmarks.md says what it is.`);
  process.exit(2);
}

export const here = (path) => join(import.meta.dirname, path);
export const LISTS = {
  original: [shared("wordle/original-guesses.txt"), shared("wordle/original-answers.txt")],
  2022: [shared("wordle/nyt-2022-guesses.txt"), shared("wordle/nyt-2022-answers.txt")],
  2023: [shared("wordle/nyt-guesses.txt"), shared("wordle/nyt-2023-answers.txt")],
};
export const listFlags = ([guesses, answers]) => ["--dictionary", guesses, "--answers", answers];

/** The published totals of a table, by opener. An opener without a sure win has null. */
export function publishedTotals(table, isWanted = () => true) {
  const lines = readFileSync(shared(`wordle/${table}.txt`), "utf8")
    .trim()
    .split("\n");
  const rows = lines.filter((_, i) => isWanted(i + 1)).map((line) => line.split(" "));
  return new Map(rows.map(([opener, total]) => [opener, Number(total) || null]));
}

/** The rows of `solve` that are not the published ones. */
export const disagreements = (solutions, published) =>
  solutions.filter(
    ({ guess, total_guesses, status }) => status === "upper-bound" || total_guesses !== published.get(guess),
  );

export function refuseDisagreements({ stdout }, published) {
  const [wrong] = disagreements(JSON.parse(stdout), published);
  if (wrong) throw new Error(`${wrong.guess} does not have its published total`);
}

/** The spread: every 500th opener of a published table, from the best to the worst. */
export const spreadIn = (mode, first = 250) =>
  publishedTotals(`nyt-2022-optimal-${mode}`, (line) => line % 500 === first);

export const workFolder = mkdtempSync(join(tmpdir(), "guesswork-bench-"));
process.on("exit", () => rmSync(workFolder, { recursive: true, force: true }));

/** A path in the work folder at which nothing lies. */
export function cleared(name) {
  rmSync(join(workFolder, name), { recursive: true, force: true });
  return join(workFolder, name);
}

export function program(command, args) {
  const start = performance.now();
  const { status, stdout, stderr, error } = spawnSync(command, args, {
    cwd: workFolder,
    encoding: "utf8",
    maxBuffer: 2 ** 28,
  });
  if (status !== 0) throw new Error(`${command} ${args.join(" ")} failed: ${error ?? stderr}`);
  return { seconds: (performance.now() - start) / 1000, stdout };
}

export function node(script, ...args) {
  const result = program(process.execPath, [
    "--import",
    pathToFileURL(here("peak-memory.mjs")).href,
    script,
    ...args,
  ]);
  return { ...result, megabytes: Number(readFileSync(join(workFolder, "peak-kilobytes"), "utf8")) / 1024 };
}

/** A built checkout to measure. Each keeps its projects apart, since one cannot take the other's as up to date. */
export class Checkout {
  constructor(root, name) {
    this.root = root;
    this.name = name;
  }

  folder(project) {
    return join(workFolder, `${this.name}-${project}`);
  }

  /** Runs a command on two cores, unless its flags say otherwise. `more` is for arguments that may hold spaces. */
  run(project, call, more = []) {
    const threads = call.includes("--threads") ? [] : ["--threads", "2"];
    const common = ["--dir", this.folder(project), "--format", "json", ...threads];
    return node(join(this.root, "dist/cli.js"), ...call.split(" "), ...more, ...common);
  }

  buildAfresh(project, flags = [], until = "report") {
    rmSync(this.folder(project), { recursive: true, force: true });
    return this.run(project, `pipeline --until ${until}`, flags);
  }
}

export const ours = new Checkout(here("../.."), "ours");

export const plainSqlBuild = () => node(here("plain-sql.mjs"), ...LISTS.original, cleared("plain.duckdb"));

function median(runs) {
  const megabytes = Math.max(...runs.map((run) => run.megabytes));
  return { ...runs.toSorted((a, b) => a.seconds - b.seconds)[runs.length >> 1], megabytes };
}

/**
 * Each runner's median run, with its highest peak of memory. They take turns, so that noise hits all alike.
 * A runner that takes a checkout also runs on the baseline, whose median is then its `before`.
 */
export function race({ rounds, baseline }, runners) {
  const all = Array.from({ length: rounds }, (_, round) =>
    runners.map((run) => {
      if (!baseline || run.length === 0) return [run(ours)];
      // Whoever goes second finds the caches warm.
      return round % 2 ? [run(baseline), run(ours)].reverse() : [run(ours), run(baseline)];
    }),
  );
  return runners.map((_, i) => {
    const [now, before] = all[0][i].map((_, side) => median(all.map((round) => round[i][side])));
    return { ...now, before };
  });
}

/** Gives this checkout and the baseline a warehouse that is enough to play on. */
export function ingest({ baseline }, project, flags) {
  for (const checkout of baseline ? [ours, baseline] : [ours]) checkout.buildAfresh(project, flags, "ingest");
}

const shown = (value) => value.toLocaleString("en", { maximumSignificantDigits: 3 });
export const times = (...runs) => runs.map(({ seconds }) => `${shown(seconds)} s`).join(" against ");

/** Prints a row of a Markdown table. A missed target fails the run. */
export function report(what, value, unit, { least = 0, most = Number.POSITIVE_INFINITY }, detail = "") {
  const isMet = value >= least && value <= most;
  const target = least ? `≥ ${shown(least)}` : `≤ ${shown(most)}`;
  console.log(`| ${what} | ${shown(value)}${unit}${isMet ? "" : " MISSED"} | ${target}${unit} | ${detail} |`);
  if (!isMet) process.exitCode = 1;
}

/** Prints a run's time over the baseline's, if there is one. */
export function reportChange(what, run, most = 1.1) {
  if (!run.before) return;
  const ratio = run.seconds / run.before.seconds;
  report(`${what}, time over the baseline's`, ratio, "×", { most }, times(run, run.before));
}

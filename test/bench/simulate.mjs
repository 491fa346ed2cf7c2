import { readFileSync } from "node:fs";
import { withThreads } from "../../dist/engine/threads.js";
import { colours, patternCode } from "../../dist/game/colours.js";
import { shared } from "../support/reference-data.mjs";
import {
  ingest,
  LISTS,
  listFlags,
  ours,
  plainSqlBuild,
  race,
  report,
  reportChange,
  times,
} from "./measure.mjs";

const MILLION = 1_000_000;
const STUDY_GAMES = 10_000;

async function timed(work) {
  const start = performance.now();
  await work();
  return { seconds: (performance.now() - start) / 1000 };
}

async function matrix() {
  const [guesses, answers] = LISTS.original.map((file) => readFileSync(file, "utf8").trim().split("\n"));
  const plain = await timed(() => {
    const [guessTiles, answerTiles] = [guesses, answers].map((words) => words.map((word) => [...word]));
    return guessTiles.map((guess) =>
      Uint8Array.from(answerTiles, (answer) => patternCode(colours(guess, answer, "wordle"))),
    );
  });
  const ones = answers.map(() => 1);
  const spec = {
    guesses,
    forced: [],
    avoided: [],
    answers,
    weights: ones,
    priors: ones,
    tiling: {},
    rule: "wordle",
    mode: "normal",
    maxGuesses: 6,
  };
  const simd = await timed(() => withThreads(1, (runner) => runner.withWorkspace(spec, {}, async () => {})));
  report(
    "The matrix, speed over the plain rule",
    plain.seconds / simd.seconds,
    "×",
    { least: 15 },
    times(simd, plain),
  );
}

/** The Monte Carlo study's method: after each guess, filter a list of strings. */
function studyGame(words) {
  const draw = (from) => from[Math.floor(Math.random() * from.length)];
  const target = draw(words);
  let left = words;
  for (let guess = draw(left); guess !== target; guess = draw(left)) {
    for (const [i, letter] of [...guess].entries()) {
      if (letter === target[i]) left = left.filter((word) => word[i] === letter);
      else if (target.includes(letter))
        left = left.filter((word) => word[i] !== letter && word.includes(letter));
      else left = left.filter((word) => !word.includes(letter));
    }
  }
}

export async function play(settings) {
  await matrix();
  ingest(settings, "original", listFlags(LISTS.original));
  const lexiconFlags = listFlags([shared("studies/english-lexicon-project.csv"), "all"]);
  ingest(settings, "lexicon", [...lexiconFlags, "--lowercase-only", "--rule", "naive"]);
  const words = JSON.parse(ours.run("lexicon", "sql", ["select word from words"]).stdout).map(
    ({ word }) => word,
  );
  const study = await timed(() => Array.from({ length: STUDY_GAMES }, () => studyGame(words)));

  const randomGames =
    (games, flags = "") =>
    (checkout) =>
      checkout.run("lexicon", `simulate --strategy random --games ${games}${flags}`);
  const [random, entropy, plain, twoThreads, oneThread] = race(settings, [
    randomGames(MILLION),
    (checkout) => checkout.run("original", "simulate --strategy entropy"),
    plainSqlBuild,
    randomGames(10 * MILLION),
    randomGames(10 * MILLION, " --threads 1"),
  ]);
  const rates = [MILLION / random.seconds, STUDY_GAMES / study.seconds];
  const perSecond = `${rates.map((rate) => Math.round(rate).toLocaleString("en")).join(" against ")} a second`;
  report(
    "A million random games, speed over the study's method",
    rates[0] / rates[1],
    "×",
    { least: 100 },
    perSecond,
  );
  report(
    "Entropy play, time over the plain SQL build",
    entropy.seconds / plain.seconds,
    "×",
    { most: 0.25 },
    times(entropy, plain),
  );
  report(
    "Ten million games, speed of two threads over one",
    oneThread.seconds / twoThreads.seconds,
    "×",
    { least: 1.6 },
    times(twoThreads, oneThread),
  );
  report(
    "Memory, the most of these runs",
    Math.max(random.megabytes, entropy.megabytes, twoThreads.megabytes),
    " MB",
    { most: 1000 },
  );
  reportChange("A million random games", random);
  reportChange("Ten million random games", twoThreads);
  reportChange("The same on one thread", oneThread);
  reportChange("Entropy play", entropy);
}

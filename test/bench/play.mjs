import { readFileSync } from "node:fs";
import { withEngine } from "../../dist/engine/engine.js";
import { colours, patternCode } from "../../dist/game/feedback.js";
import { shared } from "../support/reference-data.mjs";
import { guesswork, ingested, LISTS, listFlags, plainSqlBuild, race, report, times } from "./measure.mjs";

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
  const pool = answers.map((word) => ({ word, prior: 1, weight: 1 }));
  const simd = await timed(() => withEngine(1, (engine) => engine.load({ rule: "wordle", guesses, pool })));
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

export async function play({ rounds }) {
  await matrix();
  const original = ingested("original", listFlags(LISTS.original));
  const lexiconFlags = listFlags([shared("studies/english-lexicon-project.csv"), "all"]);
  const lexicon = ingested("lexicon", [...lexiconFlags, "--lowercase-only", "--rule", "naive"]);
  const words = JSON.parse(guesswork(lexicon, "sql", ["select word from words"]).stdout).map(
    ({ word }) => word,
  );
  const study = await timed(() => Array.from({ length: STUDY_GAMES }, () => studyGame(words)));

  const randomGames =
    (games, flags = "") =>
    () =>
      guesswork(lexicon, `simulate --strategy random --games ${games}${flags}`);
  const [random, entropy, plain, twoThreads, oneThread] = race(rounds, [
    randomGames(MILLION),
    () => guesswork(original, "simulate --strategy entropy"),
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
}

export function board({ rounds }) {
  const dir = ingested("default", []);
  // These runs are short, and so noisier.
  const [bare, next, review] = race(3 * rounds, [
    () => guesswork(dir, "sql", ["select 1"]),
    () => guesswork(dir, "next crane:BBBBB"),
    () => guesswork(dir, "review crane moist split spilt --answer spilt"),
  ]);
  report(
    '`next crane:BBBBB`, time over `sql "select 1"`',
    next.seconds / bare.seconds,
    "×",
    { most: 3 },
    times(next, bare),
  );
  report(
    "A four-turn `review`, time over the same",
    review.seconds / bare.seconds,
    "×",
    { most: 10 },
    times(review, bare),
  );
}

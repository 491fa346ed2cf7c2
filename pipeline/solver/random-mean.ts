// The exact mean of random play. Its jobs each take a few words as the first guess that is drawn.
import { withProgress } from "../reporter.ts";
import { GUESS_LIMIT, wordsOf } from "../rules/lexicon.ts";
import { wordsOfOpener } from "../rules/openers.ts";
import { specOf } from "../rules/spec.ts";
import { counted, grouped } from "../text.ts";
import type { Call } from "./call.ts";
import { type Board, onEachThread } from "./runner.ts";
import type { Field } from "./runs.ts";

/** A job's guesses, times the size of their set. */
const PAIRS_PER_JOB = 2000;
/** Saved figures are whole numbers of this part of a guess. */
const UNIT = 2 ** -32;
/** One core's time grows as this power of the groups' sizes. Both numbers are fitted: see docs/methods.md. */
const FORECAST = { power: 3, secondsPerUnit: 1e-8, sampledGuesses: 50 };
/** A shorter run needs no word of warning. */
const LONG_SECONDS = 30;
/** A shorter run is not worth a file. */
const SAVE_AFTER_MS = 2000;

const sumOf = (answers: readonly number[], weights: readonly number[]): number =>
  answers.reduce((sum, answer) => sum + weights[answer], 0);

/** The sets in which the first draw is made, and the guesses that are spent before it. */
async function afterOpener(
  board: Board,
  words: string[],
  targetWeights: number[],
): Promise<{ sets: number[][]; spent: number }> {
  let [sets, spent] = [[[...targetWeights.keys()]], 0];
  for (const word of words) {
    const guess = board.numbering.numberOf(word);
    spent += sumOf(sets.flat(), targetWeights);
    const groups = await Promise.all(sets.map((answers) => board.run("split", { guess, answers })));
    sets = groups.flat().flatMap(({ answers }) => (board.spec.answers[answers[0]] === word ? [] : [answers]));
  }
  return { sets: sets.filter((set) => sumOf(set, targetWeights) > 0), spent };
}

/** Roughly how long one core would take, from how some of the guesses split the largest set. */
async function secondsFor(board: Board, sets: number[][]): Promise<number> {
  const answers = sets.reduce((largest, set) => (set.length > largest.length ? set : largest), []);
  const step = Math.ceil(answers.length / FORECAST.sampledGuesses);
  let units = 0;
  for (let i = 0; i < answers.length; i += step) {
    for (const group of await board.run("split", { guess: answers[i], answers }))
      units += step * group.answers.length ** FORECAST.power;
  }
  return units * FORECAST.secondsPerUnit;
}

function inWords(seconds: number): string {
  const [unit, length] = (
    [
      ["day", 86_400],
      ["hour", 3600],
    ] as const
  ).find(([, length]) => seconds >= length) ?? ["minute", 60];
  return counted(Number(Math.max(seconds / length, 1).toPrecision(1)), unit);
}

export interface RandomQuestion {
  opener?: string;
  /** The cap on its cache, in MB. */
  memory: number;
}

export function exactRandomMean(
  call: Call,
  field: Field,
  { opener, memory }: RandomQuestion,
): Promise<number> {
  const { lexicon, reporter, signal } = call;
  const { pool, rule } = field;
  const forced = opener ? wordsOfOpener(opener, lexicon) : [];
  // The player guesses only words that fit, which are legal in every mode.
  const spec = specOf(lexicon, pool, {
    guesses: wordsOf(pool),
    forced,
    rule,
    mode: "normal",
    maxGuesses: GUESS_LIMIT,
  });
  const heaviest = field.targets.reduce((most, { weight }) => Math.max(most, weight), 0);
  const ofTargets = new Map(field.targets.map(({ word, weight }) => [word, weight / heaviest]));
  const targets = pool.map(({ word }) => ofTargets.get(word) ?? 0);
  const isEven = pool.every(({ weight }, i) => weight === pool[0].weight && targets[i] === 1);
  const targetWeights = isEven ? null : targets;

  return call.runner.withBoard(
    spec,
    { isGuessMajor: true, cacheBytes: memory * 2 ** 20, signal },
    async (board) => {
      const { sets, spent } = await afterOpener(board, forced, targets);
      const seconds = (await secondsFor(board, sets)) / board.threads;
      const question = { randomPlay: { opener: opener ?? null, targetWeights } };
      const store = call.storeFor?.(spec, question, reporter);
      const saved = (await store?.read(board)) ?? [];
      const extras = new Map(
        saved.flatMap((finding) => ("total" in finding ? [[finding.guess, finding.total ?? 0]] : [])),
      );

      const jobs = sets.flatMap((set) => {
        const open = set.filter((word) => !extras.has(spec.answers[word]));
        const size = Math.ceil(PAIRS_PER_JOB / set.length);
        return Array.from({ length: Math.ceil(open.length / size) }, (_, i) => ({
          set,
          guesses: open.slice(i * size, (i + 1) * size),
        }));
      });
      const count = sets.flat().length;
      if (extras.size > 0)
        reporter.note(`Resuming with ${grouped(extras.size)} of ${counted(count, "first draw")} done.`);
      if (jobs.length > 0 && seconds >= LONG_SECONDS) {
        const tell = seconds >= 3600 ? reporter.warn : reporter.note;
        tell(
          `The exact mean takes roughly ${inWords(seconds)} on ${counted(board.threads, "thread")}. ` +
            `${store ? "You can stop it, and it will resume. " : ""}With --opener it is far quicker.`,
        );
      }

      const started = performance.now();
      const unsaved: { guess: string; total: number }[] = [];
      await withProgress(reporter, "simulate", count, (progress) => {
        progress.advance(extras.size);
        const queue = jobs.values();
        return onEachThread(board, async () => {
          for (const job of queue) {
            for (const [i, extra] of (await board.run("randomExtras", { ...job, targetWeights })).entries()) {
              const finding = { guess: spec.answers[job.guesses[i]], total: Math.round(extra / UNIT) };
              extras.set(finding.guess, finding.total);
              unsaved.push(finding);
            }
            if (performance.now() - started > SAVE_AFTER_MS) store?.add(unsaved.splice(0));
            progress.advance(job.guesses.length);
            progress.describe?.(`${grouped(extras.size)}/${grouped(count)} first draws`);
          }
        });
      });

      let total = spent;
      for (const set of sets) {
        const [weight, chances] = [sumOf(set, targets), sumOf(set, spec.weights)];
        // All targets take the guess that is drawn, all but that word take another, and then come the extras.
        const totalAfter = (word: number): number =>
          2 * weight - targets[word] + (extras.get(spec.answers[word]) ?? 0) * UNIT;
        total += set.reduce((sum, word) => sum + spec.weights[word] * totalAfter(word), 0) / chances;
      }
      return total / sumOf([...targets.keys()], targets);
    },
  );
}

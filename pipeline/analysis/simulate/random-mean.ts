// The exact mean of random play. Its jobs each take a few words as the first guess that is drawn.

import { type FinishedJob, onEachLane, type Workspace } from "../../engine/runner.ts";
import { USUAL_GUESSES, wordsOf } from "../../game/lexicon.ts";
import { wordsOfOpener } from "../../game/openers.ts";
import { type GameSpec, specOf } from "../../game/spec.ts";
import { optionText } from "../../support/errors.ts";
import { type Reporter, withProgress } from "../../support/reporter.ts";
import { counted, durationText, grouped } from "../../support/text.ts";
import type { Call } from "../call.ts";
import type { Finding, SavedSearch } from "../store.ts";
import type { PlayedWords } from "./runs.ts";

/** A job's guesses, times the size of their set. */
const CELLS_PER_JOB = 2000;
const UNIT = 2 ** -32;
/** A shorter run is not worth a file. */
const SAVE_AFTER_MS = 2000;

const sumOf = (answers: readonly number[], weights: readonly number[]): number =>
  answers.reduce((sum, answer) => sum + weights[answer], 0);

/** The sets in which the first draw is made, and the guesses that are spent before it. */
async function afterOpener(
  workspace: Workspace,
  words: string[],
  targetWeights: number[],
): Promise<{ sets: number[][]; spent: number }> {
  let [sets, spent] = [[[...targetWeights.keys()]], 0];
  for (const word of words) {
    const guess = workspace.numbering.numberOf(word);
    spent += sumOf(sets.flat(), targetWeights);
    const groups = await Promise.all(sets.map((answers) => workspace.run("split", { guess, answers })));
    sets = groups
      .flat()
      .flatMap(({ answers }) => (workspace.spec.answers[answers[0]] === word ? [] : [answers]));
  }
  return { sets: sets.filter((set) => sumOf(set, targetWeights) > 0), spent };
}

/**
 * Per word that can be drawn first: the guesses that are needed from two turns later on, over all targets,
 * in `UNIT`s. They are rounded whether or not they are saved, so that resuming changes no digit.
 */
type Extras = Map<string, number>;

/** Adds a job's results to the extras, and returns them as they are saved. */
function enter(
  extras: Extras,
  { spec }: Workspace,
  { input, output }: FinishedJob<"randomExtras">,
): Finding[] {
  return output.map((extra, i) => {
    const finding = { guess: spec.answers[input.guesses[i]], total: Math.round(extra / UNIT) };
    extras.set(finding.guess, finding.total);
    return finding;
  });
}

interface Work {
  sets: number[][];
  targetWeights: number[] | null;
  saved?: SavedSearch;
}

async function fillExtras(
  extras: Extras,
  workspace: Workspace,
  { sets, targetWeights, saved }: Work,
  reporter: Reporter,
): Promise<void> {
  const { answers } = workspace.spec;
  const jobs = sets.flatMap((set) => {
    const open = set.filter((word) => !extras.has(answers[word]));
    const size = Math.ceil(CELLS_PER_JOB / set.length);
    return Array.from({ length: Math.ceil(open.length / size) }, (_, i) => ({
      set,
      guesses: open.slice(i * size, (i + 1) * size),
      targetWeights,
    }));
  });
  const [count, started, waiting] = [sets.flat().length, performance.now(), jobs.values()];
  const unsaved: Finding[] = [];
  await withProgress(reporter, "simulate", count, (progress) => {
    progress.advance(extras.size);
    return onEachLane(workspace, async () => {
      for (const job of waiting) {
        unsaved.push(
          ...enter(extras, workspace, { input: job, output: await workspace.run("randomExtras", job) }),
        );
        if (performance.now() - started > SAVE_AFTER_MS) saved?.add(unsaved.splice(0));
        progress.advance(job.guesses.length);
        progress.describe?.(`${grouped(extras.size)}/${grouped(count)} first draws`);
      }
    });
  });
}

/** All targets of a set take the guess that is drawn, all but that word take another, and then come the extras. */
function totalOf(set: number[], { answers, weights }: GameSpec, targets: number[], extras: Extras): number {
  const weight = sumOf(set, targets);
  const totalAfter = (word: number): number =>
    2 * weight - targets[word] + (extras.get(answers[word]) ?? 0) * UNIT;
  return set.reduce((sum, word) => sum + weights[word] * totalAfter(word), 0) / sumOf(set, weights);
}

export interface RandomQuestion {
  opener?: string;
  /** The cap on its cache, in MB. */
  memory: number;
}

export function exactRandomMean(
  call: Call,
  field: PlayedWords,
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
    // The limit changes no mean, so it must not change the name of the saved search.
    maxGuesses: USUAL_GUESSES,
  });
  const ofTargets = new Map<string, number>();
  for (const { word, weight } of field.targets) ofTargets.set(word, weight + (ofTargets.get(word) ?? 0));
  const heaviest = [...ofTargets.values()].reduce((most, weight) => Math.max(most, weight), 0);
  const targets = pool.map(({ word }) => (ofTargets.get(word) ?? 0) / heaviest);
  const isEven = pool.every(({ weight }, i) => weight === pool[0].weight && targets[i] === 1);
  const targetWeights = isEven ? null : targets;

  const saved = call.store.savedSearch(
    spec,
    { randomPlay: { opener: opener ?? null, targetWeights } },
    reporter,
  );
  const advice = [
    ...(saved ? ["You can stop it, and it will resume."] : []),
    ...(opener ? [] : [`With ${optionText("opener")} it is far quicker.`]),
  ];
  const request = { isGuessMajor: true, cacheBytes: memory * 2 ** 20, signal };

  return call.runner.withWorkspace(spec, request, async (workspace) => {
    const { sets, spent } = await afterOpener(workspace, forced, targets);
    const known = (await saved?.read(workspace)) ?? [];
    const extras: Extras = new Map(
      known.flatMap((one) => ("total" in one ? [[one.guess, one.total ?? 0]] : [])),
    );
    for (const job of (await workspace.remote?.takeFinished("randomExtras")) ?? []) {
      const findings = enter(extras, workspace, job);
      saved?.add(findings);
    }
    const count = sets.flat().length;
    if (extras.size > 0)
      reporter.note(`Resuming with ${grouped(extras.size)} of ${counted(count, "first draw")} done.`);
    if (extras.size < count) {
      await workspace.remote?.whenWorkerJoins();
      announce(
        (await secondsFor(workspace, sets)) * (1 - extras.size / count),
        workspace.threads,
        advice,
        reporter,
      );
    }
    await fillExtras(extras, workspace, { sets, targetWeights, saved }, reporter);
    const total = sets.reduce((sum, set) => sum + totalOf(set, spec, targets, extras), spent);
    return total / sumOf([...targets.keys()], targets);
  });
}

// Tells the user at the start roughly how long the exact mean of random play will take.

/** One core's time grows as this power of the groups' sizes. Both numbers are fitted: see docs/search.md. */
const POWER = 4;
const SECONDS_PER_UNIT = 4e-12;
const SAMPLED_GUESSES = 50;
/** A shorter run needs no word of warning. */
const LONG_SECONDS = 30;
const HOUR = 3600;

/** How long all the workspace's threads would take, going by how some of the guesses split each set. */
async function secondsFor(workspace: Workspace, sets: number[][]): Promise<number> {
  let units = 0;
  for (const answers of sets.filter((set) => set.length > SAMPLED_GUESSES)) {
    const step = Math.ceil(answers.length / SAMPLED_GUESSES);
    for (let i = 0; i < answers.length; i += step) {
      for (const group of await workspace.run("split", { guess: answers[i], answers }))
        units += step * group.answers.length ** POWER;
    }
  }
  return (units * SECONDS_PER_UNIT) / workspace.threads;
}

/** `--quiet` keeps the forecast where it is an hour or more. */
function announce(seconds: number, threads: number, advice: string[], reporter: Reporter): void {
  if (seconds < LONG_SECONDS) return;
  const forecast = `The exact mean will take roughly ${durationText(Math.max(seconds, 60), 1)} on ${counted(threads, "thread")}.`;
  reporter[seconds >= HOUR ? "warn" : "note"]([forecast, ...advice].join(" "));
}

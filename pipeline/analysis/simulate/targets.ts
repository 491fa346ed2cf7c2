// Plays every target, also one that the player does not believe can be the answer. As in `next`, the player falls
// back to all words once no word of its pool fits.

import { wordsOf } from "../../game/lexicon.ts";
import { poolOf } from "../../game/pools.ts";
import type { Progress } from "../../support/reporter.ts";
import type { Call } from "../call.ts";
import { builtInChooser, playPlainly } from "./plain-play.ts";
import { exactRun, isSampled, type PlayedWords, playRuns, type Run, type RunPlan } from "./runs.ts";

/** Beside a word of the pool, one with this much of its weight is as good as never drawn. */
const LAST_RESORT = 1e-6;

export function targetsOutside({ pool, targets }: PlayedWords): string[] {
  const known = new Set(wordsOf(pool));
  return [...new Set(wordsOf(targets))].filter((word) => !known.has(word));
}

function withLastResorts(field: PlayedWords, { lexicon }: Call): PlayedWords {
  const own = new Map(field.pool.map((candidate) => [candidate.word, candidate]));
  const least = field.pool.reduce((least, { weight }) => Math.min(least, weight), 1);
  const pool = poolOf(lexicon, "words").map(
    (other) => own.get(other.word) ?? { ...other, weight: other.weight * least * LAST_RESORT },
  );
  return { ...field, pool };
}

export async function playAllTargets(
  call: Call,
  field: PlayedWords,
  plans: RunPlan[],
  progress: Progress,
): Promise<Run[]> {
  const outside = targetsOutside(field);
  if (outside.length === 0) return playRuns(call, field, plans, progress);

  const [sampled, others] = [true, false].map((is) =>
    plans.filter(({ strategy }) => isSampled(strategy) === is),
  );
  const runs = await playRuns(call, withLastResorts(field, call), sampled, progress);
  // Any word of the pool will do to learn the player's opener.
  const inside = field.targets.filter(({ word }) => !outside.includes(word));
  const known = await playRuns(call, { ...field, targets: [field.pool[0], ...inside] }, others, progress);
  for (const [i, plan] of others.entries()) {
    const opener = known[i].opener ?? undefined;
    const found = await playPlainly(call, builtInChooser(call, plan), field.pool, outside, opener);
    const byTarget = new Map([...known[i].paths, ...found].map((path) => [path.at(-1), path]));
    runs.push(
      exactRun(
        field.targets.map(({ word }) => byTarget.get(word) ?? []),
        field,
        opener,
      ),
    );
  }
  return plans.map((plan) => runs[[...sampled, ...others].indexOf(plan)]);
}

// How the casual player does with each opener, and against each answer.

import type { BatchResult } from "../engine/jobs/random.ts";
import type { Workspace } from "../engine/runner.ts";
import { type Candidate, wordsOf } from "../game/lexicon.ts";
import { wordsOfOpener } from "../game/openers.ts";
import { casualPool, poolOf } from "../game/pools.ts";
import { specOf } from "../game/spec.ts";
import { mean } from "../support/numbers.ts";
import { withProgress } from "../support/reporter.ts";
import type { Call } from "./call.ts";
import type { Budget } from "./effort.ts";
import { Z_95 } from "./simulate/summary.ts";

/** So many of the best openers get a leader's games. An opener gets two batches, whose difference shows the error. */
export const CASUAL_LEADERS = 20;

export interface CasualScore {
  word: string;
  casual_mean: number;
  casual_loss_rate: number;
}

export interface CasualScores {
  scores: CasualScore[];
  /** Two means that are closer than this may be in the wrong order, at 95% confidence. */
  margins: { leader: number; other: number };
}

export class CasualPlayer {
  private readonly targets: number[];
  private readonly games: Budget["casualGames"];

  private constructor(
    private readonly workspace: Workspace,
    private readonly answers: Candidate[],
    private readonly call: Call,
  ) {
    const places = new Map(workspace.spec.answers.map((word, place) => [word, place]));
    this.targets = answers.map(({ word }) => places.get(word) ?? 0);
    this.games = call.budget.casualGames;
  }

  /** The player lasts until `work` has ended, and can be made to play the `openers`. */
  static with<T>(
    call: Call,
    openers: readonly string[],
    work: (player: CasualPlayer) => Promise<T>,
  ): Promise<T> {
    const { lexicon, runner, signal } = call;
    const answers = poolOf(lexicon, "answers");
    const pool = casualPool(lexicon, wordsOf(answers));
    const forced = openers.flatMap((opener) => wordsOfOpener(opener, lexicon));
    return runner.withWorkspace(
      specOf(lexicon, pool, { guesses: wordsOf(pool), forced }),
      { wantsColumns: true, signal },
      (workspace) => work(new CasualPlayer(workspace, answers, call)),
    );
  }

  /** Each answer's figures, over the player's own openers. Its score counts a loss as one more than the limit. */
  async byAnswer(): Promise<(CasualScore & { casual_score: number })[]> {
    const openers = await commonOpeners(this.workspace);
    const batches = await Promise.all(
      openers.map((opener, batch) => this.play(opener, this.games.leader, batch)),
    );
    return this.answers.map(({ word }, i) => ({
      word,
      casual_mean: mean(batches.map(({ means }) => means[i])),
      casual_score: mean(batches.map(({ scores }) => scores[i])),
      casual_loss_rate: mean(batches.map(({ lossRates }) => lossRates[i])),
    }));
  }

  /** Each opener's figures, best first. Whichever come near the top are played again, with many more games. */
  async byOpener(openers: readonly string[]): Promise<CasualScores> {
    const errors = { leader: [] as number[], other: [] as number[] };
    const scores = new Map<string, CasualScore>();
    const inOrder = (): CasualScore[] => [...scores.values()].sort((a, b) => a.casual_mean - b.casual_mean);
    const score = (words: readonly string[], effort: "leader" | "other"): Promise<void> =>
      withProgress(this.call.reporter, "casual", words.length, async (progress) => {
        const played = await Promise.all(
          words.map((word) => this.estimate(word, this.games[effort]).finally(() => progress.advance())),
        );
        for (const { gap, ...row } of played) {
          scores.set(row.word, row);
          errors[effort].push(gap ** 2 / 2);
        }
      });

    if (openers.length > CASUAL_LEADERS) await score(openers, "other");
    const replayed = new Set<string>();
    for (
      let open = scores.size > 0 ? wordsOf(inOrder()).slice(0, CASUAL_LEADERS) : openers;
      open.length > 0;
    ) {
      await score(open, "leader");
      for (const word of open) replayed.add(word);
      open = wordsOf(inOrder())
        .slice(0, CASUAL_LEADERS)
        .filter((word) => !replayed.has(word));
    }
    // One batch varies as much as the difference of two means of two.
    const marginOf = (variances: number[]): number => Z_95 * Math.sqrt(mean(variances) || 0);
    return { scores: inOrder(), margins: { leader: marginOf(errors.leader), other: marginOf(errors.other) } };
  }

  /** The openers' figures, in the order given, with a leader's games each. */
  asLeaders(openers: readonly string[]): Promise<CasualScore[]> {
    return Promise.all(openers.map((opener) => this.estimate(opener, this.games.leader)));
  }

  private async estimate(word: string, games: number): Promise<CasualScore & { gap: number }> {
    const weights = this.answers.map(({ weight }) => weight);
    const batches = await Promise.all(
      [0, 1].map(async (batch) => {
        const { means, lossRates } = await this.play(word, games, batch);
        return { guesses: mean(means, weights), lost: mean(lossRates, weights) };
      }),
    );
    return {
      word,
      casual_mean: mean(batches.map(({ guesses }) => guesses)),
      casual_loss_rate: mean(batches.map(({ lost }) => lost)),
      gap: batches[0].guesses - batches[1].guesses,
    };
  }

  private play(opener: string, games: number, batch: number): Promise<BatchResult> {
    const { workspace, targets, call } = this;
    return workspace.run("playBatch", {
      seed: call.lexicon.seed,
      batch,
      games,
      opener: workspace.numbering.numbersOf(opener),
      targets,
    });
  }
}

const COMMON_OPENERS = 12;
/** Fixed, so that `--green-weight` does not change the model. */
const GREEN_WEIGHT = 2.5;

/** The words that the casual player opens with: the strongest of those that it knows well. The workspace has its pool. */
export async function commonOpeners(workspace: Workspace): Promise<string[]> {
  const job = {
    strategy: "weighted-strength",
    greenWeight: GREEN_WEIGHT,
    seed: 0,
    count: COMMON_OPENERS,
  } as const;
  return (await workspace.run("choose", job)).map(({ guess }) => workspace.numbering.words[guess]);
}

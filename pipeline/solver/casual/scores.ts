// How the casual player does with each opener, and against each answer.

import { mean } from "../../numbers.ts";
import { withProgress } from "../../reporter.ts";
import { casualPool } from "../../rules/casual.ts";
import { wordsOf } from "../../rules/lexicon.ts";
import { wordsOfOpener } from "../../rules/openers.ts";
import { poolOf } from "../../rules/pools.ts";
import { specOf } from "../../rules/spec.ts";
import type { BareCall } from "../call.ts";
import type { Board } from "../runner.ts";
import { Z_95 } from "../summary.ts";
import { commonOpeners } from "./openers.ts";

/** The games against each answer in one batch. An opener gets two batches, whose difference shows the error. */
const GAMES = { leader: 512, other: 24 };
/** So many of the best openers get a leader's games. */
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

  private constructor(
    private readonly board: Board,
    private readonly answers: string[],
    private readonly call: BareCall,
  ) {
    const places = new Map(board.spec.answers.map((word, place) => [word, place]));
    this.targets = answers.map((word) => places.get(word) ?? 0);
  }

  /** The player lasts until `work` has ended, and can be made to play the `openers`. */
  static with<T>(
    call: BareCall,
    openers: readonly string[],
    work: (player: CasualPlayer) => Promise<T>,
  ): Promise<T> {
    const { lexicon, runner, signal } = call;
    const answers = wordsOf(poolOf(lexicon, "answers"));
    const pool = casualPool(lexicon, answers);
    const forced = openers.flatMap((opener) => wordsOfOpener(opener, lexicon));
    return runner.withBoard(
      specOf(lexicon, pool, { guesses: wordsOf(pool), forced }),
      { wantsColumns: true, signal },
      (board) => work(new CasualPlayer(board, answers, call)),
    );
  }

  /** Each answer's figures, over the player's own openers. */
  async byAnswer(): Promise<CasualScore[]> {
    const openers = await commonOpeners(this.board);
    const batches = await Promise.all(openers.map((opener, batch) => this.play(opener, GAMES.leader, batch)));
    return this.answers.map((word, i) => ({
      word,
      casual_mean: mean(batches.map(({ means }) => means[i])),
      casual_loss_rate: mean(batches.map(({ lossRates }) => lossRates[i])),
    }));
  }

  /** Each opener's figures, best first. Whichever come near the top are played again, with many more games. */
  async byOpener(openers: readonly string[]): Promise<CasualScores> {
    const errors = { leader: [] as number[], other: [] as number[] };
    const scores = new Map<string, CasualScore>();
    const inOrder = (): CasualScore[] => [...scores.values()].sort((a, b) => a.casual_mean - b.casual_mean);
    const score = (words: readonly string[], effort: keyof typeof GAMES): Promise<void> =>
      withProgress(this.call.reporter, "casual", words.length, async (progress) => {
        const played = await Promise.all(
          words.map((word) => this.estimate(word, GAMES[effort]).finally(() => progress.advance())),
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
  carefully(openers: readonly string[]): Promise<CasualScore[]> {
    return Promise.all(openers.map((opener) => this.estimate(opener, GAMES.leader)));
  }

  private async estimate(word: string, games: number): Promise<CasualScore & { gap: number }> {
    const batches = await Promise.all(
      [0, 1].map(async (batch) => {
        const { means, lossRates } = await this.play(word, games, batch);
        return { guesses: mean(means), lost: mean(lossRates) };
      }),
    );
    return {
      word,
      casual_mean: mean(batches.map(({ guesses }) => guesses)),
      casual_loss_rate: mean(batches.map(({ lost }) => lost)),
      gap: batches[0].guesses - batches[1].guesses,
    };
  }

  private play(
    opener: string,
    games: number,
    batch: number,
  ): Promise<{ means: number[]; lossRates: number[] }> {
    const { board, targets, call } = this;
    return board.run("playBatch", {
      seed: call.lexicon.seed,
      batch,
      games,
      opener: board.numbering.numbersOf(opener),
      targets,
    });
  }
}

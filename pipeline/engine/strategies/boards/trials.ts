// Values a guess on several boards by trial games. Each trial draws an answer for every board and plays on by a
// simple rule: type any answer that is certain, and otherwise the likeliest word of the board with the fewest left.
// So a guess gets credit for telling apart just those words that the other boards' answers will not.
import { placeReaching, runningSums, sum } from "../../../support/numbers.ts";
import type { PatternTable } from "../../workspace/kernel.ts";
import type { Player } from "../player.ts";

/** What a lost game costs on top of its guesses. The simple rule loses too often to be charged more. */
const LOSS_PENALTY = 1;
/** Real play chooses better than the simple rule, so each miss of the rule after its first counts only this much. */
const LATER_MISS = 0.5;
/** Multiples of the roots of primes spread each board's draws evenly, however many are taken. */
const STEPS = [2, 3, 5, 7, 11, 13, 17, 19].map(Math.sqrt);

/** A guess, and the sums over its trials so far. */
export interface Tried {
  guess: number;
  /** Per board, its answers by the pattern that the guess gives them. */
  groups: Map<number, number[]>[];
  /** The chance that it solves a board. */
  chance: number;
  trials: number;
  /** The later guesses that solve no board. */
  misses: number;
  losses: number;
}

export class Trials {
  /** For each trial, an answer per board. */
  private readonly draws: number[][] = [];
  private readonly totals: number[];
  private readonly left: Int32Array[];
  private readonly sizes: Int32Array;

  /** Each board's answers must come heaviest first. */
  constructor(
    private readonly player: Player,
    private readonly table: PatternTable,
    private readonly boards: readonly number[][],
    private readonly guessesLeft: number,
    most: number,
  ) {
    const sums = boards.map((answers) => runningSums(answers.map((answer) => player.weights[answer])));
    this.totals = sums.map((own) => own[own.length - 1]);
    this.left = boards.map(({ length }) => new Int32Array(length));
    this.sizes = new Int32Array(boards.length);
    for (let trial = 0; trial < most; trial++)
      this.draws.push(
        boards.map((answers, board) => {
          const share = (0.5 + trial * STEPS[board]) % 1;
          return answers[placeReaching(sums[board], share * this.totals[board])];
        }),
      );
    // No two boards have the same answer, unless the colours leave no other way.
    const possible = this.draws.filter((draw) =>
      draw.every((answer, board) => draw.indexOf(answer) === board),
    );
    if (possible.length > 0) this.draws = possible;
  }

  begin(guess: number): Tried {
    const { player, totals } = this;
    const { cells, step, offsets } = this.table;
    const groups = this.boards.map((answers) => {
      const own = new Map<number, number[]>();
      for (const answer of answers) {
        const pattern = cells[guess * step + offsets[answer]];
        if (!own.get(pattern)?.push(answer)) own.set(pattern, [answer]);
      }
      return own;
    });
    const chances = groups.map(
      (own, board) => player.weightOf(own.get(player.winningPattern) ?? []) / totals[board],
    );
    return { guess, groups, chance: Math.min(sum(chances), 1), trials: 0, misses: 0, losses: 0 };
  }

  /** Plays on until the guess has had `count` trials. All guesses meet the same draws, so luck hardly tells them apart. */
  extend(tried: Tried, count: number): void {
    for (const end = Math.min(count, this.draws.length); tried.trials < end; tried.trials++)
      this.play(tried, this.draws[tried.trials]);
  }

  /** The guesses to go, this one included. */
  toGo({ chance, misses, trials }: Tried): number {
    return this.boards.length + 1 - chance + misses / trials;
  }

  cost(tried: Tried): number {
    return this.toGo(tried) + (LOSS_PENALTY * tried.losses) / tried.trials;
  }

  private play(tried: Tried, draw: number[]): void {
    const { player, left, sizes } = this;
    const { weights, guessOf } = player;
    const { cells, step, offsets } = this.table;
    let open = 0;
    for (let board = 0; board < draw.length; board++) {
      sizes[board] = 0;
      if (guessOf[draw[board]] === tried.guess) continue;
      const group = tried.groups[board].get(cells[tried.guess * step + offsets[draw[board]]]) as number[];
      const answers = left[board];
      for (let i = 0; i < group.length; i++) answers[i] = group[i];
      sizes[board] = group.length;
      open++;
    }
    let turns = 1;
    // Once every answer is certain, the rest of the game is only typing.
    for (let worth = 1; ; turns++) {
      let certain = -1;
      let unsure = -1;
      for (let board = 0; board < draw.length; board++) {
        if (sizes[board] === 1) certain = board;
        else if (sizes[board] > 1 && (unsure < 0 || sizes[board] < sizes[unsure])) unsure = board;
      }
      if (unsure < 0) break;
      const answers = left[certain < 0 ? unsure : certain];
      if (certain < 0) {
        let total = 0;
        for (let i = 0; i < sizes[unsure]; i++) total += weights[answers[i]];
        // The chance of a miss has the same mean as the miss itself, and less noise.
        tried.misses += worth * (1 - weights[answers[0]] / total);
        worth = LATER_MISS;
      }
      open -= this.narrow(answers[0], draw);
    }
    if (turns + open > this.guessesLeft) tried.losses++;
  }

  /** Plays an answer on every board, and returns how many it solves. */
  private narrow(played: number, draw: number[]): number {
    const { left, sizes } = this;
    const { cells, step, offsets } = this.table;
    const row = this.player.guessOf[played] * step;
    let solved = 0;
    for (let board = 0; board < draw.length; board++) {
      const size = sizes[board];
      if (size > 0 && draw[board] === played) {
        sizes[board] = 0;
        solved++;
      } else if (size > 1) {
        const answers = left[board];
        const pattern = cells[row + offsets[draw[board]]];
        let kept = 0;
        for (let i = 0; i < size; i++) {
          const answer = answers[i];
          answers[kept] = answer;
          kept += +(cells[row + offsets[answer]] === pattern);
        }
        sizes[board] = kept;
      }
    }
    return solved;
  }
}

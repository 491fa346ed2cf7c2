// The strategies where each guess plays on several boards at once.
import { sum } from "../../../support/numbers.ts";
import type { PatternTable } from "../../workspace/kernel.ts";
import { expected, heaviest } from "../expected.ts";
import type { Player, Situation } from "../player.ts";
import { drawn } from "../random.ts";
import { type Choice, lowest } from "../strategy.ts";
import { Trials } from "./trials.ts";

export const BOARD_STRATEGIES = ["random", "entropy", "expected"] as const;
export type BoardStrategyName = (typeof BOARD_STRATEGIES)[number];

/** On the shortlist, a sure win is worth this many bits. */
const BITS_FOR_A_WIN = 3;
const SHORTLISTED = 24;
/**
 * The trials of each guess in the first round. Two boards are quick to play out, and gain the most by more trials. A choice
 * that is made only once can afford many, unless its boards hold thousands of words.
 */
export const trialsInGames = (boards: number): number => Math.max(Math.round(1000 / boards ** 3), 16);
export const trialsForOneChoice = (words: number): number => Math.min(Math.ceil(1e6 / words), 768);
/** Each round halves the guesses, and doubles the trials. */
const ROUNDS = 4;
/** Games share their larger sets, since those follow from the opener alone. */
const KEPT = { leastAnswers: 12, mostSets: 400 };

export class BoardsPlayer {
  private readonly start: Situation;
  private readonly table: PatternTable;
  private readonly kept = new Map<string, Float64Array>();
  private readonly costs: Float64Array;
  /** Per number of groups, minus the most bits that they can tell. */
  private readonly costOfGroups: Float64Array;

  constructor(
    private readonly player: Player,
    private readonly strategy: BoardStrategyName,
    private readonly firstTrials: number,
  ) {
    this.start = player.start();
    this.table = player.patternTable();
    this.costs = new Float64Array(player.game.playableCount);
    this.costOfGroups = Float64Array.from(
      { length: player.winningPattern + 2 },
      (_, groups) => -Math.log2(groups),
    );
  }

  /** The `count` best guesses, best first, where each open board has these answers left. */
  choose(boards: readonly number[][], guessesLeft: number, count: number, seed: number): Choice[] {
    const { player, strategy } = this;
    const situationOf = (answers: number[]): Situation => ({ ...this.start, answers, guessesLeft });
    if (strategy === "random") {
      const [fewest] = boards.toSorted((a, b) => a.length - b.length);
      return drawn(player, fewest, count, seed);
    }
    if (boards.length === 1 && strategy === "expected")
      return expected.choose(
        player,
        situationOf(boards[0]),
        boards[0].length > 2 ? count : Math.min(count, boards[0].length),
      );
    const heaviestFirst = boards.map(this.heaviestFirst);
    // A certain answer must be typed some time, and the sooner it is, the more its colours help.
    const certain = [...new Set(boards.flatMap((own) => (own.length === 1 ? player.guessOf[own[0]] : [])))];
    if (strategy === "entropy") return this.byEntropy(boards, certain, count);
    // Boards that have come to the same answer are solved together.
    const distinct = heaviestFirst.filter(
      (own, board) =>
        own.length > 1 || boards.findIndex((other) => other.length === 1 && other[0] === own[0]) === board,
    );
    if (certain.length > 0) return this.byTrials(distinct, certain, guessesLeft, count);
    return this.byTrials(heaviestFirst, this.shortlist(heaviestFirst, count), guessesLeft, count);
  }

  /**
   * The same before any guess. Trial games are a poor guide there, as their simple rule wastes the second guess. So
   * `expected` goes by its shortlist, and its score is the bits that the boards may still hide, less the credit for a win.
   */
  open(boards: readonly number[][], guessesLeft: number, count: number, seed: number): Choice[] {
    if (this.strategy !== "expected") return this.choose(boards, guessesLeft, count, seed);
    const bits = sum(boards.map(({ length }) => Math.log2(length)));
    return this.shortlist(boards.map(this.heaviestFirst), count)
      .slice(0, count)
      .map((guess) => ({ guess, score: bits + this.costs[guess] }));
  }

  private readonly heaviestFirst = (answers: readonly number[]): number[] =>
    answers.toSorted((a, b) => this.player.weights[b] - this.player.weights[a]);

  /** Each guess's costs on the boards, added up. `add` adds those on one board to a list. */
  private summed(
    boards: readonly number[][],
    add: (answers: number[], to: Float64Array) => void,
  ): Float64Array {
    const { costs, kept } = this;
    costs.fill(0);
    for (const answers of boards) {
      if (answers.length < KEPT.leastAnswers) {
        add(answers, costs);
        continue;
      }
      const key = answers.join();
      const own = kept.get(key) ?? new Float64Array(costs.length);
      if (!kept.delete(key)) add(answers, own);
      // The set that has gone unused for longest is the first in the map.
      kept.set(key, own);
      if (kept.size > KEPT.mostSets) kept.delete(kept.keys().next().value as string);
      for (let guess = 0; guess < costs.length; guess++) costs[guess] += own[guess];
    }
    return costs;
  }

  private byEntropy(boards: readonly number[][], certain: number[], count: number): Choice[] {
    const { player, start } = this;
    const costs = this.summed(boards, (answers, to) => {
      if (answers.length === 1) return;
      const own = player.costs({ ...start, answers }, "entropy");
      for (let guess = 0; guess < to.length; guess++) to[guess] += own[guess];
    });
    const preferred = boards.flat().map((answer) => player.guessOf[answer]);
    const guesses =
      certain.length > 0
        ? certain.slice(0, count)
        : lowest(costs, count, { preferred, isAvoided: player.losesTies });
    return guesses.map((guess) => ({ guess, score: Math.abs(costs[guess] ?? 0) }));
  }

  /** The guesses that make the most groups on all boards, with credit for their chance of winning one. */
  private shortlist(boards: readonly number[][], count: number): number[] {
    const { player, start, costOfGroups } = this;
    const costs = this.summed(boards, (answers, to) => {
      const total = player.weightOf(answers);
      const counts = player.groupCounts({ ...start, answers: heaviest(player, answers, total) });
      for (let guess = 0; guess < to.length; guess++) to[guess] += costOfGroups[counts[guess]];
      for (const answer of answers)
        to[player.guessOf[answer]] -= (BITS_FOR_A_WIN * player.weights[answer]) / total;
    });
    const wanted = Math.max(SHORTLISTED, count);
    const list: number[] = [];
    const canWin = (guess: number): boolean =>
      boards.some((own) => own.some((one) => player.guessOf[one] === guess));
    for (let guess = 0, bar = Number.POSITIVE_INFINITY; guess < costs.length; guess++) {
      if (costs[guess] >= bar || (player.isAvoided(guess) && !canWin(guess))) continue;
      list.splice(list.findLastIndex((other) => costs[other] <= costs[guess]) + 1, 0, guess);
      if (list.length >= wanted) bar = costs[list[wanted - 1]];
    }
    // Each board's likeliest word is always tried, so that some guess surely gets on.
    const likeliest = boards.map(([answer]) => player.guessOf[answer]).filter(player.isOffered);
    return [...new Set([...list.slice(0, wanted), ...likeliest])];
  }

  private byTrials(
    boards: readonly number[][],
    guesses: number[],
    guessesLeft: number,
    count: number,
  ): Choice[] {
    const trials = new Trials(this.player, this.table, boards, guessesLeft, this.firstTrials << (ROUNDS - 1));
    let field = guesses
      .map((guess) => trials.begin(guess))
      .filter(({ chance, groups }) => chance > 0 || groups.some(({ size }) => size > 1));
    for (let round = 0; round < ROUNDS; round++) {
      for (const tried of field) trials.extend(tried, this.firstTrials << round);
      field = field
        .sort((a, b) => trials.cost(a) - trials.cost(b))
        .slice(0, Math.max(field.length >> 1, count));
    }
    return field
      .slice(0, count)
      .map((one) => ({ guess: one.guess, score: trials.cost(one), toGo: trials.toGo(one) }));
  }
}

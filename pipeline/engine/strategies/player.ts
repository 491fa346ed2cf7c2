// What a strategy may know and ask. Only this class knows that the answers come from WebAssembly's memory.
import type { Mode, Rule } from "../../game/colours.ts";
import type { Kernel, PatternTable } from "../workspace/kernel.ts";

export interface PlayerSettings {
  greenWeight: number;
  seed: number;
}

/** What a player knows at its turn. */
export interface Situation {
  /** The answers that still fit. */
  answers: number[];
  /** The guesses before the game is lost, this turn's included. A game that runs on has none, or fewer. */
  guessesLeft: number;
  /** The kernels' record of which guesses are legal. */
  legal: number;
}

/** In the order of the kernel's numbering. */
const SPLIT_MEASURES = ["entropy", "remaining", "minimax"] as const;
export type SplitMeasure = (typeof SPLIT_MEASURES)[number];

export class Player {
  /** Per answer: its number as a guess, the player's belief in it, and its prior. */
  readonly guessOf: Int32Array;
  readonly weights: Float64Array;
  readonly priors: Float64Array;
  /** The answers' letters, as numbers below `alphabetSize`, with `length` to a word. */
  readonly letters: Uint16Array;
  readonly game: { rule: Rule; mode: Mode; length: number; alphabetSize: number; playableCount: number };
  readonly winningPattern: number;
  /** Whether a guess may be suggested. An answer need not be, where only familiar words are wanted. */
  readonly isOffered = (guess: number): boolean => guess < this.game.playableCount;
  /** Whether a guess is to be chosen only where no other does as well. */
  readonly isAvoided: (guess: number) => boolean;
  /** The same, where an exact measure ties. It is never so in simulated games, whose totals others must be able to repeat. */
  readonly losesTies: (guess: number) => boolean;

  constructor(
    private readonly kernel: Kernel,
    readonly settings: PlayerSettings,
    isSimulated = false,
  ) {
    const { at, answerCount } = kernel.map;
    this.guessOf = kernel.intsAt(at.answerGuesses, answerCount);
    this.weights = kernel.floatsAt(at.weights, answerCount);
    this.priors = kernel.floatsAt(at.priors, answerCount);
    this.letters = kernel.lettersAt(at.answerLetters, answerCount);
    const avoided = kernel.intsAt(at.avoided, kernel.map.guessCount);
    this.isAvoided = (guess) => avoided[guess] === 1;
    this.losesTies = isSimulated ? () => false : this.isAvoided;
    this.game = kernel.map;
    this.winningPattern = kernel.winningPattern;
  }

  /** The situation in which every answer still fits. */
  start(): Situation {
    const { wholeView, map } = this.kernel;
    return { answers: Array.from(this.guessOf.keys()), guessesLeft: map.maxGuesses, legal: wholeView };
  }

  weightOf(answers: readonly number[]): number {
    let total = 0;
    for (const answer of answers) total += this.weights[answer];
    return total;
  }

  /** The answers by the pattern that they give, each group in the order given. */
  split(answers: readonly number[], guess: number): Map<number, number[]> {
    return this.kernel.split(answers, guess);
  }

  patternTable(): PatternTable {
    return this.kernel.patternTable();
  }

  /** Per guess, the number of groups that it makes of the answers. It is valid until the next question. */
  groupCounts({ answers, legal }: Situation): Uint8Array | Uint16Array {
    const { kernel } = this;
    return kernel.scoped(() => {
      const [set, counts] = [kernel.putInts(answers), kernel.call.take(kernel.map.stride)];
      kernel.call.countGroups(legal, set, answers.length, 0, counts);
      return kernel.cellsAt(counts, kernel.map.playableCount);
    });
  }

  tellsAllApart(answers: readonly number[], guess: number): boolean {
    const seen = new Set<number>();
    return answers.every((answer) => seen.size < seen.add(this.kernel.pattern(guess, answer)).size);
  }

  /** Runs `work` on the situation that follows, which is valid only until it returns. */
  after<T>(
    situation: Situation,
    guess: number,
    pattern: number,
    answers: number[],
    work: (next: Situation) => T,
  ): T {
    return this.kernel.scoped(() => {
      const legal = this.kernel.call.afterTurn(situation.legal, guess, pattern);
      return work({ answers, guessesLeft: situation.guessesLeft - 1, legal });
    });
  }

  /**
   * Runs `work` on the same situation, in which only the first `own` answers may be played, and about `count` guesses
   * whose letters promise the most.
   */
  screened<T>(situation: Situation, own: number, count: number, work: (narrowed: Situation) => T): T {
    const { kernel } = this;
    const { answers, legal } = situation;
    return kernel.scoped(() =>
      work({
        ...situation,
        legal: kernel.call.screenedView(legal, kernel.putInts(answers), answers.length, own, count),
      }),
    );
  }

  /**
   * A cost per guess, which is valid until the next question. Entropy comes negated. It is infinite for an
   * illegal guess, and with `onlyBest` for most of those that cannot tie for the least.
   */
  costs({ answers, legal }: Situation, measure: SplitMeasure, onlyBest = false): Float64Array {
    const { kernel } = this;
    return kernel.scoped(() => {
      const total = this.weightOf(answers);
      const shares = kernel.putFloats(answers.map((answer) => this.weights[answer] / total));
      const [set, costs] = [kernel.putInts(answers), kernel.call.take(kernel.map.stride * 8)];
      const question = [set, answers.length, shares, SPLIT_MEASURES.indexOf(measure)] as const;
      const view = onlyBest ? kernel.call.contenders(legal, ...question) : legal;
      kernel.call.scoreGuesses(view, ...question, costs);
      return kernel.floatsAt(costs, kernel.map.playableCount);
    });
  }

  /**
   * The legal guesses after which a second guess would miss the least weight, less the weight that they
   * win themselves. The answers must come heaviest first, with whole weights that add up to less than 65,535.
   */
  leastMisses({ answers, legal }: Situation, weights: number[], count: number): number[] {
    const { kernel } = this;
    return kernel.scoped(() => {
      const [set, least] = [kernel.putInts(answers), kernel.call.take(count * 4)];
      const found = kernel.call.leastMisses(
        legal,
        set,
        answers.length,
        kernel.putInts(weights),
        count,
        least,
      );
      return Array.from(kernel.intsAt(least, found));
    });
  }
}

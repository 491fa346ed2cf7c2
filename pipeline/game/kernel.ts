// One thread's handle on the WebAssembly kernels. A guess is its number in the board's spelling,
// and an answer is its place in the pool.
import type { Board } from "./board.ts";
import { MODES, type Mode } from "./modes.ts";

type Address = number;

/** The exports of `kernels/index.ts`, which documents them. */
interface Exports {
  setMatrix(matrix: Address, stride: number, rows: number, columns: number): void;
  setRules(length: number, alphabetSize: number, isNaive: boolean, mode: number): void;
  setScratch(scratch: Address, bytes: number): void;
  setReserve(bytes: number): void;
  setCache(cache: Address, bytes: number): void;
  setWidth(width: number): void;
  take(bytes: number): Address;
  mark(): Address;
  release(mark: Address): void;

  fillRows(
    rowWords: Address,
    columnWords: Address,
    rowsAreGuesses: boolean,
    first: number,
    last: number,
  ): void;
  makeBoard(columnWords: Address, playable: number, ownColumns: Address): Address;
  useBoard(view: Address): void;
  makeAnswerKeys(count: number): Address;
  useAnswerKeys(keys: Address): void;

  afterTurn(view: Address, guess: number, pattern: number): Address;
  scoreGuesses(
    view: Address,
    set: Address,
    size: number,
    weights: Address,
    measure: number,
    scores: Address,
  ): void;
  leastMisses(
    view: Address,
    set: Address,
    size: number,
    weights: Address,
    wanted: number,
    least: Address,
  ): number;

  setDraws(targets: Address, count: number, targetWeights: Address, poolWeights: Address): void;
  playRandomGame(seed: number, game: number, opener: number, path: Address): number;

  openRoot(depth: number, prunes: boolean): void;
  rootScores(): Address;
  totalOf(guess: number, limit: number): number;
  searchGroup(set: Address, size: number, guess: number, pattern: number, ledger: Address): void;
  writeTree(guess: number, paths: Address): void;
}

/** What a strategy knows at its turn. */
export interface Position {
  /** The answers that still fit. */
  answers: number[];
  /** The kernels' record of which guesses are legal. */
  view: Address;
  guessesPlayed: number;
}

export class Kernel {
  readonly call: Exports;
  readonly ints: Int32Array;
  /** Per answer: its number as a guess, the player's belief in it, and its prior. */
  readonly guessOf: Int32Array;
  readonly weights: Float64Array;
  readonly priors: Float64Array;
  readonly winningPattern: number;
  private readonly floats: Float64Array;
  private readonly matrix: Uint8Array | Uint16Array;
  private readonly rowCells: number;

  /** No two kernels may use one `slot` at a time. */
  constructor(
    readonly board: Board,
    slot: number,
    mode: Mode = "normal",
  ) {
    const { at, memory, poolSize, guessCount } = board;
    this.call = new WebAssembly.Instance(board.module, { env: { memory } }).exports as unknown as Exports;
    const [rows, columns] = board.isGuessMajor ? [guessCount, poolSize] : [poolSize, guessCount];
    this.call.setMatrix(at.matrix, board.stride, rows, columns);
    this.call.setRules(board.length, board.alphabetSize, board.rule === "naive", MODES.indexOf(mode));
    this.call.setScratch(at.scratch + slot * board.scratchBytes, board.scratchBytes);
    this.call.setReserve(board.reserveBytes);
    this.call.setCache(at.cache + slot * board.cacheBytes, board.cacheBytes);
    this.call.useBoard(board.view);
    this.call.useAnswerKeys(board.answerKeys);

    this.ints = new Int32Array(memory.buffer);
    this.floats = new Float64Array(memory.buffer);
    this.guessOf = this.intsAt(at.poolGuesses, poolSize);
    this.weights = this.floatsAt(at.weights, poolSize);
    this.priors = this.floatsAt(at.priors, poolSize);
    this.rowCells = board.stride / (board.isWide ? 2 : 1);
    this.matrix = this.cellsAt(at.matrix, rows * this.rowCells);
    this.winningPattern = 3 ** board.length - 1;
  }

  intsAt(address: Address, count: number): Int32Array {
    return this.ints.subarray(address / 4, address / 4 + count);
  }

  floatsAt(address: Address, count: number): Float64Array {
    return this.floats.subarray(address / 8, address / 8 + count);
  }

  cellsAt(address: Address, count: number): Uint8Array | Uint16Array {
    return new (this.board.isWide ? Uint16Array : Uint8Array)(this.board.memory.buffer, address, count);
  }

  /** Copies numbers onto the scratch stack. */
  putInts(values: ArrayLike<number>): Address {
    const address = this.call.take(values.length * 4);
    this.ints.set(values, address / 4);
    return address;
  }

  putFloats(values: ArrayLike<number>): Address {
    const address = this.call.take(values.length * 8);
    this.floats.set(values, address / 8);
    return address;
  }

  /** Frees the scratch that `work` takes. */
  scoped<T>(work: () => T): T {
    const mark = this.call.mark();
    const result = work();
    this.call.release(mark);
    return result;
  }

  pattern(guess: number, answer: number): number {
    const { matrix, rowCells } = this;
    return this.board.isGuessMajor ? matrix[guess * rowCells + answer] : matrix[answer * rowCells + guess];
  }

  /** The position of the whole pool. */
  start(guessesPlayed = 0): Position {
    return { answers: Array.from(this.guessOf.keys()), view: this.board.view, guessesPlayed };
  }

  /** The answers by the pattern that they give, each group in the order given. */
  split(answers: readonly number[], guess: number): Map<number, number[]> {
    const groups = new Map<number, number[]>();
    for (const answer of answers) {
      const pattern = this.pattern(guess, answer);
      const group = groups.get(pattern);
      if (group) group.push(answer);
      else groups.set(pattern, [answer]);
    }
    return groups;
  }

  /** Runs `work` on the position that follows, which is valid only until it returns. */
  after<T>(
    position: Position,
    guess: number,
    pattern: number,
    answers: number[],
    work: (next: Position) => T,
  ): T {
    return this.scoped(() => {
      const view = this.call.afterTurn(position.view, guess, pattern);
      return work({ answers, view, guessesPlayed: position.guessesPlayed + 1 });
    });
  }

  weightOf(answers: readonly number[]): number {
    let total = 0;
    for (const answer of answers) total += this.weights[answer];
    return total;
  }
}

export type Address = number;

/** The exports of `kernels/index.ts`, whose sources document them. */
export interface Exports {
  setRules(length: number, alphabetSize: number, isNaive: boolean, mode: number): void;
  setMatrix(matrix: Address, stride: number, rows: number, columns: number): void;
  setScratch(scratch: Address, bytes: number): void;
  setReserve(bytes: number): void;
  setCache(cache: Address, bytes: number): void;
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
  makeWholeView(columnWords: Address, playable: number, ownColumns: Address): Address;
  useWholeView(view: Address): void;
  makeAnswerKeys(count: number): Address;
  useAnswerKeys(keys: Address): void;

  afterTurn(view: Address, guess: number, pattern: number): Address;
  scoreGuesses(
    view: Address,
    set: Address,
    size: number,
    shares: Address,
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

  openRoot(depth: number, width: number, prunes: boolean): void;
  boundGuesses(bounds: Address): void;
  totalOf(guess: number, limit: number): number;
  openLedger(ledger: Address): void;
  searchGroup(set: Address, size: number, guess: number, pattern: number, ledger: Address): number;
  writeTree(guess: number, avoided: Address, paths: Address): void;
}

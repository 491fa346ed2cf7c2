export type Address = number;

/** The exports of `kernels/index.ts`, whose sources document them. */
export interface Exports {
  setRules(length: number, alphabetSize: number, isNaive: boolean, mode: number): void;
  setMatrix(matrix: Address, stride: number, rows: number, columns: number): void;
  setScratch(scratch: Address, bytes: number): void;
  setReserve(bytes: number): void;
  setCache(cache: Address, bytes: number): void;
  setProfiles(table: Address, bytes: number): void;
  setWeights(weights: Address, areUnequal: boolean): void;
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
  makeWholeView(columnWords: Address, playable: number, ownColumns: Address, ranks: Address): Address;
  addColumns(view: Address, copy: Address, stride: number, order: Address): void;
  useWholeView(view: Address): void;
  makeScreen(words: Address, avoided: Address): Address;
  useScreen(screen: Address): void;
  makeAnswerKeys(count: number): Address;
  useAnswerKeys(keys: Address): void;

  afterTurn(view: Address, guess: number, pattern: number): Address;
  screenedView(view: Address, set: Address, size: number, own: number, wanted: number): Address;
  countGroups(view: Address, set: Address, size: number, floor: number, counts: Address): void;
  contenders(view: Address, set: Address, size: number, shares: Address, measure: number): Address;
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
  playRandomGame(seed: number, game: number, opener: number, second: number, path: Address): number;
  setBatch(
    weights: Address,
    targets: Address,
    sums: Address,
    scores: Address,
    lost: Address,
    limit: number,
  ): void;
  playBatch(
    set: Address,
    size: number,
    games: number,
    seed: number,
    batch: number,
    first: number,
    second: number,
  ): void;
  setChances(guessWeights: Address, targetWeights: Address, areEven: boolean): void;
  writeExtras(set: Address, size: number, guesses: Address, count: number, extras: Address): void;
  scorePairs(
    layouts: Address,
    reaches: Address,
    count: number,
    partners: Address,
    partnerCount: number,
    shares: Address,
    measure: number,
    limit: number,
    scores: Address,
  ): void;

  openRoot(answers: Address, depth: number, width: number, prunes: boolean, isScreened: boolean): void;
  boundGuesses(bounds: Address): void;
  totalOf(guess: number, limit: number): number;
  totalOfPair(first: number, second: number, limit: number): number;
  boundPairs(word: number, bounds: Address): void;
  totalOfGroup(set: Address, size: number, guess: number, pattern: number): number;
  tryMoves(
    set: Address,
    size: number,
    guess: number,
    pattern: number,
    limit: number,
    first: number,
    end: number,
    result: Address,
  ): void;
  missesOf(first: number, second: number, limit: number): number;
  missesOfGroup(set: Address, size: number, guess: number, pattern: number): number;
  writeWins(first: number, second: number, avoided: Address, paths: Address): void;
  writeTree(
    first: number,
    second: number,
    avoided: Address,
    breaksTies: boolean,
    part: number,
    parts: number,
    paths: Address,
  ): void;
}

// Lays a game out in the memory that all threads share: its words, its matrix, and scratch per thread.
import { UserError } from "../errors.ts";
import { grouped } from "../text.ts";
import type { Rule } from "./feedback.ts";
import type { Candidate } from "./lexicon.ts";
import { tilesOf } from "./tiles.ts";

export interface BoardSpec {
  rule: Rule;
  /** The words that a player may choose, in code point order. */
  guesses: readonly string[];
  /** The words that can be the answer, in code point order. */
  pool: readonly Candidate[];
  /** Words that may be forced on a player, whether or not they are among the guesses. */
  forced?: readonly string[];
  /** Rows are answers unless this is set; the random player scans one guess at a time. */
  isGuessMajor?: boolean;
  /** For the exact search, shared out between the threads. */
  cacheBytes?: number;
}

/** Addresses and sizes. It is plain data, so that it can be sent to a worker. */
export interface Layout {
  rule: Rule;
  length: number;
  alphabetSize: number;
  isWide: boolean;
  isGuessMajor: boolean;
  /** All words with a number: the guesses, then those that can only be forced. */
  guessCount: number;
  playableCount: number;
  poolSize: number;
  stride: number;
  scratchBytes: number;
  /** The part of a thread's scratch that is not for copies of the matrix. */
  reserveBytes: number;
  cacheBytes: number;
  ledgerCount: number;
  /** How many threads have room to work. */
  threads: number;
  at: Record<Region, number>;
  totalBytes: number;
}

type Region =
  | "guessLetters"
  | "poolLetters"
  | "poolGuesses"
  | "weights"
  | "priors"
  | "ledgers"
  | "common"
  | "matrix"
  | "scratch"
  | "cache";

export const PAGE_BYTES = 65_536;
const MOST_BYTES = 2 ** 31 - PAGE_BYTES;
const BYTE_PATH = { tiles: 5, letters: 255 };
const MOST_COPY_BYTES = 32 << 20;
/** A further thread is not worth having with less cache than this. */
const FAIR_CACHE_BYTES = 8 << 20;
/** Scratch is sized for a search this deep. */
export const MOST_GUESSES = 20;

const roundUp = (bytes: number, step: number): number => Math.ceil(bytes / step) * step;

/** Numbers a game's words and letters. */
export class Spelling {
  readonly words: string[];
  readonly letters: Uint16Array;
  readonly length: number;
  readonly alphabetSize: number;
  private readonly numbers = new Map<string, number>();

  constructor({ guesses, pool, forced = [] }: BoardSpec) {
    for (const words of [guesses, pool.map(({ word }) => word), forced]) {
      for (const word of words) if (!this.numbers.has(word)) this.numbers.set(word, this.numbers.size);
    }
    this.words = [...this.numbers.keys()];
    this.length = tilesOf(this.words[0]).length;
    this.letters = new Uint16Array(this.words.length * this.length);
    const alphabet = new Map<string, number>();
    let next = 0;
    for (const word of this.words) {
      for (const tile of tilesOf(word)) {
        if (!alphabet.has(tile)) alphabet.set(tile, alphabet.size);
        this.letters[next++] = alphabet.get(tile) ?? 0;
      }
    }
    this.alphabetSize = alphabet.size;
  }

  numberOf(word: string): number {
    const number = this.numbers.get(word);
    if (number === undefined) throw new Error(`${word} is not on the board`);
    return number;
  }
}

export function planLayout(spec: BoardSpec, spelling: Spelling, wantedThreads: number): Layout {
  const { length, alphabetSize } = spelling;
  const [guessCount, poolSize] = [spelling.words.length, spec.pool.length];
  const isWide = length > BYTE_PATH.tiles || alphabetSize > BYTE_PATH.letters;
  const [rows, columns] = spec.isGuessMajor ? [guessCount, poolSize] : [poolSize, guessCount];
  // An odd number of cache lines, so that a column's cells do not all compete for one cache set.
  const stride = (Math.ceil((columns * (isWide ? 2 : 1)) / 64) | 1) * 64;

  const perLevel = guessCount * (48 + 2 * length) + poolSize * 128 + alphabetSize * 32 + 8192;
  const tables =
    16 * 3 ** length + 2 * 4 ** Math.max(length, 5) + (isWide ? 8 * length * columns : alphabetSize * stride);
  const reserveBytes = roundUp(tables + (MOST_GUESSES + 2) * perLevel, 64);
  const scratchBytes = reserveBytes + (spec.cacheBytes ? Math.min(2 * rows * stride, MOST_COPY_BYTES) : 0);
  const ledgerCount = Math.min(3 ** length, poolSize);

  const at = {} as Record<Region, number>;
  // The first page is the kernels' own.
  let end = PAGE_BYTES;
  const place = (region: Region, bytes: number): void => {
    at[region] = end;
    end += roundUp(bytes, 64);
  };
  place("guessLetters", guessCount * length * 2);
  place("poolLetters", poolSize * length * 2);
  place("poolGuesses", poolSize * 4);
  place("weights", poolSize * 8);
  place("priors", poolSize * 8);
  place("ledgers", ledgerCount * 8);
  place("common", tables + perLevel);
  place("matrix", rows * stride);
  const leastCache = spec.cacheBytes ? 1 << 19 : 0;
  if (end + scratchBytes + leastCache > MOST_BYTES) {
    throw new UserError(
      `${grouped(guessCount)} guesses × ${grouped(poolSize)} possible answers need over 2 GB, ` +
        "which is the limit for play. Use --pool answers, or a build with fewer answers.",
    );
  }
  const perThread = scratchBytes + Math.max(Math.min(spec.cacheBytes ?? 0, FAIR_CACHE_BYTES), leastCache);
  const threads = Math.max(Math.min(wantedThreads, Math.floor((MOST_BYTES - end) / perThread)), 1);
  place("scratch", threads * scratchBytes);
  const cacheShare = Math.min(spec.cacheBytes ?? 0, MOST_BYTES - end) / threads;
  const cacheBytes = Math.max(Math.floor(cacheShare / 64) * 64, leastCache);
  place("cache", threads * cacheBytes);

  return {
    rule: spec.rule,
    length,
    alphabetSize,
    isWide,
    isGuessMajor: spec.isGuessMajor ?? false,
    guessCount,
    playableCount: spec.guesses.length,
    poolSize,
    stride,
    scratchBytes,
    reserveBytes,
    cacheBytes,
    ledgerCount,
    threads,
    at,
    totalBytes: end,
  };
}

export function writeWords(
  buffer: ArrayBufferLike,
  { at, length }: Layout,
  spec: BoardSpec,
  spelling: Spelling,
): void {
  const poolGuesses = spec.pool.map(({ word }) => spelling.numberOf(word));
  new Uint16Array(buffer, at.guessLetters).set(spelling.letters);
  const poolLetters = new Uint16Array(buffer, at.poolLetters);
  for (let tile = 0; tile < poolGuesses.length * length; tile++) {
    poolLetters[tile] = spelling.letters[poolGuesses[Math.floor(tile / length)] * length + (tile % length)];
  }
  new Int32Array(buffer, at.poolGuesses).set(poolGuesses);
  new Float64Array(buffer, at.weights).set(spec.pool.map(({ weight }) => weight));
  new Float64Array(buffer, at.priors).set(spec.pool.map(({ prior }) => prior));
}

/** A board as any thread can use it. */
export interface Board extends Layout {
  module: WebAssembly.Module;
  memory: WebAssembly.Memory;
  /** Addresses of what the kernels built once, in the common region. */
  view: number;
  answerKeys: number;
}

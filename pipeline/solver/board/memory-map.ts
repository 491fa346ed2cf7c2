// Where a board's parts lie in memory: its words, its matrix, and scratch and a cache for each thread.
import { UserError } from "../../errors.ts";
import type { GameSpec } from "../../rules/spec.ts";
import { grouped } from "../../text.ts";
import type { Numbering } from "./numbering.ts";

/** What the jobs to come ask of a board. */
export interface BoardNeeds {
  /** Rows are answers unless this is set; the random player scans one guess at a time. */
  isGuessMajor?: boolean;
  /** For the exact search, shared out between the threads. */
  cacheBytes?: number;
}

type Region =
  | "guessLetters"
  | "answerLetters"
  | "answerGuesses"
  | "weights"
  | "priors"
  | "avoided"
  | "ledgers"
  | "common"
  | "matrix"
  | "scratch"
  | "cache";

/** Addresses and sizes, with the rules that the kernels are told. */
export interface MemoryMap extends Pick<GameSpec, "rule" | "mode" | "maxGuesses"> {
  length: number;
  alphabetSize: number;
  isWide: boolean;
  isGuessMajor: boolean;
  /** All words with a number: the guesses, then those that can only be forced. */
  guessCount: number;
  playableCount: number;
  answerCount: number;
  stride: number;
  /** How many threads have room to work. */
  threads: number;
  scratchBytes: number;
  /** The part of a thread's scratch that is not for copies of the matrix. */
  reserveBytes: number;
  cacheBytes: number;
  at: Record<Region, number>;
  totalBytes: number;
}

export const PAGE_BYTES = 65_536;
export const CACHE_LINE = 64;
const MOST_BYTES = 2 ** 31 - PAGE_BYTES;
const BYTE_PATH = { tiles: 5, letters: 255 };
const MOST_COPY_BYTES = 32 << 20;
const LEAST_CACHE_BYTES = 1 << 19;
/** A further thread is not worth having with less cache than this. */
const FAIR_CACHE_BYTES = 8 << 20;
/** Scratch is sized for a search this deep. */
export const MOST_GUESSES = 20;

const inLines = (bytes: number): number => Math.ceil(bytes / CACHE_LINE) * CACHE_LINE;

export function mapMemory(
  spec: GameSpec,
  numbering: Numbering,
  needs: BoardNeeds,
  wantedThreads: number,
): MemoryMap {
  const { length, alphabetSize } = numbering;
  const { isGuessMajor = false, cacheBytes: wantedCache = 0 } = needs;
  const [guessCount, answerCount] = [numbering.words.length, spec.answers.length];
  const isWide = length > BYTE_PATH.tiles || alphabetSize > BYTE_PATH.letters;
  const [rows, columns] = isGuessMajor ? [guessCount, answerCount] : [answerCount, guessCount];
  // An odd number of cache lines, so that a column's cells do not all compete for one cache set.
  const stride = (Math.ceil((columns * (isWide ? 2 : 1)) / CACHE_LINE) | 1) * CACHE_LINE;

  const perLevel = guessCount * (48 + 2 * length) + answerCount * 128 + alphabetSize * 32 + 8192;
  const tables =
    (isWide ? 16 : 160) * 3 ** length +
    2 * 4 ** Math.max(length, 5) +
    (isWide ? 8 * length * columns : alphabetSize * stride);
  const reserveBytes = inLines(tables + (MOST_GUESSES + 2) * perLevel);
  const scratchBytes = reserveBytes + (wantedCache ? Math.min(2 * rows * stride, MOST_COPY_BYTES) : 0);

  const at = {} as Record<Region, number>;
  // The first page is the kernels' own.
  let end = PAGE_BYTES;
  const place = (region: Region, bytes: number): void => {
    at[region] = end;
    end += inLines(bytes);
  };
  place("guessLetters", guessCount * length * 2);
  place("answerLetters", answerCount * length * 2);
  place("answerGuesses", answerCount * 4);
  place("weights", answerCount * 8);
  place("priors", answerCount * 8);
  place("avoided", guessCount * 4);
  place("ledgers", wantedThreads * CACHE_LINE);
  place("common", tables + perLevel);
  place("matrix", rows * stride);

  const leastCache = wantedCache ? LEAST_CACHE_BYTES : 0;
  if (end + scratchBytes + leastCache > MOST_BYTES) {
    throw new UserError(
      `${grouped(guessCount)} guesses × ${grouped(answerCount)} possible answers need over 2 GB, ` +
        "which is the limit for play. Use --pool answers, or a build with fewer answers.",
    );
  }
  const perThread = scratchBytes + Math.max(Math.min(wantedCache, FAIR_CACHE_BYTES), leastCache);
  const threads = Math.max(Math.min(wantedThreads, Math.floor((MOST_BYTES - end) / perThread)), 1);
  place("scratch", threads * scratchBytes);
  const cacheShare = Math.min(wantedCache, MOST_BYTES - end) / threads;
  const cacheBytes = Math.max(Math.floor(cacheShare / CACHE_LINE) * CACHE_LINE, leastCache);
  place("cache", threads * cacheBytes);

  const { rule, mode, maxGuesses } = spec;
  const counts = {
    length,
    alphabetSize,
    guessCount,
    playableCount: spec.guesses.length,
    answerCount,
    threads,
  };
  const sizes = { stride, scratchBytes, reserveBytes, cacheBytes, totalBytes: end };
  return { rule, mode, maxGuesses, isWide, isGuessMajor, ...counts, ...sizes, at };
}

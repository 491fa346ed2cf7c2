// Where a workspace's parts lie in memory: its words, its matrix, and scratch and a cache for each thread.

import { MOST_GUESSES } from "../../game/lexicon.ts";
import { type GameSpec, isWeighted } from "../../game/spec.ts";
import { optionText, UserError } from "../../support/errors.ts";
import { grouped } from "../../support/text.ts";
import type { Numbering } from "./numbering.ts";

/** What the jobs to come ask of a workspace. */
export interface WorkspaceNeeds {
  /** Rows are answers unless this is set; the random player scans one guess at a time. */
  isGuessMajor?: boolean;
  /** Numbers the guesses by their letters, which speeds up the exact search. Otherwise they keep the spec's order. */
  isClustered?: boolean;
  /** A guess-major copy beside the matrix speeds up a scan of all openers. It is made if there is room to spare. */
  wantsColumns?: boolean;
  /** The screened search works its patterns out as it goes, so a workspace for it alone needs no matrix. */
  isScreened?: boolean;
  /** For exact answers: the cap on all that is remembered between jobs. */
  cacheBytes?: number;
}

type Region =
  | "guessLetters"
  | "answerLetters"
  | "answerGuesses"
  | "weights"
  | "priors"
  | "avoided"
  | "ranks"
  | "heaviestFirst"
  | "common"
  | "matrix"
  | "columns"
  | "copyOrder"
  | "copyLetters"
  | "scratch"
  | "profiles"
  | "cache";

/** Addresses and sizes, with the rules that the kernels are told. */
export interface MemoryMap extends Pick<GameSpec, "rule" | "mode" | "maxGuesses"> {
  length: number;
  alphabetSize: number;
  isWide: boolean;
  isWeighted: boolean;
  isGuessMajor: boolean;
  hasMatrix: boolean;
  /** All words with a number: the guesses, then those that can only be forced. */
  guessCount: number;
  playableCount: number;
  answerCount: number;
  stride: number;
  /** That of the guess-major copy; zero if there is none. */
  columnStride: number;
  /** How many threads have room to work. */
  threads: number;
  scratchBytes: number;
  /** The part of a thread's scratch that is not for copies of the matrix. */
  reserveBytes: number;
  /** Each thread has a table of profiles, and all share the cache. */
  profileBytes: number;
  cacheBytes: number;
  at: Record<Region, number>;
  totalBytes: number;
}

export const PAGE_BYTES = 65_536;
const CACHE_LINE = 64;
/** JavaScript reads addresses as signed, so only what the kernels alone touch may lie above this. */
const MOST_BYTES = 2 ** 31 - PAGE_BYTES;
const MOST_BYTES_WITH_CACHE = 2 ** 32 - PAGE_BYTES;
const BYTE_PATH = { tiles: 5, letters: 255 };
const MOST_COPY_BYTES = 32 << 20;
/** As in `kernels/screen/shortlist.ts`. */
const MOST_SHORTLIST_CELLS = 1 << 19;
/** The cache's first buckets. */
const LEAST_CACHE_BYTES = 4 << 20;
/** A thread has no use for more profiles than this. */
const MOST_PROFILE_BYTES = 192 << 20;
/** A thread's profiles have room for at least this many rows of the matrix. */
const LEAST_PROFILE_ROWS = 64;
const SMALL_SET_BYTES = 1 << 20;

const inLines = (bytes: number): number => Math.ceil(bytes / CACHE_LINE) * CACHE_LINE;

export function mapMemory(
  spec: GameSpec,
  numbering: Numbering,
  needs: WorkspaceNeeds,
  wantedThreads: number,
): MemoryMap {
  const { length, alphabetSize } = numbering;
  const { isGuessMajor = false, cacheBytes: wantedCache = 0 } = needs;
  const [guessCount, answerCount] = [numbering.words.length, spec.answers.length];
  const isWide = length > BYTE_PATH.tiles || alphabetSize > BYTE_PATH.letters;
  const [rows, columns] = isGuessMajor ? [guessCount, answerCount] : [answerCount, guessCount];
  // An odd number of cache lines, so that a column's cells do not all compete for one cache set.
  const strideFor = (cells: number): number =>
    (Math.ceil((cells * (isWide ? 2 : 1)) / CACHE_LINE) | 1) * CACHE_LINE;
  const stride = strideFor(columns);

  const hasMatrix = !needs.isScreened;
  // The screen pads each run of guesses to a vector, and there is at most a run for each choice of pages.
  const runs = Math.min(Math.ceil(alphabetSize / 8) ** length, guessCount);
  const screenColumns = guessCount + 16 * (runs + 8);
  const screenBytes =
    screenColumns * (2 * length + 28) + (guessCount + runs) * 64 + alphabetSize * 256 + 8192;
  const perLevel =
    guessCount * (112 + 2 * length) + screenColumns * 12 + answerCount * 352 + alphabetSize * 96 + 16_384;
  const tables =
    (isWide ? 16 : 160) * 3 ** length +
    2 * 4 ** Math.max(length, 5) +
    (isWide ? 8 * length * columns : alphabetSize * stride) +
    4 * (length + 5) * (rows + columns);
  // A search stops at the guess limit, and a simulated game runs on.
  const isSearch = wantedCache > 0 && !isGuessMajor;
  const levels = (isSearch ? spec.maxGuesses : MOST_GUESSES) + 2;
  const shortlistBytes =
    Math.min(
      (answerCount + alphabetSize + 64) * (guessCount + 64),
      MOST_SHORTLIST_CELLS + 32 * answerCount + (isWide ? 0 : alphabetSize * guessCount),
    ) * (isWide ? 2 : 1);
  const reserveBytes = inLines(tables + levels * perLevel + (isGuessMajor ? SMALL_SET_BYTES : 0));
  const copyBytes = hasMatrix ? Math.min(4 * (rows + 16) * stride, MOST_COPY_BYTES) : levels * shortlistBytes;
  const scratchBytes = reserveBytes + (wantedCache ? inLines(copyBytes) : 0);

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
  place("copyOrder", answerCount * 4);
  place("copyLetters", answerCount * length * 2);
  place("ranks", guessCount * 4);
  place("heaviestFirst", answerCount * 4);
  place("common", 2 * tables + perLevel + screenBytes);
  place("matrix", hasMatrix ? rows * stride : 0);
  const hasColumns = needs.wantsColumns && end + guessCount * strideFor(answerCount) < MOST_BYTES / 2;
  const columnStride = hasColumns ? strideFor(answerCount) : 0;
  place("columns", guessCount * columnStride);

  if (end + scratchBytes > MOST_BYTES) {
    throw new UserError(
      `${grouped(guessCount)} guesses × ${grouped(answerCount)} possible answers need over 2 GB, ` +
        `which is the limit for play. Use ${optionText("pool")} answers, or a build with fewer answers.`,
    );
  }
  const threads = Math.min(wantedThreads, Math.floor((MOST_BYTES - end) / scratchBytes));
  place("scratch", threads * scratchBytes);
  const remembered = Math.min(wantedCache, MOST_BYTES_WITH_CACHE - end - CACHE_LINE);
  const profileShare = Math.min(remembered / 2 / threads, MOST_PROFILE_BYTES);
  const profileBytes =
    isSearch && hasMatrix ? inLines(Math.max(profileShare - CACHE_LINE, LEAST_PROFILE_ROWS * stride)) : 0;
  place("profiles", threads * profileBytes);
  // The cache begins with a line of its own facts.
  const cacheBytes =
    wantedCache && CACHE_LINE + inLines(Math.max(remembered - threads * profileBytes, LEAST_CACHE_BYTES));
  place("cache", cacheBytes);

  const { rule, mode, maxGuesses } = spec;
  const counts = {
    length,
    alphabetSize,
    guessCount,
    playableCount: spec.guesses.length,
    answerCount,
    threads,
  };
  const sizes = {
    stride,
    columnStride,
    scratchBytes,
    reserveBytes,
    profileBytes,
    cacheBytes,
    totalBytes: end,
  };
  return {
    rule,
    mode,
    maxGuesses,
    isWide,
    isWeighted: isWeighted(spec),
    isGuessMajor,
    hasMatrix,
    ...counts,
    ...sizes,
    at,
  };
}

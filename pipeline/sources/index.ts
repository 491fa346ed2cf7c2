export { LIMITS } from "./limits.ts";
export { readTextLines } from "./text.ts";
export type { Reading, ReadOptions, Rejection, WordCounts, WordList } from "./types.ts";
export { readWordCounts } from "./word-counts.ts";
export { readWordList } from "./word-list.ts";

export { readBytes, readTextLines } from "./bytes.ts";
export { defaultSources, type SourceFile } from "./defaults.ts";
export { type DatedList, readHistory } from "./history.ts";
export { LIMITS, tooLarge } from "./limits.ts";
export type { Reading, ReadOptions, Rejection, WordCounts, WordList } from "./types.ts";
export { readWordCounts, readWordList } from "./words/read.ts";

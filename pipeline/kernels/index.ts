// AssemblyScript, compiled to WebAssembly. `solver/board/exports.ts` has the types of these exports.
export { afterTurn } from "./legal";
export { fillRows } from "./matrix";
export { scoreGuesses } from "./measures";
export { mark, release, take } from "./memory";
export { leastMisses } from "./misses";
export { playRandomGame, setDraws } from "./random";
export { setCache } from "./search/cache";
export { makeAnswerKeys, useAnswerKeys } from "./search/keys";
export { openLedger } from "./search/ledger";
export { boundGuesses, openRoot, searchGroup, totalOf } from "./search/root";
export { writeTree } from "./search/tree";
export { setMatrix, setRules, setScratch } from "./shape";
export { makeWholeView, setReserve, useWholeView } from "./view";

// AssemblyScript, compiled to WebAssembly. `engine/workspace/exports.ts` has the types of these exports.

export { setCache } from "./cache";
export { countGroups } from "./groups";
export { afterTurn } from "./legal";
export { fillRows } from "./matrix";
export { contenders, scoreGuesses } from "./measures";
export { mark, release, take } from "./memory";
export { leastMisses } from "./misses";
export { scorePairs } from "./partners";
export { playBatch, setBatch } from "./random/batches";
export { setChances } from "./random/chances";
export { writeExtras } from "./random/exact";
export { playRandomGame, setDraws } from "./random/games";
export { makeScreen, useScreen } from "./screen/layout";
export { screenedView } from "./screen/screen";
export { boundPairs, totalOfPair } from "./search/pairs";
export { setProfiles } from "./search/profiles";
export { boundGuesses, openRoot, totalOf, totalOfGroup, tryMoves } from "./search/root";
export { writeTree } from "./search/tree";
export { missesOf, missesOfGroup, writeWins } from "./search/wins";
export { makeAnswerKeys, useAnswerKeys } from "./set-keys";
export { setMatrix, setRules, setScratch } from "./shape";
export { addColumns, makeWholeView, setReserve, useWholeView } from "./view";
export { setWeights } from "./weights";

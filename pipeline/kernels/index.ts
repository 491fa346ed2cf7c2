// AssemblyScript, compiled to WebAssembly. `game/kernel.ts` has the types of these exports.
export { mark, release, setMatrix, setRules, setScratch, setWidth, take } from "./board";
export { setCache } from "./cache";
export { fillRows } from "./fill";
export { makeAnswerKeys, useAnswerKeys } from "./keys";
export { afterTurn } from "./legal";
export { scoreGuesses } from "./measures";
export { leastMisses } from "./misses";
export { playRandomGame, setDraws } from "./random";
export { openRoot, rootScores, searchGroup, totalOf, writeTree } from "./root";
export { makeBoard, setReserve, useBoard } from "./view";

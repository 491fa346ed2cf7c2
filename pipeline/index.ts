// The entry point `guesswork`: all of `guesswork/core`, and the functions on a project folder.

export type { PairRanking } from "./analysis/fixed-pairs.ts";
export type { Comparison } from "./api/compare.ts";
export * from "./api/library.ts";
export type { PipelineResult } from "./api/pipeline.ts";
export type { CommonOptions } from "./api/project.ts";
export type { ModelRanking, Ranking } from "./api/rank.ts";
export * from "./core.ts";
export type { OpenerRanking } from "./warehouse/solver-rows.ts";

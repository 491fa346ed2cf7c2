export { type ColourOptions, colour } from "./api/colour.ts";
export type { CommonOptions } from "./api/common.ts";
export { type PipelineOptions, type PipelineResult, runPipeline } from "./api/pipeline.ts";
export { query } from "./api/query.ts";
export { UserError } from "./errors.ts";
export type { Rule } from "./game/feedback.ts";
export type { Progress, Reporter } from "./reporter.ts";

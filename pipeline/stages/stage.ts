import type { Ingredients } from "../build/plan.ts";
import type { Reporter } from "../reporter.ts";
import type { JobQueue } from "../solver/runner.ts";
import type { ProjectPaths } from "../system/paths.ts";
import type { Facts } from "../warehouse/build-info.ts";
import type { Database } from "../warehouse/database.ts";
import type { ModelBuilder, Remit } from "../warehouse/model-builder.ts";
import type { Input } from "./inputs.ts";
import type { PipelineSettings, StageName, StageSettings } from "./options.ts";

/** What is known before any stage runs. */
export interface Project {
  settings: PipelineSettings;
  /** The options that were named, in the call or in guesswork.json. */
  named: string[];
  inputs: Input[];
  paths: ProjectPaths;
  threads: number;
  /** Where the proofs of `--prove` are to run, if not here. */
  queue?: JobQueue;
  reporter: Reporter;
  signal?: AbortSignal;
}

/** What a stage's code is handed. */
export interface Build<Name extends StageName> extends Omit<Project, "settings"> {
  /** Only its own options. */
  settings: StageSettings<Name>;
  /** What is recorded so far, with the options of only this stage and those that it builds on. */
  facts: Facts;
  /** The draft of the new warehouse. */
  db: Database;
  models: ModelBuilder;
  /** Where the report's files wait until the build has succeeded. */
  draftReports: string;
}

/** Which stages it builds on, which audits it runs and in what order it makes its models all follow from their inputs. */
export interface Stage extends Remit {
  name: StageName;
  /** An earlier stage whose options shape this one's tables too, although it reads none of that stage's. */
  sharesOptionsOf?: StageName;
  /** What shapes its tables from outside the warehouse, apart from its options. */
  outside?(project: Project): Ingredients;
  /** The keys of `build_info` that go with its tables. */
  facts?: string[];
  /** Loaded only when the stage must run. A stage of nothing but SQL has none. `run` adds to `build.facts`. */
  code?(): Promise<{ run(build: Build<StageName>): Promise<void> }>;
}

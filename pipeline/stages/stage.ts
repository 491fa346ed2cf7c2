import type { Budget } from "../analysis/effort.ts";
import type { Store } from "../analysis/store.ts";
import type { JobQueue } from "../engine/runner.ts";
import type { ProjectPaths } from "../support/node/paths.ts";
import type { Reporter } from "../support/reporter.ts";
import type { Ingredients } from "../warehouse/build/plan.ts";
import type { Facts } from "../warehouse/facts.ts";
import type { ModelBuilder, ModelScope } from "../warehouse/model-builder.ts";
import type { Input } from "./inputs.ts";
import type { OptionName, PipelineSettings, StageName, StageSettings } from "./options.ts";

/** One run of the pipeline. A stage is handed it with only its own options, and with its own cache in the store. */
export interface Build<Name extends StageName | "all" = "all"> {
  settings: Name extends StageName ? StageSettings<Name> : PipelineSettings;
  /** The options that were named, in the call or in guesswork.json. */
  named: string[];
  inputs: Input[];
  paths: ProjectPaths;
  threads: number;
  store: Store;
  budget: Budget;
  /** Where the proofs of `--prove` are to run, if not here. */
  queue?: JobQueue;
  reporter: Reporter;
  signal?: AbortSignal;
}

/** Which stages it builds on, which audits it runs and in what order it makes its models all follow from their inputs. */
export interface Stage extends ModelScope {
  name: StageName;
  /** The options of other stages that shape its tables. It cannot see any other. */
  uses?: OptionName[];
  /** What else shapes its tables from outside the warehouse. */
  outside?(build: Build): Ingredients;
  /** The keys of `build_info` that go with its tables. */
  facts?: (keyof Facts)[];
  /** The folders of `dist/` whose files its code loads without importing them. */
  loads?: string[];
  /** It is `stages/NAME.ts`, loaded only when the stage must run. A stage of nothing but SQL has none. */
  code?(): Promise<{ run(build: Build<never>, models: ModelBuilder): Promise<void> }>;
}

import type { Ingredients } from "../build/plan.ts";
import type { ProjectPaths } from "../paths.ts";
import type { Reporter } from "../reporter.ts";
import type { Facts } from "../warehouse/build-info.ts";
import type { Database } from "../warehouse/database.ts";
import { Models } from "../warehouse/models.ts";
import type { Input } from "./inputs.ts";
import type { Settings, StageName } from "./options.ts";

/** What is known before any stage runs. */
export interface Project {
  settings: Settings;
  /** The options that were named, in the call or in guesswork.json. */
  given: string[];
  inputs: Input[];
  paths: ProjectPaths;
  threads: number;
  reporter: Reporter;
}

export interface Build extends Project {
  /** The draft of the new warehouse. */
  db: Database;
  facts: Facts;
  /** Where the report's files wait until the build has succeeded. */
  draftReports: string;
}

export interface Stage {
  name: StageName;
  needs: StageName[];
  /** The options that shape its output. */
  options: (keyof Settings)[];
  /** Whatever else shapes it, apart from its code and its parents. */
  reads?(project: Project): Ingredients | Promise<Ingredients>;
  relations: string[];
  /** The keys of `build_info` that go with its tables. */
  facts?: string[];
  /** Loaded only when the stage must run. `run` returns facts for `build_info`. */
  load(): Promise<{ run(build: Build): Promise<Facts> }>;
}

/** The SQL models, with the variables that they read set from the options. */
export async function modelsFor({ db, settings }: Build, length: number): Promise<Models> {
  await db.setVariables({
    length,
    rule: settings.rule,
    green_weight: settings.greenWeight,
    answer_weights: settings.answerWeights,
  });
  return new Models(db, length);
}

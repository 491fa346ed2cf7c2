// What a stage's output depends on, and a build's options and sources as `build_info` records them. Nothing here
// depends on a folder, so that the same inputs give the same build anywhere.

import { basename, relative } from "node:path";
import { hashFolders, hashModules, hashText, shortHash } from "../support/node/hash.ts";
import { isAddress, manifest, withoutSecrets } from "../support/node/paths.ts";
import { flagName } from "../support/text.ts";
import { digestKey } from "../warehouse/build/edits.ts";
import { recordKey } from "../warehouse/build/ownership.ts";
import type { Ingredients } from "../warehouse/build/plan.ts";
import type { Facts } from "../warehouse/facts.ts";
import { lineageOf, modelsOf, tablesReadBy } from "./graph.ts";
import { DECLARED_OPTIONS, type PipelineSettings } from "./options.ts";
import type { Build, Stage } from "./stage.ts";

/** The options that shape a stage's tables, or any stage's, as text, by flag. */
function recordedOptions(settings: PipelineSettings, of?: Stage): [flag: string, value: string][] {
  return DECLARED_OPTIONS.filter(
    ([name, { stage, isRecorded }]) => isRecorded && (!of || of.name === stage || of.uses?.includes(name)),
  ).map(([name, { isInput }]) => {
    const text = [settings[name] ?? ""].flat().join(" ");
    return [flagName(name), isInput ? basename(withoutSecrets(text)) : text];
  });
}

const codeHashes = new Map<Stage, string>();

/** A hash of the compiled code that the stage runs, and of the versions of the packages. */
export function codeOf(stage: Stage): string {
  const { name, code, loads = [] } = stage;
  const modules = ["warehouse/model-builder.js", ...(code ? [`stages/${name}.js`] : [])];
  if (!codeHashes.has(stage))
    codeHashes.set(
      stage,
      hashText(JSON.stringify([manifest().dependencies, hashModules(modules), hashFolders(loads)])),
    );
  return codeHashes.get(stage) as string;
}

/** `facts` describes the rows that the earlier stages have made. A stage that makes the same rows again disturbs no other. */
export function ingredientsOf(stage: Stage, build: Build, facts: Facts): Ingredients {
  const tables = tablesReadBy(stage);
  const rowsOf = ({ makes, facts: own = [] }: Stage): string => {
    const read = makes
      .filter((name) => tables.includes(name))
      .flatMap((name) => [recordKey(name), digestKey(name)]);
    return shortHash([...read, ...own].map((key) => facts[key]));
  };
  return Object.fromEntries([
    ...recordedOptions(build.settings, stage).map(([flag, value]) => [`--${flag}`, value]),
    ...Object.entries(stage.outside?.(build) ?? {}),
    ["its code", codeOf(stage)],
    ["its SQL", hashText(JSON.stringify(modelsOf(stage)))],
    ...lineageOf(stage).map((earlier) => [`the ${earlier.name} stage`, rowsOf(earlier)]),
  ]);
}

export function buildFacts({ settings, inputs, paths }: Build): Partial<Facts> {
  const facts: Partial<Facts> = { guesswork_version: manifest().version };
  for (const [flag, value] of recordedOptions(settings)) facts[`option.${flag}`] = value;
  for (const [i, { role, name, sha256, path, isDefault, credit }] of inputs.entries()) {
    facts[`source.${i + 1}.role`] = role;
    facts[`source.${i + 1}.name`] = name;
    facts[`source.${i + 1}.sha256`] = sha256;
    if (credit) facts[`source.${i + 1}.credit`] = credit;
    if (!isDefault) facts[`source.${i + 1}.path`] = isAddress(path) ? path : relative(paths.dir, path);
  }
  return facts;
}

/** The facts without the options that are not among the stage's ingredients, so that it cannot come to depend on them. */
export function factsFor(stage: Stage, facts: Facts, settings: PipelineSettings): Facts {
  const covered = recordedOptions(settings, stage).map(([flag]) => `option.${flag}`);
  return Object.fromEntries(
    Object.entries(facts).filter(([key]) => !key.startsWith("option.") || covered.includes(key)),
  ) as Facts;
}

// A build's options and sources, as `build_info` records them. No fingerprint depends on a
// folder, so that the same inputs give the same build anywhere.
import { basename, relative } from "node:path";
import type { Recipe } from "../build/plan.ts";
import { flagName } from "../options.ts";
import { hashProgram, hashText } from "../system/hash.ts";
import { manifest } from "../system/paths.ts";
import type { Facts } from "../warehouse/build-info.ts";
import { lineageOf, modelsOf, parentsOf } from "./graph.ts";
import { STAGES } from "./list.ts";
import { DECLARED_OPTIONS, type PipelineSettings } from "./options.ts";
import type { Project, Stage } from "./stage.ts";

/** The stages' options that shape their tables, as text, by flag. */
function recordedOptions(
  stages: readonly Stage[],
  settings: PipelineSettings,
): [flag: string, value: string][] {
  return DECLARED_OPTIONS.filter(
    ([, { stage, isRecorded }]) => isRecorded && stages.some(({ name }) => name === stage),
  ).map(([name, { isInput }]) => {
    const text = [settings[name] ?? ""].flat().join(" ");
    return [flagName(name), isInput ? basename(text) : text];
  });
}

export function recipesFor(project: Project): Recipe[] {
  const program = hashProgram();
  return STAGES.map((stage) => ({
    name: stage.name,
    needs: parentsOf(stage).map(({ name }) => name),
    ingredients: {
      ...Object.fromEntries(
        recordedOptions([stage], project.settings).map(([flag, value]) => [`--${flag}`, value]),
      ),
      ...stage.outside?.(project),
      "its code": program,
      "its SQL": hashText(JSON.stringify(modelsOf(stage))),
    },
  }));
}

export function projectFacts({ settings, inputs, paths }: Project): Facts {
  const facts: Facts = { guesswork_version: manifest().version };
  for (const [flag, value] of recordedOptions(STAGES, settings)) facts[`option.${flag}`] = value;
  for (const [i, { role, name, sha256, path, isDefault, credit }] of inputs.entries()) {
    facts[`source.${i + 1}.role`] = role;
    facts[`source.${i + 1}.name`] = name;
    facts[`source.${i + 1}.sha256`] = sha256;
    if (credit) facts[`source.${i + 1}.credit`] = credit;
    if (!isDefault) facts[`source.${i + 1}.path`] = relative(paths.dir, path);
  }
  return facts;
}

/** The facts without the options that the stage's fingerprint does not cover, so that it cannot come to depend on them. */
export function factsFor(stage: Stage, facts: Facts, settings: PipelineSettings): Facts {
  const covered = recordedOptions(lineageOf(stage), settings).map(([flag]) => `option.${flag}`);
  return Object.fromEntries(
    Object.entries(facts).filter(([key]) => !key.startsWith("option.") || covered.includes(key)),
  );
}

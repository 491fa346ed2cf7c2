// A build's options and sources, as `build_info` records them. No fingerprint depends on a
// folder, so that the same inputs give the same build anywhere.
import { basename, relative } from "node:path";
import { hashCode } from "../build/fingerprint.ts";
import type { Recipe } from "../build/plan.ts";
import type { Facts } from "../warehouse/build-info.ts";
import { STAGES } from "./list.ts";
import { flagName, type Settings } from "./options.ts";
import type { Project, Stage } from "./stage.ts";

function shown(settings: Settings, option: keyof Settings): string {
  const value = String(settings[option] ?? "");
  return option === "answers" ? basename(value) : value;
}

export async function recipeFor(stage: Stage, project: Project): Promise<Recipe> {
  const options = stage.options.map((option) => [`--${flagName(option)}`, shown(project.settings, option)]);
  const ingredients = {
    ...Object.fromEntries(options),
    ...(await stage.reads?.(project)),
    "its code": hashCode(`dist/stages/${stage.name}.js`),
  };
  return { name: stage.name, needs: stage.needs, ingredients };
}

export function projectFacts({ settings, inputs, paths }: Project): Facts {
  const facts: Facts = {};
  for (const option of STAGES.flatMap((stage) => stage.options)) {
    facts[`option.${flagName(option)}`] = shown(settings, option);
  }
  for (const [i, { role, name, sha256, path, isDefault, credit }] of inputs.entries()) {
    facts[`source.${i + 1}.role`] = role;
    facts[`source.${i + 1}.name`] = name;
    facts[`source.${i + 1}.sha256`] = sha256;
    if (credit) facts[`source.${i + 1}.credit`] = credit;
    if (!isDefault) facts[`source.${i + 1}.path`] = relative(paths.dir, path);
  }
  return facts;
}

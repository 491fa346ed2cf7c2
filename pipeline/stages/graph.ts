// What follows from the inputs that the models declare: which stages build on which, and what each one runs.
import { allModels, type Model, modelNamed, stepsTo } from "../warehouse/models.ts";
import { STAGES } from "./list.ts";
import type { Stage } from "./stage.ts";

/** The stages that make the tables which these models read, in the pipeline's order. */
function makersOf(models: readonly Model[], tables: readonly string[] = []): Stage[] {
  const inputs = [...tables, ...[...models, ...stepsTo(models)].flatMap((model) => model.inputs)];
  return STAGES.filter(({ makes }) => makes.some((name) => inputs.includes(name)));
}

/** An audit runs as soon as all that it reads is there. */
export function auditsOf(stage: Stage): Model[] {
  return allModels().filter((model) => model.kind === "audits" && makersOf([model]).at(-1) === stage);
}

/** All the SQL that the stage runs. */
export function modelsOf(stage: Stage): Model[] {
  const read = stage.reads.map(modelNamed).filter(({ kind }) => kind === "staging");
  const models = [...stage.makes.map(modelNamed), ...read, ...auditsOf(stage)];
  return [...new Set([...stepsTo(models), ...models])];
}

/** The tables of other stages that its code or its SQL reads. */
export function tablesReadBy(stage: Stage): string[] {
  const inputs = [...stage.reads, ...modelsOf(stage).flatMap((model) => model.inputs)];
  return STAGES.flatMap((other) =>
    other === stage ? [] : other.makes.filter((name) => inputs.includes(name)),
  );
}

/** All the stages that it builds on, in the pipeline's order. */
export function lineageOf(stage: Stage): Stage[] {
  const parents = makersOf([], tablesReadBy(stage));
  const later = parents.find((parent) => STAGES.indexOf(parent) > STAGES.indexOf(stage));
  if (later) throw new Error(`The ${stage.name} stage reads a table of ${later.name}, which runs after it`);
  const all = [...parents, ...parents.flatMap(lineageOf)];
  return STAGES.filter((other) => all.includes(other));
}

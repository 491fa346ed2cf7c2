// The files under sql/, as text. A model is one SELECT or one macro, named after its file, whose header declares its inputs.
import { readdirSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import { packageFile } from "../support/node/paths.ts";
import { quoteText } from "./database.ts";
import type { Facts } from "./facts.ts";
import { LISTED_MEASURES, MEASURES } from "./measures.ts";

/** A step ends with its stage, a mart, a macro or a report's table is kept, and an audit selects what is wrong. */
const KINDS = ["staging", "marts", "macros", "reports", "audits"] as const;

export interface Model {
  name: string;
  kind: (typeof KINDS)[number];
  text: string;
  /** The other models that it reads. */
  inputs: string[];
  /** The rows that it reads which the stage's code works out. */
  loaded: string[];
}

function declared(text: string, label: string): string[] {
  const names = new RegExp(`^-- ${label}: (.*)`, "m").exec(text)?.[1].trim().split(", ") ?? [];
  return names.filter((name) => name !== "none");
}

let models: Model[] | undefined;

export function allModels(): Model[] {
  models ??= KINDS.flatMap((kind) =>
    readdirSync(packageFile(`sql/${kind}`))
      .filter((file) => file.endsWith(".sql"))
      .sort()
      .map((file): Model => {
        const text = readFileSync(packageFile(`sql/${kind}/${file}`), "utf8");
        return {
          name: basename(file, ".sql"),
          kind,
          text,
          inputs: declared(text, "inputs"),
          loaded: declared(text, "loaded by code"),
        };
      }),
  );
  return models;
}

export const namesOf = (kind: Model["kind"]): string[] =>
  allModels().flatMap((model) => (model.kind === kind ? model.name : []));

export function modelNamed(name: string): Model {
  const model = allModels().find((candidate) => candidate.name === name);
  if (!model) throw new Error(`There is no model ${name} under sql/`);
  return model;
}

export const isMacro = (name: string): boolean => namesOf("macros").includes(name);

/** The steps that lead to the models, each after its own inputs. Tables of the warehouse end the trail. */
export function stepsTo(targets: readonly Model[]): Model[] {
  const steps = targets
    .flatMap(({ inputs }) => inputs.map(modelNamed))
    .filter(({ kind }) => kind === "staging");
  return [...new Set(steps.flatMap((step) => [...stepsTo([step]), step]))];
}

/** Repeats each `{{ … }}` once per position, with `#` as the position. */
function perPosition(sql: string, length: number): string {
  return sql.replace(/\{\{(.*?)\}\}/gs, (_, body: string) =>
    Array.from({ length }, (_, i) => body.replaceAll("#", String(i + 1))).join(""),
  );
}

/** Repeats each `{{measure: … }}` once per measure, with its fields in angle brackets. */
function perMeasure(sql: string): string {
  return sql.replace(/\{\{measure:(.*?)\}\}/gs, (_, body: string) =>
    MEASURES.map((measure) => {
      const order = measure.best === "highest" ? "desc" : "asc";
      const fields: Record<string, unknown> = {
        ...measure,
        order,
        number: LISTED_MEASURES.indexOf(measure) + 1,
      };
      return body.replace(/<(\w+)>/g, (_, field: string) => String(fields[field]));
    }).join(""),
  );
}

/** It passes over comments and texts, which match with no variable. */
const VARIABLE = /--.*|\/\*[\s\S]*?\*\/|'[^']*'|"[^"]*"|\bgetvariable\s*\(\s*'(\w+)'\s*\)/gi;

export const variablesIn = (text: string): { name: string; at: number }[] =>
  [...text.matchAll(VARIABLE)].flatMap(({ 1: name, index: at }) => (name ? { name, at } : []));

/** A variable is the word length, an option that the facts record or that the build has worked out, or one of `macroVariables`. */
export function valueOfVariable(variable: string, facts: Facts): string | undefined {
  const found =
    variable === "length" || variable === "as_of" || variable === "repeat_rate" ? facts[variable] : undefined;
  return facts[`macro.${variable}`] ?? found?.toString() ?? facts[`option.${variable.replaceAll("_", "-")}`];
}

function literalFor(variable: string, facts: Facts): string {
  const value = valueOfVariable(variable, facts);
  if (value === undefined)
    throw new Error(`A model reads ${variable}, which is no option that its stage uses`);
  if (/^\d+$/.test(value)) return value;
  return /^\d[\d.]*(?:e-\d+)?$/.test(value) ? `${value}::double` : quoteText(value);
}

/** The model's SELECT, with its positions, measures and variables filled in. */
export function selectOf({ text }: Pick<Model, "text">, facts: Facts): string {
  const repeated = perPosition(perMeasure(text), facts.length ?? 0);
  return repeated
    .replace(VARIABLE, (whole, variable?: string) => (variable ? literalFor(variable, facts) : whole))
    .trimEnd();
}

/** Repeated parts leave double spaces behind. Comments keep theirs, which line up columns. */
const tidy = (sql: string): string =>
  sql.replace(/^(?! *--).*/gm, (line) => line.replace(/(?<=\S) +/g, " ").trimEnd());
const inset = (sql: string): string => sql.replace(/^(?=.)/gm, "  ");

/** One query that works the model out from the warehouse's tables, with its steps in it. */
export function queryOf(model: Model, facts: Facts): string {
  const steps = stepsTo([model]);
  if (model.kind === "macros") return selectOf(model, facts);
  if (steps.length === 0) return tidy(selectOf(model, facts));
  const parts = [...steps, model].map((part) => {
    const how = part === model ? "" : " materialized";
    return `${part === model ? "result" : part.name} as${how} (\n${inset(tidy(selectOf(part, facts)))}\n)`;
  });
  return `with\n${parts.join(",\n\n")}\n\nfrom result`;
}

/** The tables that the report exports beside its own. `rejected` is not among them, as it quotes the user's files. */
export const EXPORTED_TABLES = [
  "words",
  "letter_stats",
  "rankings",
  "pattern_groups",
  "simulations",
  "guess_counts",
  "games",
  "openers",
  "best_play",
  "opener_scores",
  "opening_pairs",
  "difficulty",
];

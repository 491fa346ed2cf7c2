// What each of the user's models reads, whether it may, and the order that follows from that.

import { UserError } from "../../support/errors.ts";
import type { ProjectPaths } from "../../support/node/paths.ts";
import type { Relation } from "../../warehouse/build/ownership.ts";
import type { Database } from "../../warehouse/database.ts";
import type { Facts } from "../../warehouse/facts.ts";
import { MEASURES, RANKINGS_IN_GUESSES } from "../../warehouse/measures.ts";
import { allModels, isMacro } from "../../warehouse/models.ts";
import { QueryFault, referencesIn } from "../../warehouse/parser.ts";
import { STAGES } from "../list.ts";
import type { Stage } from "../stage.ts";
import type { ModelFile } from "./files.ts";
import { expanded, realFileOf } from "./files.ts";

/** These read nothing outside their arguments. Many other table functions tell of the machine, or write to it. */
const PLAIN_FUNCTIONS = [
  "range",
  "generate_series",
  "unnest",
  "repeat",
  "repeat_row",
  "json_each",
  "json_tree",
];
const FILE_FUNCTIONS = /^(?:read_(?:csv|json|ndjson)(?:_auto)?|read_(?:parquet|text)|parquet_scan)$/;

export interface OwnModel extends ModelFile {
  /** The tables and macros that it reads, each with the error for the line that names it. */
  inputs: Map<string, (cause: string) => UserError>;
  /** The files that it names: each as it is written, with its place in `select` and its path from the project folder. */
  files: { text: string; at: number; path: string }[];
  select: string;
  faultAt(at: number, cause: string): UserError;
}

/** Refuses a model that reads anything but the warehouse's tables, our macros, other models and the files beside it. */
export async function parsedModel(
  file: ModelFile,
  facts: Facts,
  { db, all, theirs, paths }: { db: Database; all: ModelFile[]; theirs: Relation[]; paths: ProjectPaths },
): Promise<OwnModel> {
  const model: OwnModel = { ...file, ...expanded(file, facts), inputs: new Map(), files: [] };
  const references = await referencesIn(db, model.select).catch((error) => {
    throw error instanceof QueryFault ? model.faultAt(error.at, error.message) : error;
  });
  const addFile = ({ text, at }: { text: string; at: number }): void => {
    const path = [`models/${text}`, text].find((one) => realFileOf(one, paths));
    if (!path)
      throw model.faultAt(
        at,
        `There is no table ${text}, and no such file in models/. A model can read nothing outside the warehouse and that folder.`,
      );
    model.files.push({ text, at, path });
  };
  const tables = [...STAGES.flatMap(({ makes }) => makes), "build_info", ...all.map(({ name }) => name)];
  for (const { kind, name, at, texts } of references) {
    const fault = (cause: string): UserError => model.faultAt(at, cause);
    const handMade = theirs.find(
      (one) => one.name === name && one.kind.startsWith("macro") === (kind !== "table"),
    );
    if (handMade && handMade.kind !== "table")
      throw fault(
        `You made the ${handMade.kind} ${name} by hand, so the pipeline cannot tell when its result changes. Write it as a model.`,
      );
    if (kind === "table" ? handMade || (tables.includes(name) && !isMacro(name)) : isMacro(name))
      model.inputs.set(name, fault);
    else if (kind === "table" && name.includes(".")) addFile({ text: name, at });
    else if (kind === "table")
      throw fault(`There is no table ${name}. Check its spelling, or add the file models/${name}.sql.`);
    else if (kind === "table function" && FILE_FUNCTIONS.test(name)) {
      if (!texts) throw fault(`Give ${name} the name of a file in models/, as plain text in quotes.`);
      texts.forEach(addFile);
    } else if (name === "getvariable")
      throw fault(
        "Write a variable on one line, with its name in quotes, as in getvariable('green_weight').",
      );
    else if (kind === "table function" ? !PLAIN_FUNCTIONS.includes(name) : name === "nextval")
      throw fault(
        `A model cannot call ${name}. It may read only the warehouse and the files in models/, and can write nothing.`,
      );
  }
  return model;
}

export function checkNames(files: ModelFile[], theirs: Relation[]): void {
  const ours = [...allModels(), ...MEASURES].map(({ name }) => name).concat(RANKINGS_IN_GUESSES);
  for (const file of files) {
    const { name, path } = file;
    const [twin, handMade] = [
      files.find((other) => other.name === name),
      theirs.find((one) => one.name === name && !one.kind.startsWith("macro")),
    ];
    const cause =
      (ours.includes(name) && `The name ${name} is Guesswork's own`) ||
      (twin !== file && `${twin?.path} has the same name`) ||
      (handMade &&
        `The warehouse has a ${handMade.kind} ${name} that you made or changed by hand, which this would replace`) ||
      (name.includes(".") && "A model's name cannot have a dot");
    if (cause)
      throw new UserError(
        `${path}: ${cause}. Rename the file${handMade ? `, or drop that ${handMade.kind} in DuckDB` : ""}.`,
      );
  }
}

/** Each model after those that it reads. An audit comes as early as it can, to spare the work after it. */
export function inBuildOrder(models: OwnModel[]): OwnModel[] {
  const ordered = new Set<OwnModel>();
  const add = (model: OwnModel, readers: OwnModel[]): void => {
    const trail = [...readers, model];
    for (const [name, fault] of ordered.has(model) ? [] : model.inputs) {
      const input = models.find((other) => other.name === name);
      if (input && trail.includes(input)) {
        const cycle = [...trail.slice(trail.indexOf(input)), input].map((one) => one.name);
        throw fault(
          `This makes a cycle: ${cycle.join(" reads ")}. A model cannot depend on itself, so take one of those out.`,
        );
      }
      if (input) add(input, trail);
    }
    ordered.add(model);
  };
  for (const model of models.toSorted((a, b) => Number(b.isAudit) - Number(a.isAudit))) add(model, []);
  return [...ordered];
}

/** For each table and model, the stage after which it is settled. `build_info` is so only after the last. */
export function stagesOf(ordered: OwnModel[]): Map<string, Stage> {
  const places = new Map(STAGES.flatMap(({ makes }, place) => makes.map((name) => [name, place] as const)));
  places.set("build_info", STAGES.length - 1);
  for (const { name, inputs } of ordered)
    places.set(name, Math.max(0, ...Array.from(inputs.keys(), (input) => places.get(input) ?? 0)));
  return new Map(Array.from(places, ([name, place]) => [name, STAGES[place]]));
}

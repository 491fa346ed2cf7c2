// An option is declared once. Its check, its type, its default and its line of help all follow from that.
import * as v from "valibot";
import { optionText, UserError } from "./errors.ts";
import { grouped, listed } from "./text.ts";

export interface Option<Schema extends v.GenericSchema = v.GenericSchema> {
  schema: Schema;
  /** How a message words the values that the schema allows. */
  wanted: string;
  /** How the command line takes it. An `argument` stands without a flag. */
  form: "text" | "number" | "switch" | "list" | "argument" | "arguments";
  /** Its line in `--help`. An option without one is for the library alone. */
  help?: string;
  choices?: readonly string[];
  /** Whether it names a file to read, which no output may replace. */
  isInput?: boolean;
}

export type Options = Record<string, Option>;
/** What a caller may give. */
export type Given<Declared extends Options> = {
  [Name in keyof Declared]?: v.InferInput<Declared[Name]["schema"]>;
};
/** The same, checked, and with its defaults. */
export type Settings<Declared extends Options> = {
  [Name in keyof Declared]: v.InferOutput<Declared[Name]["schema"]>;
};

export type Kind<Schema extends v.GenericSchema> = Omit<Option<Schema>, "help">;
export type Checked<Input, Output = Input> = v.GenericSchema<Input, Output>;

export const TEXT: Kind<Checked<string>> = {
  schema: v.pipe(v.string(), v.nonEmpty()),
  wanted: "some text",
  form: "text",
};
export const INPUT_FILE: Kind<Checked<string>> = { ...TEXT, isInput: true };
export const SWITCH: Kind<Checked<boolean>> = {
  schema: v.boolean(),
  wanted: "true or false",
  form: "switch",
};
/** Text for which a program may well give a number, such as a word of digits or a column. */
export const LABEL: Kind<Checked<string>> = {
  ...TEXT,
  schema: v.pipe(v.union([v.string(), v.number()]), v.transform(String), v.nonEmpty()) as Checked<string>,
};

export function wholeNumber(least: number, most = Number.MAX_SAFE_INTEGER): Kind<Checked<number>> {
  const range =
    most === Number.MAX_SAFE_INTEGER ? `of at least ${least}` : `from ${least} to ${grouped(most)}`;
  const schema = v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
  return { schema, wanted: `a whole number ${range}`, form: "number" };
}

export function oneOf<Choice extends string>(choices: readonly Choice[]): Kind<Checked<Choice>> {
  return { schema: v.picklist(choices), wanted: `one of ${choices.join(", ")}`, form: "text", choices };
}

/** One value or several. */
export function several<Input, Output>(
  kind: Kind<Checked<Input, Output>>,
): Kind<Checked<Input | Input[], Output[]>> {
  const asList = v.transform((given: Input | Input[]) => [given].flat() as Input[]);
  const schema = v.pipe(
    v.custom<Input | Input[]>(() => true),
    asList,
    v.array(kind.schema),
  );
  return { ...kind, schema, form: "list" };
}

/** A value that only a program can give. */
export function programValue<Value>(
  wanted: string,
  isFit: (value: unknown) => boolean,
): Kind<Checked<Value>> {
  return { schema: v.custom<Value>(isFit), wanted, form: "text" };
}

function helpFor(
  { choices }: Kind<v.GenericSchema>,
  help: string | undefined,
  usual: unknown,
): string | undefined {
  if (help === undefined) return undefined;
  const values = choices ? `: ${listed(choices).replace(" and ", " or ")}` : "";
  return `${help}${values}${usual ? ` [${usual}]` : ""}`;
}

/** An option that may be left out. `usual` says in words what happens then. */
export function optional<Input, Output>(
  kind: Kind<Checked<Input, Output>>,
  help?: string,
  usual?: string,
): Option<Checked<Input | undefined, Output | undefined>> {
  return { ...kind, schema: v.optional(kind.schema), help: helpFor(kind, help, usual) };
}

export function withDefault<Input, Output>(
  kind: Kind<Checked<Input, Output>>,
  value: NoInfer<Input>,
  help?: string,
  usual = value === false ? "" : String(value),
): Option<Checked<Input | undefined, Output>> {
  const schema = v.optional(kind.schema, value) as Checked<Input | undefined, Output>;
  return { ...kind, schema, help: helpFor(kind, help, usual) };
}

function checked(name: string, { schema, wanted, form }: Option, value: unknown): unknown {
  const { success, output, issues } = v.safeParse(schema, value ?? undefined);
  if (success) return output;
  const [{ input }] = issues;
  if (Array.isArray(value) && form !== "list" && form !== "arguments" && input === value) {
    throw new UserError(`${optionText(name)} takes one value. Give it once.`);
  }
  const shown = typeof input === "string" ? JSON.stringify(input) : issues[0].received;
  throw new UserError(`${optionText(name)} must be ${wanted}, not ${shown}.`);
}

/** Checks what was given, and fills in the defaults. A misspelt option would otherwise be passed over in silence. */
export function settingsOf<Declared extends Options>(
  declared: Declared,
  given: object = {},
): Settings<Declared> {
  const unknown = Object.keys(given).find((name) => !Object.hasOwn(declared, name));
  if (unknown) {
    throw new UserError(
      `"${unknown}" is not an option here. The options are ${listed(Object.keys(declared))}.`,
    );
  }
  const values = given as Record<string, unknown>;
  const entries = Object.entries(declared).map(([name, option]) => [
    name,
    checked(name, option, values[name]),
  ]);
  return Object.fromEntries(entries);
}

/** Only the declared ones of `given`, for a call that may be handed another call's options. */
export function knownOf<Declared extends Options>(declared: Declared, given: object): Given<Declared> {
  return Object.fromEntries(
    Object.entries(given).filter(([name]) => Object.hasOwn(declared, name)),
  ) as Given<Declared>;
}

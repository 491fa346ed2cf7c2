// Checks on option values, shared by the command line, guesswork.json and the library.
import { homedir } from "node:os";
import { UserError } from "./errors.ts";
import { usableThreads } from "./machine.ts";
import { grouped } from "./text.ts";

function refuse(flag: string, wanted: string, value: unknown): never {
  if (Array.isArray(value)) throw new UserError(`--${flag} takes one value. Give it once.`);
  const given = Number.isNaN(value) ? "" : `, not ${JSON.stringify(value)}`;
  throw new UserError(`--${flag} must be ${wanted}${given}.`);
}

export function wholeNumber(
  flag: string,
  value: unknown,
  least: number,
  most = Number.MAX_SAFE_INTEGER,
): number {
  if (typeof value === "number" && Number.isInteger(value) && value >= least && value <= most) return value;
  const range =
    most === Number.MAX_SAFE_INTEGER ? `of at least ${least}` : `from ${least} to ${grouped(most)}`;
  return refuse(flag, `a whole number ${range}`, value);
}

export function oneOf<T extends string>(flag: string, value: unknown, choices: readonly T[]): T {
  return choices.find((choice) => choice === value) ?? refuse(flag, `one of ${choices.join(", ")}`, value);
}

export function someText(flag: string, value: unknown): string {
  return typeof value === "string" && value !== "" ? value : refuse(flag, "some text", value);
}

/** A shell leaves the `~` in `--output=~/x.csv` as it is, and so does guesswork.json. */
export function path(flag: string, value: unknown): string {
  return someText(flag, value).replace(/^~(?=$|[/\\])/, homedir);
}

/** Refuses stored data of a format that this release does not read. */
export function formatVersion(subject: string, found: unknown, known: number): void {
  if (found === known || found === String(known)) return;
  const remedy = Number(found) > known ? "Upgrade Guesswork" : `No release wrote that: set it to ${known}`;
  const shown = /^\d+$/.test(String(found)) ? found : JSON.stringify(found);
  throw new UserError(
    `${subject} has format version ${shown}, and this Guesswork reads version ${known}. ${remedy}.`,
  );
}

export function yesOrNo(flag: string, value: unknown): boolean {
  return typeof value === "boolean" ? value : refuse(flag, "true or false", value);
}

export function greenWeight(value: unknown): number {
  if (typeof value === "number" && value >= 0 && value <= 1000) return value;
  return refuse("green-weight", "a number from 0 to 1,000, such as 2.5", value);
}

export function seed(value: unknown): number {
  return wholeNumber("seed", value, 0, 2 ** 32 - 1);
}

export function locale(value: unknown): string {
  const tag = someText("locale", value).replace(/\..*/, "").replaceAll("_", "-");
  try {
    return Intl.getCanonicalLocales(tag)[0];
  } catch {
    throw new UserError(`--locale ${value} is not a language tag. Use one such as en, de or tr.`);
  }
}

export function threads(value: unknown): number {
  return usableThreads(optional(value, (given) => wholeNumber("threads", given, 1)));
}

/** Applies `check` where the value was given. */
export function optional<T>(value: unknown, check: (value: unknown) => T): T | undefined {
  return value === undefined ? undefined : check(value);
}

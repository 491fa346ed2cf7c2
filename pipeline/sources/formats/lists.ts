// Chooses among the lists of one file: sheets, JSON keys or the arrays of a source file.
import { UserError } from "../../errors.ts";
import { findName } from "../layout/names.ts";
import { type InputFile, quote } from "./table.ts";

type Named = { name: string };
export type NamedList<T> = Named & { value: T };

const namesOf = (lists: Named[]): string[] => lists.map(({ name }) => name);

export function quoteAll(names: string[]): string {
  return names.slice(0, 10).map(quote).join(", ") + (names.length > 10 ? ", …" : "");
}

/** The list that #NAME or else --word-column names. */
export function namedList<T extends Named>(file: InputFile, lists: T[], flag?: string): T | undefined {
  file.choices.push(...namesOf(lists.slice(0, 11)));
  const named = lists[findName(namesOf(lists), file.listNames[0])];
  if (named) file.listNames.shift();
  return named ?? lists[findName(namesOf(lists), flag)];
}

export function noteChoice({ path, notes }: InputFile, kind: string, [chosen, ...others]: Named[]): void {
  const remedy = "To choose one, write FILE#NAME.";
  if (others.length > 0)
    notes.push(`${path}: read ${kind} ${quote(chosen.name)}, not ${quoteAll(namesOf(others))}. ${remedy}`);
}

export function severalLists({ path }: InputFile, lists: Named[]): UserError {
  const remedy = `Name one after a #, as in FILE#${lists[0].name}, or with --word-column.`;
  return new UserError(`${path} holds several lists: ${quoteAll(namesOf(lists))}. ${remedy}`);
}

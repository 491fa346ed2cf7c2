// Chooses among the lists of one file: sheets, JSON keys or the arrays of a source file.
import { optionText, UserError } from "../../support/errors.ts";
import { findName } from "../layout/names.ts";
import { isNested, itemsOf } from "./json-items.ts";
import { type Cell, type InputFile, quote } from "./table.ts";

type Named = { name: string };
export type NamedList = Named & { value: unknown };

const namesOf = (lists: Named[]): string[] => lists.map(({ name }) => name);
const leavesOf = (value: unknown): unknown => (isNested(value) ? itemsOf(value).flatMap(leavesOf) : value);

export const quoteAll = <T extends Cell>(items: T[], show: (item: T) => string = quote, joint = ", ") =>
  items.slice(0, 10).map(show).join(joint) + (items.length > 10 ? ", …" : "");

/** What to type to choose each of these parts, in place of a #NAME that chose none or a layout. */
export function pathsWith({ path, listNames }: InputFile, names: string[]): string {
  const base = path.slice(0, path.length - ["", ...listNames].join("#").length);
  return quoteAll(names, (name) => `${base.replace(/#headwords$/, "")}#${name}`, " or ");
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

/** Several lists are one under #all, and are refused without it. */
export function mergedLists(file: InputFile, lists: NamedList[]): NamedList {
  const [[wanted], names] = [file.listNames, namesOf(lists)];
  if (wanted === "all") return { name: wanted, value: leavesOf(lists.map(({ value }) => value)) };
  const fault = wanted ? `has no list named ${quote(wanted)}, only` : "holds several lists:";
  const remedy = `Write ${pathsWith(file, names)}, or pass ${optionText("wordColumn")}.`;
  throw new UserError(`${file.path} ${fault} ${quoteAll(names)}. ${remedy}`);
}

/** The list that is named, or else the only one. */
export const chosenList = (file: InputFile, lists: NamedList[]): NamedList =>
  namedList(file, lists, file.options.wordColumn) ?? (lists.length > 1 ? mergedLists(file, lists) : lists[0]);

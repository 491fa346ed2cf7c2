import { UserError } from "../errors.ts";
import { isRecord, itemsTable } from "./json-items.ts";
import { Members } from "./json-syntax.ts";
import { countNameScore, findName, isListHeading, wordNameScore } from "./names.ts";
import { isNumber } from "./numbers.ts";
import { dropEmptyTail, quote, type Row, type Source, type Table, toCell } from "./table.ts";

// An object with more keys than this is keyed by word.
const MOST_SECTIONS = 40;
const WRAPPER_KEY = /^(?:data|items|results?|records|rows|list|values|entries|dictionary)$/i;

const isNested = (value: unknown): value is object => typeof value === "object" && value !== null;
const membersOf = (record: object) => new Members(Object.keys(record), Object.values(record));

/** An object that is keyed by word, holds columns, or wraps the list among other facts. */
export function objectTable(source: Source, members: Members): Table {
  const { keys, values } = members;
  if (keys.length > MOST_SECTIONS) return keyedTable(source, members);
  const sections = keys.flatMap((key, i) => (isNested(values[i]) ? [{ key, value: values[i] }] : []));
  if (sections.length === 0) {
    const isOneRecord = keys.some((key, i) => isListHeading(key) && isText(values[i]));
    const isCounted = keys.some((key) => countNameScore(key) > 0);
    if (isOneRecord && (isCounted || keys.length === 1))
      return itemsTable(source, [Object.fromEntries(zip(keys, values))]);
    return keyedTable(source, members);
  }

  const [names, data] = ["columns", "data"].map((key) => values[keys.indexOf(key)]);
  if (Array.isArray(names) && Array.isArray(data) && data.every(Array.isArray)) {
    return { ...itemsTable(source, data), names: names.map((name) => String(toCell(name))) };
  }
  const columns = asColumns(sections);
  if (columns) return { ...itemsTable(source, columns), names: sections.map(({ key }) => key) };

  const lists = sections.filter(({ value }) => Array.isArray(value));
  const isGrouped = lists.length > 1 && lists.every(({ key }) => /^(?:.|\d+)$/u.test(key));
  if (isGrouped) {
    return itemsTable(
      source,
      lists.flatMap(({ value }) => value),
    );
  }
  const chosen = chooseSection(source, sections, lists);
  if (!chosen) return keyedTable(source, members);
  if (sections.length > 1) source.notes.push(`${source.path}: read the entries under ${quote(chosen.key)}.`);
  const { value } = chosen;
  return Array.isArray(value) ? itemsTable(source, value) : objectTable(source, membersOf(value));
}

interface Section {
  key: string;
  value: object;
}

function chooseSection(source: Source, sections: Section[], lists: Section[]): Section | undefined {
  const keys = sections.map(({ key }) => key);
  const flagged = sections[findName(keys, source.options.wordColumn)];
  if (flagged) return flagged;
  if (lists.length === 1 && !keys.some((key) => key !== lists[0].key && isWrapper(key))) return lists[0];
  if (sections.length > 1 && sections.every(({ value }) => haveSameKeys(value, sections[0].value))) {
    return undefined;
  }
  const wrappers = sections.filter(({ key }) => isWrapper(key));
  const wordLists = lists.filter(({ value }) => Object.values(value).some(isText));
  if (wrappers.length === 1 && (wordLists.length < 2 || WRAPPER_KEY.test(wrappers[0].key)))
    return wrappers[0];
  if (wordLists.length > 1) {
    const choices = wordLists.slice(0, 8).map(({ key }) => quote(key));
    throw new UserError(
      `${source.path} holds several lists: ${choices.join(", ")}. Name one with --word-column.`,
    );
  }
  const isLoneWrapper = sections.length === 1 && !Object.keys(sections[0].value).some(countNameScore);
  return isLoneWrapper ? sections[0] : undefined;
}

const isText = (value: unknown) => typeof value === "string" && !isNumber(value);
const isWrapper = (key: string) => WRAPPER_KEY.test(key) || wordNameScore(key) > 1 || countNameScore(key) > 1;
const zip = (keys: string[], values: unknown[]) => keys.map((key, i) => [key, values[i]] as const);

function haveSameKeys(a: object, b: object): boolean {
  return isRecord(a) && isRecord(b) && Object.keys(a).some((key) => Object.hasOwn(b, key));
}

/** Rows, from {"word": […], "count": […]} or from the same with row numbers as keys, as pandas writes it. */
function asColumns(sections: Section[]): unknown[][] | undefined {
  if (sections.length < 2 || !sections.some(({ key }) => wordNameScore(key) > 0)) return undefined;
  const isColumn = (value: object) =>
    Array.isArray(value) || Object.keys(value).every((key) => /^\d+$/.test(key));
  if (!sections.every(({ value }) => isColumn(value))) return undefined;
  const columns: unknown[][] = sections.map(({ value }) => Object.values(value));
  if (columns.some((column) => column.length !== columns[0].length || column.some(isNested)))
    return undefined;
  if (columns.every((column) => column.some(isText))) return undefined;
  return columns[0].map((_, i) => columns.map((column) => column[i]));
}

function keyedTable(source: Source, { keys, values }: Members): Table {
  if (isRecord(values[0])) {
    const records = values.map((value, i) => ({ "": keys[i], ...(isRecord(value) ? value : {}) }));
    const table = itemsTable(source, records);
    const hasOwnWords = table.names?.some(isListHeading) && keys.every(isNumber);
    return hasOwnWords ? table : { ...table, wordColumn: table.names?.indexOf("") };
  }
  function* rows(): Generator<Row> {
    for (let i = 0; i < keys.length; i++) {
      const cells = dropEmptyTail([keys[i].trim(), toCell(values[i])]);
      if (cells.length > 0) yield { line: i + 1, cells };
    }
  }
  const isKeyedByNumber = keys.every(isNumber) && values.every(isText);
  return { unit: "item", lastLine: keys.length, rows, names: [], wordColumn: isKeyedByNumber ? 1 : 0 };
}

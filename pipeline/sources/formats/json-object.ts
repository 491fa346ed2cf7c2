import { isDate } from "../../support/dates.ts";
import { countNameScore, isListHeading, wordNameScore } from "../layout/names.ts";
import { isNumber, isText } from "../words/numbers.ts";
import { isNested, isRecord, itemsTable, Members } from "./json-items.ts";
import { mergedLists, namedList, noteChoice } from "./lists.ts";
import { columnsTable, type InputFile, SAMPLE_ROWS, share, type Table, toCell } from "./table.ts";

// An object with more keys than this is keyed by word.
const MOST_SECTIONS = 40;
const WRAPPER_KEY = /^(?:data|items|results?|records|rows|list|values|entries|dictionary)$/i;

type Section = { name: string; value: object };

const isWrapper = (key: string) => WRAPPER_KEY.test(key) || wordNameScore(key) > 1 || countNameScore(key) > 1;

/** Whether this is a list of words or a group of such lists, and not the record of one word. */
function holdsWords(value: unknown): boolean {
  if (!isRecord(value)) return Array.isArray(value) && value.some(isText);
  const keys = Object.keys(value).filter((key) => holdsWords(value[key]));
  return keys.some(isWrapper) || keys.length === (Object.keys(value).length || 1);
}

export function valueTable(file: InputFile, value: unknown): Table {
  if (value instanceof Members) return objectTable(file, value);
  if (isRecord(value)) return objectTable(file, new Members(Object.keys(value), Object.values(value)));
  return itemsTable(file, Array.isArray(value) ? value : [value]);
}

/** An object that is keyed by word, holds columns, or wraps the list among other facts. */
function objectTable(file: InputFile, members: Members): Table {
  const { keys, values } = members;
  if (keys.length > MOST_SECTIONS && file.listNames.length === 0) return keyedTable(file, members);
  const parts = keys.map((name, i) => ({ name, value: values[i] }));
  const sections = parts.filter((part): part is Section => isNested(part.value));
  const hasWordField = parts.some(({ name, value }) => isListHeading(name) && isText(value));
  const isOneRecord = !sections[0] && hasWordField && (keys.length === 1 || keys.some(countNameScore));
  if (isOneRecord) return itemsTable(file, [members.toRecord()]);
  const [names, data] = ["columns", "data"].map((key) => values[keys.indexOf(key)]);
  if (Array.isArray(names) && Array.isArray(data) && data.every(Array.isArray)) {
    return { ...itemsTable(file, data), names: names.map((name) => String(toCell(name))) };
  }
  const columns = sections.map(({ value }) => Object.values(value));
  const sectionNames = sections.map(({ name }) => name);
  if (areColumns(sections, columns)) return columnsTable(file, sectionNames, columns);

  // Grouped by first letter, by length or by date.
  const isGrouped =
    parts.length > 1 &&
    parts.every(({ name, value }) => Array.isArray(value) && /^(?:.|\P{L}+)$/u.test(name));
  const named = namedList(file, sections, isGrouped ? undefined : file.options.wordColumn);
  if (named || isGrouped) return valueTable(file, named?.value ?? columns.flat());
  const chosen = chooseSection(file, sections);
  if (!chosen) return keyedTable(file, members);
  const others = parts.filter((part) => part !== chosen && (isNested(part.value) || isText(part.value)));
  if (parts.includes(chosen)) noteChoice(file, "the entries under", [chosen, ...others]);
  return valueTable(file, chosen.value);
}

function chooseSection(file: InputFile, sections: Section[]) {
  const wordLists = sections.filter(({ value }) => holdsWords(value));
  const lists = sections.filter(({ value }) => Array.isArray(value));
  const wrappers = sections.filter(({ name }) => isWrapper(name));
  if (lists.length === 1 && wrappers.every((wrapper) => wrapper === lists[0])) return lists[0];
  const fields = Object.keys(sections[0]?.value ?? {});
  const areRecords = sections.every(({ value }) => isRecord(value) && fields.some((key) => key in value));
  if (sections.length > 1 && areRecords && wordLists.length < sections.length) return undefined;
  const [wrapper] = wrappers;
  const isData = WRAPPER_KEY.test(wrapper?.name) && file.listNames[0] !== "all";
  if (wrappers.length === 1 && (wordLists.length < 2 || isData)) return wrapper;
  if (wordLists.length > 1) return mergedLists(file, wordLists);
  return sections.length === 1 && !fields.some(countNameScore) ? sections[0] : undefined;
}

/** {"word": […], "count": […]}, or the same with row numbers as keys, as pandas writes it. */
function areColumns(sections: Section[], columns: unknown[][]): boolean {
  return (
    sections.some(({ name }) => wordNameScore(name) > 0) &&
    columns.every((column) => column.length === columns[0].length && !column.some(isNested)) &&
    columns.some(
      (column, _, { length }) => length > 1 && (!column.some(isText) || isDate(String(column[0]))),
    ) &&
    sections.every(({ value }) => Array.isArray(value) || Object.keys(value).every(isNumber))
  );
}

/** The keys are the words, unless they only label them, as dates and puzzle numbers do. */
function keyedTable(file: InputFile, { keys, values }: Members): Table {
  const isWord = (key: string) => !isNumber(key) && file.spelling.isWord(key.trim());
  const areLabels = share(keys.slice(0, SAMPLE_ROWS), isWord) < 0.5;
  if (!isRecord(values[0])) {
    const wordColumn = areLabels && share(values.slice(0, SAMPLE_ROWS), isText) > 0.5 ? 1 : 0;
    return { ...columnsTable(file, [], [keys, values]), wordColumn };
  }
  const records = values.map((value, i) => ({ "": keys[i], ...(isRecord(value) ? value : {}) }));
  const table = itemsTable(file, records);
  const hasWordField = areLabels && table.names?.some(isListHeading);
  return hasWordField ? table : { ...table, wordColumn: table.names?.indexOf("") };
}

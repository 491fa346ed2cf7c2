import { checkLimit } from "../limits.ts";
import { dropEmptyTail, type InputFile, type Row, SAMPLE_ROWS, share, type Table, toCell } from "./table.ts";

/** An object's members in the file's order. `JSON.parse` would drop repeated keys and sort numeric ones. */
export class Members {
  constructor(
    readonly keys: string[],
    readonly values: unknown[],
  ) {}

  toRecord(): object {
    return Object.fromEntries(this.keys.map((key, i) => [key, this.values[i]]));
  }
}

export const IS_CODE = "is code, which is never run";

/** Code among the data of a source file, or a line of JSON Lines that is not JSON. */
export class Unreadable {
  constructor(
    readonly text: string,
    readonly problem: string,
  ) {}
}

export const isNested = (value: unknown): value is object =>
  typeof value === "object" && value !== null && !(value instanceof Unreadable);

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  isNested(value) && !Array.isArray(value);

export const itemsOf = (value: unknown): unknown[] =>
  value instanceof Members ? value.values : isNested(value) ? Object.values(value) : [];

/** An array of words, of arrays or of objects. An undefined item is a blank line. */
export function itemsTable(file: InputFile, items: unknown[], unit: Table["unit"] = "item"): Table {
  checkLimit(file.path, "entries", items.length);
  const sample = items.slice(0, SAMPLE_ROWS).filter((item) => item !== undefined && item !== null);
  const columns = new Map<string, number>();
  const hasRecords = share(sample, isRecord) >= 0.5;
  const place = (record: Record<string, unknown>, prefix: string, values: unknown[]): unknown[] => {
    for (const key in record) {
      const value = record[key];
      if (isRecord(value)) {
        place(value, `${prefix}${key}.`, values);
        continue;
      }
      // Keys that differ only in case are one column.
      const name = prefix + key;
      const column = columns.get(name) ?? columns.get(name.toLowerCase()) ?? names.push(name) - 1;
      if (!columns.has(name)) columns.set(name, column).set(name.toLowerCase(), column);
      checkLimit(file.path, "columns", names.length);
      while (values.length < column) values.push("");
      values[column] = value;
    }
    return values;
  };
  const names: string[] = [];
  if (hasRecords) for (const item of sample) if (isRecord(item)) place(item, "", []);

  function* rows(): Generator<Row> {
    for (let i = 0; i < items.length; i++) {
      const item = items[i];
      const line = i + 1;
      if (item === undefined || item === "") continue;
      if (item instanceof Unreadable) {
        yield { line, cells: [], text: item.text, problem: item.problem };
      } else if (isRecord(item) !== hasRecords || item === null) {
        yield { line, cells: [], text: JSON.stringify(item), problem: "is not shaped like the other items" };
      } else {
        const values = isRecord(item) ? place(item, "", []) : Array.isArray(item) ? item : [item];
        const cells = dropEmptyTail(values.map(toCell));
        if (cells.length > 0) yield { line, cells };
      }
    }
  }
  const mayHaveHeader = !hasRecords && sample.some(Array.isArray);
  return { ...file, unit, lastLine: items.length, rows, names: mayHaveHeader ? undefined : names };
}

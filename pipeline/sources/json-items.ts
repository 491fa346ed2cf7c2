import { checkLimit } from "./limits.ts";
import { dropEmptyTail, type Row, SAMPLE_ROWS, type Source, share, type Table, toCell } from "./table.ts";

/** A line of JSON Lines that is not JSON. */
export class Unreadable {
  constructor(readonly text: string) {}
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return (
    typeof value === "object" && value !== null && !Array.isArray(value) && !(value instanceof Unreadable)
  );
}

/** An array of words, of arrays or of objects. An undefined item is a blank line. */
export function itemsTable(source: Source, items: unknown[], unit: Table["unit"] = "item"): Table {
  checkLimit(source.path, "entries", items.length);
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
      let column = columns.get(name);
      if (column === undefined) {
        column = names.findIndex((known) => known.toLowerCase() === name.toLowerCase());
        if (column < 0) column = names.push(name) - 1;
        columns.set(name, column);
        checkLimit(source.path, "columns", columns.size);
      }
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
        yield { line, cells: [item.text], problem: "is not valid JSON" };
      } else if (isRecord(item) !== hasRecords || item === null) {
        yield { line, cells: [JSON.stringify(item)], problem: "is not shaped like the other items" };
      } else {
        const values = isRecord(item) ? place(item, "", []) : Array.isArray(item) ? item : [item];
        const cells = dropEmptyTail(values.map(toCell));
        if (cells.length > 0) yield { line, cells };
      }
    }
  }
  const mayHaveHeader = !hasRecords && sample.some(Array.isArray);
  return { unit, lastLine: items.length, rows, names: mayHaveHeader ? undefined : names };
}

/** A number with more digits than a double holds. */
export class Digits {
  constructor(private readonly text: string) {}

  toString(): string {
    return this.text;
  }
}

export type Cell = null | boolean | number | bigint | string | Digits | Cell[] | { [key: string]: Cell };

export interface Column {
  name: string;
  kind: "whole" | "fractional" | "other";
}

export interface Rows {
  columns: Column[];
  batches: AsyncIterable<Cell[][]> | Iterable<Cell[][]>;
}

/** What a command prints. Only one of the forms is asked for. */
export interface OutputTable {
  rows(): Promise<Rows>;
  arrow(layout: "file" | "stream"): Promise<AsyncIterable<Uint8Array> | Iterable<Uint8Array>>;
  parquet(path: string): Promise<void>;
  /** Runs `work`, and returns the files that were opened for the table meanwhile. */
  filesReadBy?(work: () => Promise<void>): Promise<string[]>;
}

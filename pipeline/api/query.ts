import type { ArrowTable } from "../warehouse/arrow.ts";
import { streamQuery } from "../warehouse/query.ts";
import { type CommonOptions, withWarehouse } from "./common.ts";

/** Runs SQL on the warehouse, read-only, and returns the last statement's result. */
export function query(sql: string, options: CommonOptions = {}): Promise<ArrowTable> {
  return withWarehouse(options, async (db) => {
    const { arrowTable } = await import("../warehouse/arrow.ts");
    return arrowTable(await streamQuery(db, sql));
  });
}

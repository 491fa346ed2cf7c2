import { text } from "node:stream/consumers";
import * as check from "../checks.ts";
import { UserError } from "../errors.ts";
import { type Command, textFlag } from "./command.ts";

interface SqlOptions {
  query?: string;
  file?: string;
}

async function queryText({ query, file }: SqlOptions): Promise<string> {
  if (query !== undefined && file !== undefined) throw new UserError("Give a query or --file, not both.");
  if (file !== undefined) {
    const { readTextLines } = await import("../sources/index.ts");
    return (await readTextLines(check.path("file", file))).join("\n");
  }
  return query || (process.stdin.isTTY ? "" : text(process.stdin));
}

export const sql: Command<SqlOptions> = {
  usage: "sql [query]",
  summary: "Query the warehouse",
  positional: { name: "query", describe: "DuckDB SQL; without it, --file or standard input" },
  flags: { file: textFlag("Read the query from this file") },
  inputFlags: ["file"],

  async run({ options, common, print }) {
    const { withWarehouse } = await import("../api/common.ts");
    const { queryTable } = await import("../warehouse/results.ts");
    const query = await queryText(options);
    await withWarehouse(common, (db) => print(queryTable(db, query)));
  },
};

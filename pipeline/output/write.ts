// Sends a table to stdout or to a file, in the format asked for.
import { createReadStream, createWriteStream, existsSync, mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { pipeline } from "node:stream/promises";
import { UserError, writingTo } from "../errors.ts";
import { protectInputs, replaceFile } from "../system/files.ts";
import { expandHome } from "../system/paths.ts";
import { withTemporary } from "../system/temporary.ts";
import { printable } from "../text.ts";
import type { OutputTable } from "./table.ts";
import { aligned, csv, json, markdown } from "./text-formats.ts";

export const FORMATS = ["table", "csv", "json", "markdown", "parquet", "arrow"] as const;
export type Format = (typeof FORMATS)[number];

const TEXT_FORMATS = { table: aligned, csv, json, markdown };

const BY_EXTENSION: Record<string, Format> = {
  ".txt": "table",
  ".sql": "table",
  ".csv": "csv",
  ".json": "json",
  ".md": "markdown",
  ".markdown": "markdown",
  ".parquet": "parquet",
  ".arrow": "arrow",
  ".feather": "arrow",
};

export interface Destination {
  format: Format;
  file?: string;
}

export function destinationOf({ format: asked, output }: { format?: Format; output?: string }): Destination {
  const file = output === undefined || output === "-" ? undefined : expandHome(output);
  const format = asked ?? (file === undefined ? "table" : BY_EXTENSION[extname(file).toLowerCase()]);
  if (format === undefined) {
    const extensions = Object.keys(BY_EXTENSION).join(", ");
    throw new UserError(
      `The name ${file} does not tell its format. End it in one of ${extensions}, or add --format.`,
    );
  }
  if (file === undefined && process.stdout.isTTY && !(format in TEXT_FORMATS)) {
    throw new UserError(`--format ${format} is binary. Add --output FILE, or redirect it.`);
  }
  return { format, file };
}

export async function writeFile(table: OutputTable, format: Format, path: string): Promise<void> {
  if (format === "parquet") return table.parquet(path);
  const content = format === "arrow" ? await table.arrow("file") : TEXT_FORMATS[format](await table.rows());
  await pipeline(content, createWriteStream(path));
}

/** CSV keeps control characters as data, which a terminal would obey. */
async function* harmless(parts: AsyncIterable<string>): AsyncIterable<string> {
  for await (const part of parts) yield part.replace(/[^\n]+/g, printable);
}

async function print(table: OutputTable, format: Format): Promise<void> {
  const send = (content: AsyncIterable<unknown> | Iterable<unknown>): Promise<void> =>
    pipeline(content, process.stdout, { end: false });
  if (format === "arrow") return send(await table.arrow("stream"));
  if (format !== "parquet") {
    const text = TEXT_FORMATS[format](await table.rows());
    return send(process.stdout.isTTY ? harmless(text) : text);
  }
  // DuckDB writes Parquet only to a file.
  const folder = mkdtempSync(join(tmpdir(), "guesswork-"));
  await withTemporary(folder, async () => {
    await table.parquet(join(folder, "result.parquet"));
    await send(createReadStream(join(folder, "result.parquet")));
  });
}

export function writeTable(table: OutputTable, { format, file }: Destination): Promise<void> {
  if (file === undefined) return writingTo("standard output", () => print(table, format));
  return replaceFile(file, async (draft) => {
    const write = (): Promise<void> => writeFile(table, format, draft);
    if (!table.filesReadBy || draft === file || !existsSync(file)) return write();
    protectInputs(file, await table.filesReadBy(write), "Name another file with --output.");
  });
}

export function writeText(text: string, { format, file }: Destination): Promise<void> {
  if (format !== "table")
    throw new UserError(
      `This prints plain text, which cannot be ${format}. Leave out --format, and end any --output in .sql or .txt.`,
    );
  if (file === undefined)
    return writingTo("standard output", () => pipeline([text], process.stdout, { end: false }));
  return replaceFile(file, (draft) => pipeline([text], createWriteStream(draft)));
}

// Sends a table to stdout or to a file, in the format asked for.
import { createReadStream, createWriteStream, existsSync, mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { pipeline } from "node:stream/promises";
import {
  expandHome,
  type Format,
  type OutputTable,
  type ProjectSettings,
  printable,
  protectInputs,
  protectSources,
  replaceFile,
  TEXT_FORMATS,
  UserError,
  withTemporary,
  writeFile,
  writingTo,
} from "../api/toolkit.ts";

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

interface Destination {
  format: Format;
  file?: string;
}

function destinationOf({ format: asked, output }: { format?: Format; output?: string }): Destination {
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

function writeTable(table: OutputTable, { format, file }: Destination): Promise<void> {
  if (file === undefined) return writingTo("standard output", () => print(table, format));
  return replaceFile(file, async (draft) => {
    const write = (): Promise<void> => writeFile(table, format, draft);
    if (!table.filesReadBy || draft === file || !existsSync(file)) return write();
    protectInputs(file, await table.filesReadBy(write), "Name another file with --output.");
  });
}

function writeText(text: string, { format, file }: Destination): Promise<void> {
  if (format !== "table")
    throw new UserError(
      `This prints plain text, which cannot be ${format}. Leave out --format, and end any --output in .sql or .txt.`,
    );
  if (file === undefined)
    return writingTo("standard output", () => pipeline([text], process.stdout, { end: false }));
  return replaceFile(file, (draft) => pipeline([text], createWriteStream(draft)));
}

export interface Output extends Destination {
  /** Whether a person reads it at a terminal. */
  isOnScreen: boolean;
  /** Refuses a file that one of these projects needs. */
  protect(dirs: string[]): Promise<void>;
  /** Writes a table in the format asked for, or plain text as it is. It first protects the `dirs`, or else the project. */
  print(content: OutputTable | string, dirs?: string[]): Promise<void>;
}

/** `inputs` are the files that the command is to read. */
export function outputFor(
  asked: { format?: Format; output?: string },
  project: ProjectSettings,
  inputs: string[],
): Output {
  const destination = destinationOf(asked);
  const { file, format } = destination;
  if (file) protectInputs(file, inputs.map(expandHome), "Name another file with --output.");
  const protect = async (dirs: string[]): Promise<void> => {
    if (file) for (const dir of dirs) await protectSources(file, "--output", { ...project, dir });
  };
  return {
    ...destination,
    isOnScreen: !!process.stdout.isTTY && format === "table" && !file,
    protect,
    async print(content, dirs = [project.dir]) {
      await protect(dirs);
      await (typeof content === "string"
        ? writeText(content, destination)
        : writeTable(content, destination));
    },
  };
}

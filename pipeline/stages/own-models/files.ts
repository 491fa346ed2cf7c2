// The files in a project's models/ folder, and the SQL that each stands for.

import { isUtf8 } from "node:buffer";
import { readdirSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, extname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { decodeText, readBytes, splitLines } from "../../sources/bytes.ts";
import { UserError } from "../../support/errors.ts";
import { hashFile, hashText } from "../../support/node/hash.ts";
import type { ProjectPaths } from "../../support/node/paths.ts";
import { listed } from "../../support/text.ts";
import { quoteText } from "../../warehouse/database.ts";
import type { Facts } from "../../warehouse/facts.ts";
import type { Comments } from "../../warehouse/model-builder.ts";
import { selectOf, valueOfVariable, variablesIn } from "../../warehouse/models.ts";
import { startOfStatement } from "../../warehouse/parser.ts";
import type { Build } from "../stage.ts";

const TEXTS_AND_COMMENTS = /'[^']*'|"[^"]*"|\$(\w*)\$[\s\S]*?\$\1\$|\/\*[\s\S]*?\*\/|^[ \t]*--.*|--.*/gm;

export interface ModelFile {
  /** The table's name, in lower case. An audit's begins with "audits/". */
  name: string;
  /** From the project folder, as messages name it. */
  path: string;
  isAudit: boolean;
  isCsv: boolean;
  /** Its SELECT. For a file of rows, that only reads them. */
  text: string;
  hash: string;
}

/** Where a path from the project folder really leads. A link must not make a file outside models/ readable. */
export function realFileOf(path: string, { dir }: ProjectPaths): string | undefined {
  if (!statSync(resolve(dir, path), { throwIfNoEntry: false })?.isFile()) return undefined;
  const real = realpathSync(resolve(dir, path));
  const inside = relative(realpathSync(join(dir, "models")), real);
  return inside.split(sep)[0] === ".." || isAbsolute(inside) ? undefined : real;
}

/** `--encoding` is for the user's lists, beside which a model may well be UTF-8. */
export async function textAtPath(
  real: string,
  path: string,
  { settings }: Build,
): Promise<ReturnType<typeof decodeText>> {
  const bytes = await readBytes(real);
  return decodeText(path, bytes, isUtf8(bytes) ? "utf-8" : settings.encoding);
}

/** Editors and other systems leave hidden files about. */
function pathsIn(folder: string, dir: string): string[] {
  return readdirSync(join(dir, folder), { withFileTypes: true })
    .filter(({ name }) => !/^[.~#]/.test(name))
    .flatMap((entry) =>
      entry.isDirectory() ? pathsIn(`${folder}/${entry.name}`, dir) : `${folder}/${entry.name}`,
    )
    .sort();
}

export async function readModelFiles(build: Build): Promise<ModelFile[]> {
  const { paths } = build;
  const files: ModelFile[] = [];
  for (const path of pathsIn("models", paths.dir)) {
    const kind = extname(path).toLowerCase();
    // Rows in a subfolder are for the models to read in their own way.
    if (kind !== ".sql" && !([".csv", ".parquet"].includes(kind) && dirname(path) === "models")) continue;
    const real = realFileOf(path, paths);
    if (!real) throw new UserError(`${path} is a link to no file in models/. Put the file itself there.`);
    const isAudit = /^models\/audits\//i.test(path);
    const name = `${isAudit ? "audits/" : ""}${basename(path, extname(path)).normalize("NFC").toLowerCase()}`;
    const text =
      kind === ".sql"
        ? splitLines(path, (await textAtPath(real, path, build)).text).join("\n")
        : `from ${quoteText(path)}`;
    const hash = kind === ".sql" ? hashText(text) : await hashFile(real);
    files.push({ name, path, isAudit, isCsv: kind === ".csv", text, hash });
  }
  return files;
}

const commentsIn = (text: string): RegExpExecArray[] =>
  [...text.matchAll(TEXTS_AND_COMMENTS)].filter(([part]) => /^\s*(?:--|\/\*)/.test(part));

const EXPORT = /^\s*--\s*export\s*$/i;

/** The mark counts only on a line of its own, and not inside a text or another comment. */
export const isExported = ({ text, isAudit }: ModelFile): boolean =>
  !isAudit &&
  commentsIn(text).some(
    ({ 0: comment, index }) => EXPORT.test(comment) && /^\n?$/.test(text[index - 1] ?? ""),
  );

/** The comments above the query describe its table, and one such as "score: …" that column. */
export function commentsOf({ path }: ModelFile, select: string, columns: string[]): Comments {
  const lines = commentsIn(select.slice(0, startOfStatement(select)))
    .filter(([comment]) => !EXPORT.test(comment))
    .flatMap(([comment]) => comment.replace(/^\s*-+|^\/\*+|\*+\/$/g, "").split("\n"))
    .map((line) => line.replace(/^\s*\*?/, "").trim());
  const commentOn = (column: string): string | undefined =>
    lines.find((line) => line.toLowerCase().startsWith(`${column.toLowerCase()}:`));
  const summary = lines
    .filter((line) => line && !columns.some((column) => commentOn(column) === line))
    .join(" ");
  return {
    summary: summary || `The rows of ${path}.`,
    // Even an empty comment tells the table from one that was made by hand.
    columns: columns.map((column) => [
      column,
      commentOn(column)
        ?.slice(column.length + 1)
        .trim() ?? "",
    ]),
  };
}

/** The model's SELECT with its positions and variables filled in, and the error for a place in that. */
export function expanded(
  { text, path }: ModelFile,
  facts: Facts,
): { select: string; faultAt(at: number, cause: string): UserError } {
  const fault = (line: number, cause: string): UserError => new UserError(`${path}, line ${line}: ${cause}`);
  const lineAt = (at: number): number => text.slice(0, at).split("\n").length;
  const jinja = text.search(/\{\{\s*(?:ref|source|config)\(/);
  if (jinja >= 0)
    throw fault(
      lineAt(jinja),
      "Here {{ … }} repeats its text for each position of a word. Name a table as it is, without ref().",
    );
  const unknown = variablesIn(text).find(({ name }) => valueOfVariable(name, facts) === undefined);
  if (unknown) {
    const options = Object.keys(facts).flatMap(
      (key) => /^option\.(.*)/.exec(key)?.[1].replaceAll("-", "_") ?? [],
    );
    throw fault(
      lineAt(unknown.at),
      `There is no variable ${unknown.name}. The variables are ${listed(options.sort())}.`,
    );
  }
  // A part that is repeated may span lines, so each line carries its number through.
  const numbered = selectOf(
    {
      text: text
        .split("\n")
        .map((line, i) => `\0${i + 1}\0${line}`)
        .join("\n"),
    },
    facts,
  );
  const select = numbered.replace(/\0\d+\0/g, "");
  const lines = Array.from(numbered.matchAll(/\0(\d+)\0/g), ([, line]) => Number(line));
  return { select, faultAt: (at, cause) => fault(lines[select.slice(0, at).split("\n").length - 1], cause) };
}

import { splitListPath } from "../../support/node/paths.ts";
import { decodeText, readBytes, startsWith } from "../bytes.ts";
import type { ReadOptions } from "../types.ts";
import { SpellingRules } from "../words/spelling.ts";
import { codeTable, OTHER_LANGUAGE } from "./code.ts";
import { delimitedTable, verbatimTable } from "./delimited.ts";
import { jsonTable } from "./json.ts";
import { JAVASCRIPT, scriptTable, Unparsed } from "./script.ts";
import type { InputFile, Table } from "./table.ts";

/** An assignment or export of something in brackets that begins with a text. */
const CODE = /^(?:[^"'\n=]{1,200}=|export default)[^"'\n=]{0,60}\s*[[({][\s[{]*(?:[*&]?b?["']|\/[/*])/m;
const YAML_LIST = /^[\w-]+:[ \t]*\r?\n\s*- /gm;

/** A source file's list, or undefined if the text is no source code. */
function sourceTable(file: InputFile, text: string): Table | undefined {
  const isNamed = (language: RegExp): boolean => language.test(file.extension) && /[=[({]/.test(text);
  if (isNamed(JAVASCRIPT)) return scriptTable(file, text);
  if (!isNamed(OTHER_LANGUAGE) && !CODE.test(text.slice(0, 4000))) return undefined;
  try {
    // The data of Python and others is often valid JavaScript, whose parser knows more kinds of it.
    return scriptTable(file, text);
  } catch (error) {
    if (error instanceof Unparsed) return codeTable(file, text);
    throw error;
  }
}

/** Any file as rows of cells. Its content decides the format, because names mislead and pipes have none. */
export async function openTable(path: string, options: ReadOptions, wanted: Table["wanted"]): Promise<Table> {
  const { file: realPath, list } = splitListPath(path);
  const extension = /\.(\w+?)(?:\.gz)?$/.exec(realPath.toLowerCase())?.[1] ?? "";
  const spelling = new SpellingRules(options);
  const listNames = list?.split("#") ?? [];
  const file: InputFile = { path, extension, listNames, wanted, choices: [], options, spelling, notes: [] };
  const bytes = await readBytes(options.copy ?? realPath);
  if (startsWith(bytes, "PK\x03\x04")) return (await import("./workbook.ts")).workbookTable(file, bytes);
  if (startsWith(bytes, "PAR1") && bytes.includes(0))
    return (await import("./parquet.ts")).parquetTable(file, bytes);
  const { text, guessed } = decodeText(path, bytes, options.encoding);
  file.guessedEncoding = guessed;
  const isYaml = /^ya?ml$/.test(extension) || (text.includes("- ") && text.match(YAML_LIST)?.[1]);
  if (isYaml) return (await import("./yaml.ts")).yamlTable(file, text);
  return (
    verbatimTable(file, text) ??
    jsonTable(file, text) ??
    sourceTable(file, text) ??
    delimitedTable(file, text)
  );
}

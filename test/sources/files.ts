import { join } from "node:path";
import { DuckDBInstance } from "@duckdb/node-api";
import { strToU8, zipSync } from "fflate";
import { afterEach, beforeEach } from "vitest";
import { readWordCounts, readWordList } from "../../pipeline/sources/index.ts";
import { speakOfFlags } from "../../pipeline/support/errors.ts";
import { scratch } from "../support/scratch.ts";

/** Has a file's tests hear the messages as the command line words them. */
export function hearFlags() {
  beforeEach(() => speakOfFlags());
  afterEach(() => speakOfFlags(false));
}

export const file = (content, name = "input.txt") => join(scratch({ [name]: content }), name);

export const list = (content, options = {}, name = undefined) => readWordList(file(content, name), options);
export const words = async (...input) => (await list(...input)).words;

export const table = (content, options = {}, name = undefined) =>
  readWordCounts(file(content, name), options);
export const counts = async (...input) => Object.fromEntries((await table(...input)).counts);

/** An xlsx file, from sheet names and their rows. */
export function workbook(sheets) {
  const main = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"';
  const office = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
  const relations = (body) =>
    `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">${body}</Relationships>`;
  const cell = (value, at) => {
    if (value === null) return "";
    if (typeof value === "string") return `<c r="${at}" t="inlineStr"><is><t>${value}</t></is></c>`;
    return `<c r="${at}"${typeof value === "boolean" ? ' t="b"' : ""}><v>${Number(value)}</v></c>`;
  };
  const row = (cells, i) =>
    `<row r="${i + 1}">${cells.map((value, j) => cell(value, `${String.fromCharCode(65 + j)}${i + 1}`)).join("")}</row>`;
  const each = (write) =>
    Object.keys(sheets)
      .map((name, i) => write(name, i + 1))
      .join("");
  const parts = {
    "xl/workbook.xml": `<workbook ${main} xmlns:r="${office}"><sheets>${each(
      (name, n) => `<sheet name="${name}" sheetId="${n}" r:id="rId${n}"/>`,
    )}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": relations(
      each(
        (_, n) => `<Relationship Id="rId${n}" Type="${office}/worksheet" Target="worksheets/sheet${n}.xml"/>`,
      ),
    ),
  };
  for (const [i, rows] of Object.values(sheets).entries()) {
    parts[`xl/worksheets/sheet${i + 1}.xml`] =
      `<worksheet ${main}><sheetData>${rows.map(row).join("")}</sheetData></worksheet>`;
  }
  return zipSync(Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)])));
}

/** The path of a Parquet file with a query's rows. */
export async function parquet(query) {
  const path = join(scratch(), "made.parquet");
  const instance = await DuckDBInstance.create(":memory:", { autoinstall_known_extensions: "false" });
  const connection = await instance.connect();
  await connection.run(`copy (${query}) to '${path}'`);
  connection.closeSync();
  instance.closeSync();
  return path;
}

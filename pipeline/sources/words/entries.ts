import { optionText, UserError } from "../../support/errors.ts";
import { IS_CODE } from "../formats/json-items.ts";
import { pathsWith } from "../formats/lists.ts";
import { place, quote, type Row, SAMPLE_ROWS, shorten } from "../formats/table.ts";
import type { TableLayout } from "../layout/layout.ts";
import { isTotalsRow } from "../layout/totals.ts";
import type { Rejection } from "../types.ts";
import { isNumber } from "./numbers.ts";

const LONGEST_REJECTED_TEXT = 200;
const TURKISH = /[ıİğĞşŞ]/;
/** In another language, only a few names have Turkish letters. */
const LEAST_TURKISH_SHARE = 0.01;

/** What became of a table's rows and cells. */
export type Entries = ReturnType<typeof readEntries>;
/** Why a row is refused; with the offending cell, where that is not its word. */
type Fault = string | Omit<Rejection, "line">;
type Accept = (word: string, written: string, row: Row) => Fault | undefined;

/** Hands each row with a word to `accept`, which may refuse it with a reason, and lists the others. */
export function readEntries(layout: TableLayout, wordColumn: number, accept: Accept) {
  const { header, columns, spelling, delimiter, notes } = layout;
  const rejected: Rejection[] = [];
  // The entries that were rejected for their characters.
  const misspelt: string[] = [];
  // Rows with surplus cells, which may first appear far down the file.
  const wide: Row[] = [];
  const headerLine = header?.line ?? 0;
  const heading = columns.length > 1 ? header?.cells[wordColumn] : undefined;
  // In a list of one column, a line may still have several cells.
  const separators = new RegExp(`[\\t${[...",;|"].filter((sign) => !spelling.isTile(sign)).join("")}](?=.)`);
  let [accepted, turkish] = [0, 0];
  // The first entry that Turkish would put into lower case differently.
  let withCapitalI: string | undefined;

  const faultOf = (row: Row, written: string): Fault | undefined => {
    const { line, cells, problem } = row;
    if (problem === IS_CODE && !layout.isChosen) {
      throw new UserError(
        `${place(layout, line)}: ${quote(row.text ?? "")} ${problem}, so the list would be incomplete. ` +
          `Write its words out, or write ${pathsWith(layout, ["all"])} for the words of all the file's lists.`,
      );
    }
    if (problem && !notes.some((note) => note.endsWith(`${problem}.`)))
      notes.push(`${place(layout, line)}: left out ${quote(row.text ?? written)}, which ${problem}.`);
    // A title is no entry, and may say whose file this is.
    if (problem || line < headerLine) return { text: "", reason: problem || "is a title above the header" };
    // Surplus cells may be the rest of a phrase, or shift the word out of its column.
    const hasSurplus = cells.length > columns.length && layout.wordColumn === undefined;
    if (hasSurplus && (columns.length === 1 || (delimiter === " " && !isNumber(cells[wordColumn + 1])))) {
      misspelt.push(cells.join(" "));
      return delimiter === " " ? "has a space" : "has more cells than the other rows";
    }
    if (isTotalsRow(layout, row, wordColumn)) {
      notes.push(`${place(layout, line)}: took ${quote(written)} for a totals row.`);
      return "is a totals row";
    }
    const word = spelling.wordOf(written);
    if (word === undefined && written !== "") misspelt.push(written);
    if (word === undefined) return spelling.faultOf(written);
    if (!layout.options.locale && TURKISH.test(written)) turkish++;
    if (word !== written && !withCapitalI && /[Iİ]/.test(written)) withCapitalI = written;
    return accept(word, written, row);
  };

  for (const row of layout.rows()) {
    const { line, cells } = row;
    const cell = cells[wordColumn] ?? "";
    // Files that were joined repeat the header.
    if (line === headerLine || (cell === heading && cells.join() === header?.cells.join())) continue;
    // Lists that stand side by side may differ in length.
    if (cell === "" && layout.isChosen) continue;
    const fault = faultOf(row, String(cell));
    if (!fault && cells.length > columns.length && wide.length < SAMPLE_ROWS) wide.push(row);
    if (!fault) accepted++;
    else {
      // The rest of the row may be private.
      const { text, reason } =
        typeof fault === "string"
          ? { text: String(cell).trimEnd().split(separators, 1)[0], reason: fault }
          : fault;
      rejected.push({ line, text: shorten(text, LONGEST_REJECTED_TEXT), reason });
    }
  }
  if (withCapitalI && turkish > accepted * LEAST_TURKISH_SHARE) {
    throw new UserError(
      `${layout.path} has Turkish letters, and in Turkish the capital I stands for ı, and İ for i. That changes words such as ` +
        `${quote(withCapitalI)}. Pass ${optionText("locale")} tr, or the tag of the list's language, such as ${optionText("locale")} ro.`,
    );
  }
  return { wordColumn, accepted, rejected, misspelt, wide };
}

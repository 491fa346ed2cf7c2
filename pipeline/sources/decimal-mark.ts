import { UserError } from "../errors.ts";
import { type DecimalMark, parseNumber } from "./numbers.ts";
import { type Cell, place, quote, type Source, type Table } from "./table.ts";

// Among this many fractions, one would end in a zero and be written shorter.
const TOO_MANY_FOR_CHANCE = 50;
const ENOUGH_TO_SHOW_ORDER = 5;

type Tally = Record<DecimalMark, number>;

interface Evidence {
  /** Values that are numbers under one decimal mark only. */
  proofs: Tally;
  /** Values such as 1.234, by the mark in them. */
  doubtful: Tally;
  /** How often a value is above the one before, under each decimal mark. */
  rises: Tally;
  small: number;
  ungrouped: number;
  endsInZero: boolean;
}

const other = (mark: DecimalMark): DecimalMark => (mark === "." ? "," : ".");

/** Settles what a value such as 1.234 means: by the rest of its column, or else by --locale. */
export function findDecimalMark(
  source: Source,
  table: Table,
  column: Iterable<Cell>,
  example: { line: number; text: string },
): DecimalMark {
  const evidence = gather(column);
  const { proofs, doubtful, small, ungrouped } = evidence;
  const written: DecimalMark = example.text.includes(",") ? "," : ".";
  const isProved = proofs["."] > 0 !== proofs[","] > 0;
  if (isProved) return proofs["."] > 0 ? "." : ",";

  const isConsistent = proofs["."] === 0 && doubtful[other(written)] === 0;
  if (isConsistent && showsThousands(evidence, written)) return other(written);
  if (source.options.locale) {
    return new Intl.NumberFormat(source.options.locale).format(0.5).includes(",") ? "," : ".";
  }

  const start = `${place(source, table, example.line)}: ${quote(example.text)}`;
  const remedy = "--locale en if the decimal mark is a point, or --locale de if it is a comma";
  // Where every value has the mark, either reading gives the same proportions.
  const isOnlyScale = small + ungrouped === 0;
  // Spreadsheets write semicolons where the decimal mark is a comma.
  const isEnglishThousands = written === "," && table.delimiter !== ";";
  if (isConsistent && (isOnlyScale || isEnglishThousands)) {
    source.notes.push(`${start} was read as ${parseNumber(example.text, ".")}. To be sure, pass ${remedy}.`);
    return ".";
  }
  throw new UserError(`${start} could be thousands or a fraction. Pass ${remedy}.`);
}

function showsThousands(evidence: Evidence, written: DecimalMark): boolean {
  const { doubtful, rises, small, ungrouped, endsInZero } = evidence;
  if (small === 0 || ungrouped > 0) return false;
  // A program that writes a bare 950 drops a fraction's final zeros too.
  if (endsInZero || doubtful[written] >= TOO_MANY_FOR_CHANCE) return true;
  const isSortedAsThousands = rises[other(written)] === 0 && rises[written] > 0;
  return isSortedAsThousands && small + doubtful[written] >= ENOUGH_TO_SHOW_ORDER;
}

function gather(column: Iterable<Cell>): Evidence {
  const tally = (): Tally => ({ ".": 0, ",": 0 });
  const found = {
    proofs: tally(),
    doubtful: tally(),
    rises: tally(),
    small: 0,
    ungrouped: 0,
    endsInZero: false,
  };
  let previous: Tally = { ".": Infinity, ",": Infinity };
  for (const cell of column) {
    const values: Tally = { ".": parseNumber(cell, "."), ",": parseNumber(cell, ",") };
    const fits = ([".", ","] as const).filter((mark) => !Number.isNaN(values[mark]));
    if (fits.length === 1) found.proofs[fits[0]]++;
    if (fits.length < 2) continue;
    if (values["."] !== values[","]) {
      found.doubtful[String(cell).includes(",") ? "," : "."]++;
      found.endsInZero ||= String(cell).endsWith("0");
    } else if (values["."] < 1000) found.small++;
    else if (typeof cell === "string") found.ungrouped++;
    for (const mark of fits) if (values[mark] > previous[mark]) found.rises[mark]++;
    previous = values;
  }
  return found;
}

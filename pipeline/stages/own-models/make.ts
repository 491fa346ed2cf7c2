// Runs one of the user's models or audits on a draft that is locked in.

import { copyFileSync, mkdtempSync } from "node:fs";
import { basename, join } from "node:path";
import { messageOf, UserError } from "../../support/errors.ts";
import { counted } from "../../support/text.ts";
import type { Scalar } from "../../warehouse/database.ts";
import { type Database, quoteName, quoteText } from "../../warehouse/database.ts";
import type { Facts } from "../../warehouse/facts.ts";
import { TEXT_FORMATS } from "../../warehouse/formats.ts";
import { ModelBuilder } from "../../warehouse/model-builder.ts";
import { isDamage } from "../../warehouse/open.ts";
import { startOfStatement } from "../../warehouse/parser.ts";
import { queryTable } from "../../warehouse/results.ts";
import type { Build } from "../stage.ts";
import { commentsOf, realFileOf, textAtPath } from "./files.ts";
import type { OwnModel } from "./graph.ts";

const ROWS_SHOWN = 10;

/** A CSV file goes through our own reader, which knows how people write numbers and dates. */
async function loadCsv({ path }: OwnModel, models: ModelBuilder, build: Build): Promise<string> {
  const { typedTable } = await import("../../sources/typed-table.ts");
  const { text, guessed } = await textAtPath(realFileOf(path, build.paths) as string, path, build);
  if (guessed) build.reporter.warn(`  ${path} was read as ${guessed}. If that is wrong, save it as UTF-8.`);
  const columns = typedTable(path, text, build.settings);
  await models.load<Record<number, Scalar>>(
    "csv_rows",
    Object.fromEntries(columns.map(({ type }, i) => [i, type === "date" ? "varchar" : type])),
    columns[0].values.map((_, row) => columns.map(({ values }) => values[row])),
  );
  return `select ${columns.map(({ name, type }, i) => `"${i}"::${type} as ${quoteName(name)}`)} from csv_rows`;
}

/** The query with copies of its files in `folder`, which is all that DuckDB may read. Their own paths could hold a wildcard. */
function withCopies({ select, files, faultAt }: OwnModel, folder: string, { paths }: Build): string {
  return files
    .toSorted((a, b) => b.at - a.at)
    .reduce((query, { text, at, path }) => {
      const written = [quoteText(text), quoteName(text), text].find((form) => query.startsWith(form, at));
      if (!written) throw faultAt(at, `Write the file's name as ${quoteText(text)}.`);
      const copy = join(mkdtempSync(join(folder, "file-")), basename(path).replace(/[*?[\]]/g, "_"));
      copyFileSync(realFileOf(path, paths) as string, copy);
      return query.slice(0, at) + quoteText(copy) + query.slice(at + written.length);
    }, select);
}

/** DuckDB counts the line that creates the table too. Where it names none, the fault is the query's as a whole. */
function worded(error: unknown, { select, faultAt }: OwnModel, folder: string): unknown {
  const [cause, line] = messageOf(error).split(/\s+LINE (\d+):/);
  if (isDamage(error) || !/^[\w ]+ Error: /.test(cause) || /No space left/.test(cause)) return error;
  const at = line
    ? select.split("\n", Number(line) - 2).reduce((sum, text) => sum + text.length + 1, 0)
    : startOfStatement(select);
  return faultAt(
    at,
    cause
      .replaceAll(folder, "\0")
      .replace(/\0.file-\w+./g, "models/")
      .trimEnd(),
  );
}

async function checkAudit({ path }: OwnModel, relation: string, db: Database): Promise<void> {
  const [{ count }] = await db.rows<{ count: number }>(`select count(*) as count from ${relation}`);
  if (count === 0) return;
  let shown = "";
  for await (const part of TEXT_FORMATS.table(
    await queryTable(db, `from ${relation} limit ${ROWS_SHOWN}`).rows(),
  ))
    shown += part;
  throw new UserError(
    `The audit ${path} found ${counted(count, "wrong row")}, so nothing was replaced. Mend what it checks, or the audit.` +
      `${count > ROWS_SHOWN ? ` These are the first ${ROWS_SHOWN}:` : ""}\n\n${shown.trimEnd()}`,
  );
}

/** `folder` is the one that the database may read. */
export function makeOwnModel(
  model: OwnModel,
  db: Database,
  facts: Facts,
  folder: string,
  build: Build,
): Promise<void> {
  return ModelBuilder.run(db, facts, { makes: [], reads: [] }, async (models) => {
    const select = model.isCsv ? await loadCsv(model, models, build) : withCopies(model, folder, build);
    const relation = await models.makeTable(model.name, select, model.isAudit).catch((error) => {
      throw worded(error, model, folder);
    });
    if (model.isAudit) return checkAudit(model, relation, db);
    const columns = await db.rows<{ column_name: string }>(`describe ${relation}`);
    await models.describe(
      relation,
      "table",
      commentsOf(
        model,
        model.select,
        columns.map(({ column_name }) => column_name),
      ),
    );
  });
}

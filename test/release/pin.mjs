// Pins a release: has it make a small project, and records what it answers there.
// Usage: node test/release/pin.mjs CHECKOUT NAME, where CHECKOUT is a built clone at the release.
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { DuckDBInstance } from "@duckdb/node-api";
import * as calls from "./calls.mjs";

const [checkout, name] = process.argv.slice(2);
const pin = join(import.meta.dirname, name);
const dir = mkdtempSync(join(tmpdir(), "guesswork-pin-"));
const warehouse = join("data", "guesswork.duckdb");

const run = (...args) =>
  execFileSync(process.execPath, [resolve(checkout, "dist/cli.js"), ...args], { cwd: dir, encoding: "utf8" });
const rows = (call) => JSON.parse(run(...call, "--quiet", "--format", "json"));

const config = {
  "format-version": 2,
  dictionary: ["words.csv"],
  frequencies: "words.csv",
  answers: "top:50",
  prior: "frequency",
  "green-weight": 3,
};
writeFileSync(join(dir, "guesswork.json"), `${JSON.stringify(config, null, 2)}\n`);
writeFileSync(join(dir, "targets.txt"), "house\nwatch\n");
cpSync(join(import.meta.dirname, "../fixtures/words.csv"), join(dir, "words.csv"));
rows(["pipeline", "--until", "ingest"]);
rows(["solve", "--best", "2", "--threads", "1"]);
rows(["solve", "--opener", "crane", "--weights", "prior"]);
rows(["solve", "--pairs", "--threads", "1"]);
rows(["solve", "--within", "2", "--best", "3", "--threads", "1"]);
rows(["pipeline"]);

const instance = await DuckDBInstance.create(join(dir, warehouse));
const db = await instance.connect();
await db.run(`
  create table my_notes as from (values ('crane', 'my opener'), ('watch', 'a trap')) as notes (word, note);
  create view my_best_words as select word from rankings where entropy_rank <= 3 order by entropy_rank`);
db.closeSync();
instance.closeSync();

const project = join(pin, "project");
mkdirSync(project, { recursive: true });
for (const path of ["guesswork.json", "targets.txt", "words.csv", "data/searches"]) {
  cpSync(join(dir, path), join(project, path), { recursive: true });
}
writeFileSync(join(project, `${warehouse}.gz`), gzipSync(readFileSync(join(dir, warehouse)), { level: 9 }));

const library = await import(pathToFileURL(resolve(checkout, "dist/index.js")).href);
const byCall = (list, answer) =>
  Object.fromEntries(list.map((call) => [[call].flat().join(" "), answer(call)]));
const relations = rows(["sql", calls.COLUMNS]);
const answers = {
  columns: Object.fromEntries(relations.map(({ relation, columns }) => [relation, columns])),
  digests: byCall(
    relations.map(({ relation }) => relation),
    (relation) => rows(["sql", calls.digestOf(relation)])[0].digest,
  ),
  reports: byCall(readdirSync(join(dir, "reports")), (file) =>
    file.endsWith(".csv") ? readFileSync(join(dir, "reports", file), "utf8").split("\n")[0] : null,
  ),
  flags: byCall(calls.COMMAND_NAMES, (command) => [
    ...new Set(run(command, "--help").match(/(?<= {2}|, )--[a-z-]+/g)),
  ]),
  exact: byCall(calls.EXACT_COMMANDS, rows),
  estimated: byCall(calls.ESTIMATED_COMMANDS, (call) => Object.keys(rows(call)[0])),
  exports: Object.keys(library),
  library: await calls.libraryAnswers(library, dir),
};
writeFileSync(join(pin, "answers.json"), `${JSON.stringify(answers, null, 1)}\n`);
rmSync(dir, { recursive: true });

// The baseline: the cross join and two rankings, written the plain way.
// Usage: node plain-sql.mjs GUESSES ANSWERS DATABASE
import { DuckDBInstance } from "@duckdb/node-api";

const [guesses, answers, database] = process.argv.slice(2);
const positions = [1, 2, 3, 4, 5];
const sum = (terms) => `(${terms.join(" + ") || "0"})`;
const letters = (side) => positions.map((i) => `word[${i}] as ${side}${i}`).join(", ");

function tile(i) {
  const unmatched = sum(positions.map((j) => `(y${j} = x${i} and x${j} <> y${j})::int`));
  const taken = sum(positions.slice(0, i - 1).map((j) => `(x${j} = x${i} and x${j} <> y${j})::int`));
  return `(case when x${i} = y${i} then 2 when ${unmatched} > ${taken} then 1 else 0 end)::utinyint as t${i}`;
}

const instance = await DuckDBInstance.create(database, { threads: "2" });
const db = await instance.connect();
for (const [table, side, file] of [
  ["guesses", "x", guesses],
  ["answers", "y", answers],
]) {
  const source = "read_csv(?, header = false, columns = {word: 'varchar'})";
  await db.run(
    `create table ${table} as select (row_number() over ())::int as id, ${letters(side)} from ${source}`,
    [file],
  );
}
await db.run(`
  create table pairs as
  select guesses.id as guess, answers.id as answer, ${positions.map(tile)}
  from guesses cross join answers`);
await db.run(`
  create table strength as
  select guess, avg(${sum(positions.map((i) => `(case t${i} when 2 then 2.5::double else t${i} end)`))}) as strength
  from pairs group by guess`);
await db.run(`
  create table entropy as
  select guess, log2(sum(size)) - sum(size * log2(size)) / sum(size) as entropy
  from (select guess, count(*) as size from pairs group by guess, t1, t2, t3, t4, t5)
  group by guess`);
db.closeSync();
instance.closeSync();

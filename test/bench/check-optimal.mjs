// Solves every opener for which Alex Selby published a proven total, and compares the two.
import { readFileSync } from "node:fs";
import { shared } from "../support/reference-data.mjs";
import { ingest, LISTS, listFlags, ours, times } from "./measure.mjs";

ingest({}, "original", listFlags(LISTS.original));
for (const mode of ["normal", "hard"]) {
  const lines = readFileSync(shared(`wordle/original-optimal-${mode}.txt`), "utf8")
    .trim()
    .split("\n");
  const published = new Map(lines.map((line) => line.split(" ")));
  const run = ours.run("original", `solve --mode ${mode} --fresh --opener`, [...published.keys()]);
  const solutions = JSON.parse(run.stdout);
  const wrong = solutions.filter(
    ({ guess, total_guesses, status }) =>
      status !== "proven" || total_guesses !== Number(published.get(guess)),
  );
  for (const { guess, total_guesses } of wrong)
    console.log(`${guess}: ${total_guesses}, and he has ${published.get(guess)}`);
  console.log(
    `${mode} mode: ${solutions.length - wrong.length} of ${published.size} totals agree, in ${times(run)}`,
  );
  if (wrong.length > 0 || solutions.length !== published.size) process.exitCode = 1;
}

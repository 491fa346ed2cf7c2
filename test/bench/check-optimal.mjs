// Solves openers for which Alex Selby published a proven total, and compares the two.
import { disagreements, ingest, LISTS, listFlags, ours, publishedTotals, times } from "./measure.mjs";

const everyHundredth = (line) => line % 100 === 0;
/** The lists, the mode, the table, and which of its lines. */
const TABLES = [
  ["original", "normal", "original-optimal-normal"],
  ["original", "hard", "original-optimal-hard"],
  ["2022", "normal", "nyt-2022-optimal-pairs"],
  ["2022", "normal", "nyt-2022-optimal-normal", everyHundredth],
  ["2022", "hard", "nyt-2022-optimal-hard", everyHundredth],
];

for (const lists of ["original", "2022"]) ingest({}, lists, listFlags(LISTS[lists]));
for (const [lists, mode, table, isWanted] of TABLES) {
  const published = publishedTotals(table, isWanted);
  const run = ours.run(lists, `solve --mode ${mode} --fresh --opener`, [...published.keys()]);
  const solutions = JSON.parse(run.stdout);
  const wrong = disagreements(solutions, published);
  for (const { guess, total_guesses } of wrong)
    console.log(`${guess}: ${total_guesses}, and he has ${published.get(guess)}`);
  console.log(
    `${table}: ${solutions.length - wrong.length} of ${published.size} totals agree, in ${times(run)}`,
  );
  if (wrong.length > 0 || solutions.length !== published.size) process.exitCode = 1;
}

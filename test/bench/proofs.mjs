// The long searches.
import { shared } from "../support/reference-data.mjs";
import {
  ingest,
  LISTS,
  listFlags,
  ours,
  race,
  refuseDisagreements,
  report,
  reportChange,
  spreadIn,
  times,
} from "./measure.mjs";

const firstRow = (run) => JSON.parse(run.stdout)[0];

/** The exact search in normal mode is to be 1.5 times as fast as that of 0.2.0. */
const FASTER = 1 / 1.5;
/** The search was tuned on the spread, so a second one, from another line on, is kept apart. */
const SPREADS = [
  { name: "The spread in normal mode", mode: "normal", most: FASTER },
  { name: "Another spread, which was kept apart", mode: "normal", most: FASTER, first: 377 },
  { name: "The spread in hard mode", mode: "hard" },
];

function reportTime(what, run, most) {
  console.log(`| ${what} | ${times(run)} | | |`);
  reportChange(what, run, most);
}

function spreads(settings) {
  ingest(settings, "2022", listFlags(LISTS[2022]));
  for (const { name, mode, most, first } of SPREADS) {
    const published = spreadIn(mode, first);
    const [run] = race(settings, [
      (checkout) =>
        checkout.run("2022", `solve --mode ${mode} --fresh --threads 1 --opener`, [...published.keys()]),
    ]);
    refuseDisagreements(run, published);
    reportTime(`${name}, one thread`, run, most);
  }
}

function bestWord(settings) {
  ingest(settings, "original", listFlags(LISTS.original));
  const [word] = race(settings, [(checkout) => checkout.run("original", "solve --best 1 --fresh")]);
  reportTime(`\`solve --best 1\`: ${firstRow(word).guess}`, word, FASTER);
  report("The same, memory", word.megabytes, " MB", { most: 4000 });
}

export function pairs(settings) {
  ingest(settings, "original", listFlags(LISTS.original));
  const [ranked, pair] = race(settings, [
    (checkout) => checkout.run("original", "rank --pairs --by remaining --top 1"),
    (checkout) => checkout.run("original", "solve --pairs --best 1 --fresh"),
  ]);
  const { first, second } = firstRow(ranked);
  reportTime(`\`rank --pairs --by remaining\`: ${first}+${second}`, ranked);
  reportTime(`\`solve --pairs --best 1\`: ${firstRow(pair).guess}`, pair);
}

/** These take seconds, so they get five rounds however few the others get. */
function weightsAndChance({ rounds }) {
  const counts = ["--frequencies", shared("frequencies/count_1w.txt.gz"), "--prior", "frequency"];
  ingest({}, "weighted", [...listFlags(LISTS.original), ...counts]);
  const solving = (weights) => () =>
    ours.run("weighted", `solve --opener salet --weights ${weights} --fresh --threads 1`);
  const [equal, prior, random] = race({ rounds: Math.max(rounds, 5) }, [
    solving("equal"),
    solving("prior"),
    () => ours.run("weighted", "simulate --strategy random --exact --opener slate"),
  ]);
  report(
    "salet with weights, time over that without",
    prior.seconds / equal.seconds,
    "×",
    { most: 5 },
    times(prior, equal),
  );
  report("Exact random play after slate", random.seconds, " s", { most: 3 });
}

export function proofs(settings) {
  weightsAndChance(settings);
  spreads(settings);
  bestWord(settings);
}

import { ingest, LISTS, listFlags, program, race, report, reportChange, times } from "./measure.mjs";

/** The lists, the start, the mode and the guess limit. */
const ROWS = [
  ["original", "salet", "normal", 6],
  ["original", "crane", "normal", 6],
  ["original", "raise", "normal", 6],
  ["original", "adieu", "normal", 6],
  ["original", "salet", "hard", 6],
  ["original", "salet", "strict", 6],
  ["original", "palet", "hard", 5],
  ["original", "slate", "hard", 6],
  ["original", "salet", "normal", 4],
  ["original", "crane:BBBBB", "normal", 6],
  ["2023", "tarse", "normal", 6],
  ["2023", "tarse", "hard", 6],
];
const PEER_MODES = { normal: [], hard: ["-H"], strict: ["-U"] };
const PEER_UNSOLVABLE = 1_000_000_000;
/** Where the peer takes this many seconds, the target is five times its speed. */
const LONG_ROW = 5;

function own(checkout, [lists, start, mode, maxGuesses]) {
  const from = start.includes(":") ? start : `--opener ${start}`;
  const run = checkout.run(
    lists,
    `solve ${from} --mode ${mode} --max-guesses ${maxGuesses} --fresh --quiet --threads 1`,
  );
  return { ...run, total: JSON.parse(run.stdout)[0].total_guesses };
}

function theirs(peer, [lists, start, mode, maxGuesses]) {
  const [guesses, answers] = LISTS[lists];
  const flags = [
    "-a",
    guesses,
    "-h",
    answers,
    "-w",
    start.replace(":", "."),
    `-g${maxGuesses}`,
    ...PEER_MODES[mode],
  ];
  const run = program(peer, flags);
  const total = Number(/Best first guess score = (\d+)/.exec(run.stdout)?.[1]);
  return { ...run, total: total >= PEER_UNSOLVABLE ? null : total };
}

export function solve(settings) {
  const { peer } = settings;
  for (const name of ["original", "2023"]) ingest(settings, name, listFlags(LISTS[name]));
  for (const row of ROWS) {
    const [lists, start, mode, maxGuesses] = row;
    const [run, other] = race(settings, [
      (checkout) => own(checkout, row),
      ...(peer ? [() => theirs(peer, row)] : []),
    ]);
    const what = `${start}, ${mode}, within ${maxGuesses}, ${lists} lists: ${run.total?.toLocaleString("en") ?? "unsolvable"}`;
    reportChange(what, run);
    if (!other) console.log(`| ${what} | no --peer | | ${times(run)} |`);
    else if (run.total !== other.total) throw new Error(`${what}, but the peer has ${other.total}`);
    else
      report(
        what,
        other.seconds / run.seconds,
        "×",
        { least: other.seconds >= LONG_ROW ? 5 : 1 },
        times(run, other),
      );
  }
}

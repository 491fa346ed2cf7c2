// The other goal and the other games, on the original lists.
import { ingest, LISTS, listFlags, ours, race, report, times } from "./measure.mjs";

/** The most guesses a game that `expected` may take, by the number of boards. */
const MOST_GUESSES = { 2: 4.73, 4: 6.89, 8: 10.7 };
const GAMES = 20_000;

export function wins(settings) {
  ingest({}, "original", listFlags(LISTS.original));
  const [three, mean] = race(settings, [
    () => ours.run("original", "solve --within 3 --fresh"),
    () => ours.run("original", "solve --best 1 --fresh"),
  ]);
  report(
    "`solve --within 3`, time over `solve --best 1`",
    three.seconds / mean.seconds,
    "×",
    { most: 1 },
    times(three, mean),
  );
}

export function boards(settings) {
  ingest({}, "original", listFlags(LISTS.original));
  const games = (count) =>
    ours.run("original", `simulate --boards ${count} --strategy expected --games ${GAMES}`);
  const [quordle, pipeline] = race(settings, [() => games(4), () => ours.buildAfresh("default")]);
  report(
    "Quordle's games, time over the default pipeline",
    quordle.seconds / pipeline.seconds,
    "×",
    { most: 1 },
    times(quordle, pipeline),
  );

  for (const [four, one] of [
    ["crane:BBBBB/BYBBG/BBYBB/YBBBY", "crane:BBBBB"],
    ["--top 10", "--top 10"],
  ]) {
    // These runs are short, and so noisier.
    const runs = race({ rounds: 5 * settings.rounds }, [
      () => ours.run("default", `next ${four} --boards 4`),
      () => ours.run("default", `next ${one}`),
    ]);
    report(
      `\`next ${four}\` on four boards, time over one`,
      runs[0].seconds / runs[1].seconds,
      "×",
      { most: 3 },
      times(...runs),
    );
  }

  for (const [count, most] of Object.entries(MOST_GUESSES)) {
    const [{ opener, mean, ci_high, failures }] = JSON.parse((count === "4" ? quordle : games(count)).stdout);
    report(
      `Guesses a game on ${count} boards`,
      mean,
      "",
      { most },
      `${mean} ± ${(ci_high - mean).toFixed(3)}, from ${opener}`,
    );
    report(`Losses on ${count} boards`, failures, "", { most: GAMES / 1000 - 1 });
  }
}

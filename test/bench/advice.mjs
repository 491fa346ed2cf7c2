import { here, ingest, node, ours, race, report, reportChange, times } from "./measure.mjs";

export function advice(settings) {
  ingest(settings, "default", []);
  const inProcess = (how) => (checkout) =>
    JSON.parse(node(here("late-turn.mjs"), checkout.root, checkout.folder("default"), how).stdout);
  // These runs are short, and so noisier.
  const [bare, next, review] = race({ ...settings, rounds: 5 * settings.rounds }, [
    (checkout) => checkout.run("default", "sql", ["select 1"]),
    (checkout) => checkout.run("default", "next crane:BBBBB"),
    (checkout) => checkout.run("default", "review crane moist split spilt --answer spilt"),
  ]);
  report(
    '`next crane:BBBBB`, time over `sql "select 1"`',
    next.seconds / bare.seconds,
    "×",
    { most: 3 },
    times(next, bare),
  );
  report(
    "A four-turn `review`, time over the same",
    review.seconds / bare.seconds,
    "×",
    { most: 10 },
    times(review, bare),
  );
  ours.buildAfresh("ranked", [], "rank");
  const [query, macro] = race({ rounds: 5 * settings.rounds }, [
    () => ours.run("ranked", "sql", ["select 1"]),
    () => ours.run("ranked", "sql", ["from next_guesses('crane:BBBBB') limit 10"]),
  ]);
  report(
    "`next_guesses('crane:BBBBB')`, time over the same",
    macro.seconds / query.seconds,
    "×",
    { most: 4 },
    times(macro, query),
  );
  reportChange('`sql "select 1"`', bare);
  reportChange("`next crane:BBBBB`", next);
  reportChange("A four-turn `review`", review);

  const [open, single] = race(settings, [inProcess("open"), inProcess("single")]);
  report(
    "A late turn in an open game, time over `advise`",
    open.seconds / single.seconds,
    "×",
    { most: 0.2 },
    times(open, single),
  );
  reportChange("A late turn in an open game", open);
}

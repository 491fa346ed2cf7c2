import { statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import {
  cleared,
  guesswork,
  LISTS,
  listFlags,
  plainSqlBuild,
  race,
  report,
  times,
  workFolder,
} from "./measure.mjs";

const MEMORY = { most: 1500 };

export function build({ rounds }) {
  const untilRank = (name, lists) => () =>
    guesswork(cleared(name), "pipeline --until rank", listFlags(lists));
  const defaultFolder = join(workFolder, "default");
  const [plain, ranked, all, whole, idle] = race(rounds, [
    plainSqlBuild,
    untilRank("original", LISTS.original),
    untilRank("all", [LISTS.original[0], "all"]),
    () => guesswork(cleared("default"), "pipeline"),
    () => guesswork(defaultFolder, "pipeline"),
  ]);
  const perPair = (name, { seconds }) =>
    seconds /
    JSON.parse(guesswork(join(workFolder, name), "sql", ["select count(*) as n from pair_tiles"]).stdout)[0]
      .n;

  report(
    "`--until rank`, speed over the plain SQL build",
    plain.seconds / ranked.seconds,
    "×",
    { least: 2.5 },
    times(ranked, plain),
  );
  report(
    "`--answers all`, cost per pair over that",
    perPair("all", all) / perPair("original", ranked),
    "×",
    { most: 1.3 },
    times(all),
  );
  report("`--answers all`, memory", all.megabytes, " MB", MEMORY);
  report(
    "Default pipeline, time over the plain SQL build",
    whole.seconds / plain.seconds,
    "×",
    { most: 4 },
    times(whole, plain),
  );
  report("Default pipeline, memory", whole.megabytes, " MB", MEMORY);
  report(
    "Default pipeline, size of the page",
    statSync(join(defaultFolder, "reports/index.html")).size / 1e6,
    " MB",
    { most: 2 },
  );
  report("A run with nothing to do", idle.seconds, " s", { most: 1 });
}

/** Distinct words of five and six letters, in no order. */
function wordFor(row) {
  const digits = (((row * 7919) % 20_000_003) + 26 ** 4).toString(26);
  return digits.replace(/\d/g, (digit) => "qrstuvwxyz"[digit]);
}

const FORMS = {
  "Tab-separated": (rows) => rows.map(([word, count]) => `${word}\t${count}\n`).join(""),
  JSON: (rows) => `{${rows.map(([word, count]) => `"${word}":${count}`)}}`,
  "Quoted CSV": (rows) => {
    const grouped = new Intl.NumberFormat("en");
    return `"Word","Count"\n${rows.map(([word, count]) => `"${word}","${grouped.format(count)}"\n`).join("")}`;
  },
};

export function files({ rounds }) {
  for (const [form, write] of Object.entries(FORMS)) {
    const ingestOf = (size) => {
      const file = join(workFolder, `${size}.counts`);
      writeFileSync(
        file,
        write(Array.from({ length: size }, (_, row) => [wordFor(row), 1 + Math.floor(5e7 / (row + 1))])),
      );
      return () =>
        guesswork(cleared("counts"), "pipeline --until ingest", [
          ...listFlags(LISTS.original),
          "--frequencies",
          file,
        ]);
    };
    const [large, small] = race(rounds, [ingestOf(3_000_000), ingestOf(300_000)]);
    const sizes = [large, small].map(({ megabytes }) => `${Math.round(megabytes)} MB`).join(" against ");
    report(`${form}, time`, large.seconds / small.seconds, "×", { most: 10 }, times(large, small));
    report(`${form}, memory`, large.megabytes / small.megabytes, "×", { most: 10 }, sizes);
  }
}

import { statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import {
  LISTS,
  listFlags,
  ours,
  plainSqlBuild,
  race,
  report,
  reportChange,
  times,
  workFolder,
} from "./measure.mjs";

const MEMORY = { most: 1500 };

export function build(settings) {
  const [plain, ranked, all, defaultRanked, unproven, whole] = race(settings, [
    plainSqlBuild,
    (checkout) => checkout.buildAfresh("original", listFlags(LISTS.original), "rank"),
    (checkout) => checkout.buildAfresh("all", listFlags([LISTS.original[0], "all"]), "rank"),
    (checkout) => checkout.buildAfresh("default", [], "rank"),
    // Any option of the ingest stage turns the proof off, and this one changes no word.
    (checkout) => checkout.buildAfresh("unproven", ["--locale", "en"]),
    () => ours.buildAfresh("default"),
  ]);
  // These runs are short, and so noisier.
  const [idle] = race({ ...settings, rounds: 5 * settings.rounds }, [
    (checkout) => checkout.run("unproven", "pipeline --locale en"),
  ]);
  const perPair = (project, { seconds }) =>
    seconds / JSON.parse(ours.run(project, "sql", ["select count(*) as n from pair_tiles"]).stdout)[0].n;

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
    "Default pipeline without its proof, time over the plain SQL build",
    unproven.seconds / plain.seconds,
    "×",
    { most: 4 },
    times(unproven, plain),
  );
  report(
    "Default pipeline, time over that without its proof",
    whole.seconds / unproven.seconds,
    "×",
    { most: 2 },
    times(whole, unproven),
  );
  report("Default pipeline, memory", whole.megabytes, " MB", MEMORY);
  report(
    "Default pipeline, size of the page",
    statSync(join(ours.folder("default"), "reports/index.html")).size / 1e6,
    " MB",
    { most: 2 },
  );
  report("A run with nothing to do", idle.seconds, " s", { most: 1 });
  reportChange("`--until rank`", ranked, { most: 1 / 1.4 });
  reportChange("`--until rank` on the default lists", defaultRanked, { most: 1 / 1.4 });
  reportChange("`--answers all`", all);
  // The first release had no scores of openers, pairs and answers.
  reportChange("Default pipeline without its proof", unproven, { most: 1.5 });
  reportChange("A run with nothing to do", idle);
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

export function files(settings) {
  for (const [form, write] of Object.entries(FORMS)) {
    const ingestOf = (size) => {
      const file = join(workFolder, `${size}.counts`);
      writeFileSync(
        file,
        write(Array.from({ length: size }, (_, row) => [wordFor(row), 1 + Math.floor(5e7 / (row + 1))])),
      );
      return (checkout) =>
        checkout.buildAfresh("counts", [...listFlags(LISTS.original), "--frequencies", file], "ingest");
    };
    const [large, small] = race(settings, [ingestOf(3_000_000), ingestOf(300_000)]);
    const sizes = [large, small].map(({ megabytes }) => `${Math.round(megabytes)} MB`).join(" against ");
    report(`${form}, time`, large.seconds / small.seconds, "×", { most: 10 }, times(large, small));
    report(`${form}, memory`, large.megabytes / small.megabytes, "×", { most: 10 }, sizes);
    reportChange(`${form}, 3 million words`, large);
  }
}

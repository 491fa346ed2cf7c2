import { cpSync, mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import {
  cleared,
  here,
  LISTS,
  listFlags,
  node,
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
    () => node(here("without-proof.mjs"), cleared("unproven")),
    (checkout) => checkout.buildAfresh("default"),
  ]);
  // These runs are short, and so noisier.
  const [idle] = race({ ...settings, rounds: 5 * settings.rounds }, [
    (checkout) => checkout.run("default", "pipeline"),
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
  reportChange("`--until rank`", ranked);
  reportChange("`--until rank` on the default lists", defaultRanked);
  reportChange("`--answers all`", all);
  reportChange("Default pipeline", whole, 1);
  reportChange("A run with nothing to do", idle);
  modelEdit(settings, idle);
  rebuilds(settings, whole);
}

function modelEdit({ rounds }, idle) {
  cpSync(ours.folder("default"), cleared("ours-modelled"), { recursive: true });
  const models = join(ours.folder("modelled"), "models");
  mkdirSync(models);
  let edits = 0;
  const [run] = race({ rounds: 5 * rounds }, [
    () => {
      writeFileSync(
        join(models, "mine.sql"),
        `-- export\nselect word, strength + ${edits++} as score from rankings`,
      );
      return ours.run("modelled", "pipeline");
    },
  ]);
  report(
    "An edit to a small model, time over a run with nothing to do",
    run.seconds / idle.seconds,
    "×",
    { most: 5 },
    times(run, idle),
  );
}

/** Each starts from a copy of the default build. The manifest has the hash of every other report. */
function rebuilds({ rounds }, first) {
  const changes = [
    ["--green-weight", "3"],
    ["--seed", "2"],
  ];
  const runs = race(
    { rounds },
    changes.map((flags) => () => {
      cpSync(ours.folder("default"), cleared("ours-rebuilt"), { recursive: true });
      return ours.run("rebuilt", "pipeline", flags);
    }),
  );
  for (const [i, run] of runs.entries())
    report(
      `A new \`${changes[i][0]}\`, time over the first build`,
      run.seconds / first.seconds,
      "×",
      { most: 0.3 },
      times(run, first),
    );
  const manifestOf = (project) => readFileSync(join(ours.folder(project), "reports/manifest.json"), "utf8");
  ours.run("rebuilt", "pipeline", changes.flat());
  ours.buildAfresh("fresh", changes.flat());
  if (manifestOf("rebuilt") !== manifestOf("fresh"))
    throw new Error("The rebuilds differ from a build from nothing");
  console.log("| Both rebuilds, beside a build from nothing | The same bytes | | |");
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

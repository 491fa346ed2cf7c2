// What changes the meaning of a figure is said, even under --quiet.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { advise, runPipeline } from "../../pipeline/index.ts";
import { CLI, guesswork, start } from "../support/cli.ts";
import { built, reportFile, reportHashes, SMALL, select, smallProject } from "../support/project.ts";
import { scratch } from "../support/scratch.ts";

const warnings = async (dir, call) => (await guesswork(dir, `${call} --quiet`)).stderr;

describe("on a warehouse that weighs its answers", () => {
  const dir = smallProject({ "answers.txt": "house\nzebra\n" });
  beforeAll(() => built({ until: "ingest", answerWeights: "prior" }, dir));

  test.each([
    ["solve --opener tarse", /tarse is not in the dictionary/],
    ["next tarse:BBBGG", /tarse is not in the dictionary/],
    ["solve catch:BGGGG", /^$/],
    ["review crane house --answer house --exact", /^The first turn rests on.*exact\.\n$/],
    ["simulate --strategy minimax --games 5", /--games is for the random and casual strategies/],
    [
      `pipeline --dir added --until ingest --dictionary ${SMALL.dictionary} --answers answers.txt`,
      /Added 1 answer.*zebra/,
    ],
  ])("%s", async (call, message) => {
    expect(await warnings(dir, call)).toMatch(message);
  });
});

describe.each([
  ["words", "top:50"],
  ["answers", "answers.txt"],
])("with the pool of %s, an excluded answer", (pool, answers) => {
  const dir = smallProject({ "past.txt": "watch\n", "answers.txt": "watch\nmatch\nlatch\ncrane\n" });
  const flags = `--until ingest --answers ${answers} --exclude-answers past.txt`;
  beforeAll(() => guesswork(dir, `pipeline ${flags}`));

  test("is marked far down, but is not ruled out", async () => {
    const { candidates, pool: used } = await advise({ dir, turns: ["catch:BGGGG"] });
    expect([used, candidates.at(-1).word]).toEqual([pool, "watch"]);
    expect(candidates.at(-1).probability * 20).toBeLessThan(candidates.at(-2).probability);
  });

  test.each(["next catch:BGGGG", "review catch watch --answer watch"])("is named by %s", async (call) => {
    expect(await warnings(dir, call)).toMatch(
      /^Words that --exclude-answers took out.*: watch\. .* --history does better\.\n$/,
    );
  });
});

test("a build that drops earlier options gives a command and a guesswork.json that bring them back", {
  tags: ["slow"],
}, async () => {
  const dir = scratch({ "mis palabras.txt": "señor\nsueño\n", "more.txt": "niños\n" });
  const flags = ["--dictionary", "mis palabras.txt", "more.txt", "--locale", "es", "--green-weight", "3"];
  await guesswork(dir, ["pipeline", "--dir", "es", "--until", "ingest", "--lowercase-only", ...flags]);
  const recorded = () => select(join(dir, "es"), "from build_info");
  const spanish = await recorded();

  const text = await warnings(dir, "pipeline --dir es --until ingest --dictionary more.txt --replace");
  expect(text).toMatch(
    /had --dictionary 'mis palabras.txt', --green-weight 3, --locale es and --lowercase-only, and this one does not/,
  );
  const [, command] = /^ {2}guesswork (.*)/m.exec(text);
  await start(dir, "sh", ["-c", `"${process.execPath}" "${CLI}" ${command} --replace`]).ended;
  expect(await recorded()).toEqual(spanish);

  writeFileSync(join(dir, "es/guesswork.json"), /^ {2}\{.*/m.exec(text)[0]);
  expect((await runPipeline({ dir: join(dir, "es"), until: "ingest" })).stages).toMatchObject([
    { ran: false },
  ]);
  expect(await recorded()).toEqual(spanish);
});

test.each([
  ["cites no counts that it did not use", "señor\nsueño\nniños\n", false],
  ["credits the default counts that it used", "house\nmouse\ncrane\n", true],
])("a report %s", async (_, words, isCited) => {
  const dir = scratch({ "words.txt": words });
  await built({ dictionary: join(dir, "words.txt") }, dir);
  const citing = (sign) =>
    Object.keys(reportHashes(dir)).filter((name) =>
      sign.test(
        reportFile(dir, name)
          .replace(/<\/text><text[^>]*>/g, " ")
          .replace(/<span[^>]*>/g, ""),
      ),
    );
  const all = isCited
    ? Object.keys(reportHashes(dir)).filter((name) => /\.(md|html|json|svg)$/.test(name))
    : [];
  expect(citing(/Brysbaert.*CC BY-SA/)).toEqual(all);
  if (!isCited) expect(citing(/subtlex/i)).toEqual([]);
});

// Openers in guesses: the tables, `rank --by guesses` and `casual`, `compare`, and other guess limits.
import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { compare, rank, simulate, solve } from "../../pipeline/index.ts";
import { guesswork, refusal, rows } from "../support/cli.ts";
import {
  built,
  builtCheaply,
  builtFrom,
  everyNthWord,
  listener,
  reportFile,
  SMALL,
  scalar,
  select,
  smallProject,
} from "../support/project.ts";
import { scratch } from "../support/scratch.ts";

const dir = smallProject();
beforeAll(() => built({ maxGuesses: 5 }, dir));

test("opener_scores agrees with solve, and lets games run on where there is no sure win", async () => {
  const scores = await select(dir, "from opener_scores where mode = 'hard'");
  const [inTime, runOn] = await Promise.all(
    [undefined, 20].map((maxGuesses) => solve({ dir, all: true, mode: "hard", maxGuesses })),
  );
  expect(scores).toHaveLength(inTime.length);
  for (const { word, mean, behind, status, failures } of scores) {
    const [limited, unlimited] = [inTime, runOn].map((all) => all.find(({ guess }) => guess === word));
    expect([mean, status, failures > 0], word).toEqual([
      limited.mean ?? unlimited.mean,
      limited.status,
      limited.mean === null,
    ]);
    expect(behind).toBeCloseTo(mean - scores[0].mean, 12);
  }
  expect(scores.find(({ word }) => word === "catch").trap).toBe("_atch");
});

test("opening_pairs has each pair's total and measures, best first", async () => {
  const pairs = await select(dir, "from opening_pairs limit 3");
  const solved = await solve({ dir, opener: pairs.map(({ first, second }) => `${first}+${second}`) });
  expect(pairs.map(({ rank, mean, status }) => [rank, mean, status])).toEqual(
    solved.map(({ mean }, i) => [i + 1, mean, "proven"]),
  );
  const [{ first, second, entropy, group_count }] = pairs;
  expect(await rank({ dir, pairs: true, word: first, top: 99 })).toContainEqual(
    expect.objectContaining({ second, entropy, group_count }),
  );
});

test("difficulty and opener_scores agree with games that the casual player plays one by one", async () => {
  const [[usual], [forced]] = await Promise.all(
    [[], "crane"].map((opener) => simulate({ dir, strategy: "casual", opener, games: 400_000 })),
  );
  const [byAnswer] = await select(
    dir,
    "select avg(casual_mean) as mean, avg(casual_loss_rate) as lost from difficulty",
  );
  const [byOpener] = await select(
    dir,
    "select casual_mean as mean, casual_loss_rate as lost from opener_scores where word = 'crane'",
  );
  for (const [table, run] of [
    [byAnswer, usual],
    [byOpener, forced],
  ]) {
    expect(Math.abs(table.mean - run.mean)).toBeLessThan(0.02);
    expect(table.lost).toBeCloseTo(run.failures / run.games, 2);
  }
  expect((await select(dir, "from difficulty"))[0].trap).toMatch(/^_(atch|ight|olly)$/);
});

test("the guess limit is the pipeline's, unless a command is given another", async () => {
  const lost = async (maxGuesses) => (await simulate({ dir, strategy: "strength", maxGuesses }))[0];
  const { histogram, failures } = await lost();
  const over = (limit) => histogram.slice(limit + 1).reduce((sum, games) => sum + games, 0);
  expect([failures, (await lost(3)).failures]).toEqual([over(5), over(3)]);
  expect(over(3)).toBeGreaterThan(over(5));
  expect(
    await scalar(dir, "select failures from simulations where strategy = 'strength' order by simulation_id"),
  ).toBe(failures);
  expect(reportFile(dir, "best-first-words.md")).toMatch(/you have five guesses/);
  // With one guess left, only a word that can win is worth playing.
  expect((await rows(dir, "next catch:BGGGG --max-guesses 2 --top 1"))[0].probability).toBeGreaterThan(0);
  expect((await rows(dir, "next catch:BGGGG --top 1"))[0].probability).toBe(0);
});

describe("scored in rounds", () => {
  const words = everyNthWord(30);
  const inRounds = (budget) => (options, dir) =>
    builtCheaply(options, dir, { smallPairs: 0, closeLooks: 4, proofCost: 0, ...budget });
  const options = { until: "solve", answers: "top:150" };
  const normal = (project) => select(project, "from opener_scores where mode = 'normal'");
  const project = scratch();
  beforeAll(() => builtFrom(words, options, inRounds({ scoringCost: 1e5, fullPairs: 20_000 }), project));

  test("every word has a row and a rank, and only some have casual figures", async () => {
    const scores = await normal(project);
    expect(scores.map(({ word }) => word).sort()).toEqual(words);
    expect(scores.map(({ rank }) => rank)).toEqual(words.map((_, i) => i + 1));
    expect(scores.map(({ mean }) => mean)).toEqual(scores.map(({ mean }) => mean).sort((a, b) => a - b));
    expect([scores[0].casual_mean, scores.some(({ casual_mean }) => casual_mean === null)]).toEqual([
      expect.any(Number),
      true,
    ]);
  });

  test("the best word has its own games", async () => {
    const [best] = await select(project, "from openers where mode = 'normal' order by rank");
    expect((await normal(project))[0]).toMatchObject({ word: best.guess, mean: best.mean });
    const played = await select(project, "from best_play where mode = 'normal'");
    const paths = played.map(({ path }) => path.split(" "));
    expect([new Set(paths.map(([first]) => first)), paths.flat().length]).toEqual([
      new Set([best.guess]),
      best.total_guesses,
    ]);
  });

  test("rank and compare give a word the table's place, and rank fills in its casual figures", async () => {
    const scores = await normal(project);
    const row = scores.findLast(({ casual_mean }) => casual_mean === null);
    expect(await rank({ dir: project, by: "guesses", word: row.word })).toEqual([
      { ...row, casual_mean: expect.any(Number), casual_loss_rate: expect.any(Number) },
    ]);
    const compared = await compare({ dirs: project, top: 2, mode: "normal", word: [row.word, "zzzzz"] });
    expect(Object.fromEntries(compared.map(({ word, rank }) => [word, rank]))).toEqual({
      [scores[0].word]: 1,
      [scores[1].word]: 2,
      [row.word]: row.rank,
      zzzzz: null,
    });
  });

  test("rank looks again at a word for which no round has sought a sure win", {
    tags: ["slow"],
  }, async () => {
    const tight = { until: "solve", answers: "top:40", maxGuesses: 3 };
    const built = await builtFrom(everyNthWord(15, 4), tight, inRounds({ closeLooks: 1 }));
    const losers = (await normal(built)).filter(({ failures }) => failures > 0).slice(0, 8);
    const ranked = await rank({ dir: built, by: "guesses", word: losers.map(({ word }) => word) });
    const solved = await solve({ dir: built, opener: losers.map(({ word }) => word) });
    const winners = solved.filter(({ status }) => status === "proven").map(({ guess }) => guess);
    expect(winners).not.toEqual([]);
    expect(
      ranked
        .filter(({ failures }) => failures === 0)
        .map(({ word }) => word)
        .sort(),
    ).toEqual(winners.sort());
  });

  test("a game that cannot afford every word keeps the likeliest, says so, and takes in what solve has saved", {
    tags: ["slow"],
  }, async () => {
    const { reporter, text } = listener();
    const build = inRounds({ scoringCost: 5000, fullPairs: 20_000 });
    const large = await builtFrom(words, { ...options, reporter }, build);
    const before = (await normal(large)).map(({ word }) => word);
    expect(before.length).toBeLessThan(words.length / 4);
    expect(text()).toMatch(/Scoring only the \d+ likeliest and most promising of 4\d\d openers/);

    const [full, narrow] = words.filter((word) => !before.includes(word));
    const [proof] = await solve({ dir: large, opener: [full, `${full}+${narrow}`] });
    const [bound] = await solve({ dir: large, opener: narrow, width: 1 });
    await builtFrom(words, options, build, large);
    const after = new Map((await normal(large)).map((row) => [row.word, row]));
    expect(after.get(full)).toMatchObject({ status: "proven", mean: proof.mean });
    expect(after.get(narrow).mean).toBeLessThanOrEqual(bound.mean);
    expect(
      await select(large, `from opening_pairs where first = '${full}' and second = '${narrow}'`),
    ).toHaveLength(1);
  });
});

describe("rank", () => {
  test("--by guesses prints the table's rows in order, and takes a condition on any of their columns", async () => {
    const table = await select(dir, "from opener_scores where mode = 'hard'");
    const ranked = table.map((row, i) => ({ rank: i + 1, ...row }));
    expect(JSON.stringify(await rows(dir, "rank --by guesses --mode hard"))).toBe(
      JSON.stringify(ranked.slice(0, 20)),
    );
    expect(
      await rank({
        dir,
        by: "guesses",
        mode: "hard",
        top: 99,
        where: "failures > 0 and l1 = 'c' and entropy > 0",
      }),
    ).toEqual(ranked.filter(({ word, failures }) => failures > 0 && word.startsWith("c")));
  });

  test("--by casual says which are too close to call", async () => {
    const { reporter, text } = listener();
    const ranked = await rank({ dir, by: "casual", top: 99, reporter });
    expect(ranked.map(({ casual_mean }) => casual_mean)).toEqual(
      ranked.map(({ casual_mean }) => casual_mean).sort(),
    );
    const margin = await scalar(
      dir,
      "select value::double from build_info where key = 'casual_margin.others'",
    );
    const [, one, other] = /Too close to call: (\w+)(?:,| and) (\w+)/.exec(text());
    const meanOf = (name) => ranked.find(({ word }) => word === name).casual_mean;
    expect(meanOf(other) - meanOf(one)).toBeLessThanOrEqual(margin);
  });

  test("a word or a pair that the table lacks is worked out on the spot", async () => {
    const ranked = await rank({ dir, by: "guesses", word: ["QUEUE", "crane", "crane+moist"] });
    const solved = await solve({ dir, opener: ranked.map(({ word }) => word) });
    expect(ranked.map(({ mean }) => mean)).toEqual(solved.map(({ mean }) => mean).sort());
    const { rank: place, mean, behind, casual_mean } = ranked.find(({ word }) => word === "queue");
    expect(place - 1).toBe(
      await scalar(
        dir,
        `select count(*) from opener_scores where mode = 'normal' and mean <= ${mean}::double`,
      ),
    );
    expect(behind).toBeCloseTo(mean - (await rank({ dir, by: "guesses" }))[0].mean, 12);
    expect(casual_mean).toBeCloseTo(
      (await simulate({ dir, strategy: "casual", opener: "queue" }))[0].mean,
      1,
    );
  });

  test.each([
    [{ by: "entropy", mode: "hard" }, /have a `mode`/],
    [{ by: "guesses", pairs: true }, /from opening_pairs/],
    [{ by: "casual", greenWeight: 2 }, /does not depend/],
    [{ by: "guesses", word: "cat" }, /has 3 tiles/],
    [{ by: "guesses", where: "nonsense" }, /The query failed/],
  ])("refuses %j", (options, message) => expect(rank({ dir, ...options })).rejects.toThrow(message));
});

describe("compare", () => {
  const root = scratch({ "few.txt": "crane\nmoist\nquirk\nbatch\nmatch\npatch\nblimp\n" });
  const [wide, few] = [join(root, "wide"), join(root, "<few> & far")];
  beforeAll(() =>
    Promise.all([
      built({ ...SMALL, until: "ingest" }, wide),
      built({ dictionary: join(root, "few.txt"), answers: "all", until: "ingest" }, few),
    ]),
  );

  test("values the union of the leaders on every list and mode, and says where one is not legal", async () => {
    const { reporter, text } = listener();
    const compared = await compare({ dirs: [wide, few], top: 2, word: "QUIRK", reporter });
    const words = [...new Set(compared.map(({ word }) => word))];
    expect(compared).toHaveLength(4 * words.length);
    for (const project of [wide, few]) {
      const legal = (await select(project, "select word from words")).map(({ word }) => word);
      for (const mode of ["normal", "hard"]) {
        const own = compared.filter((row) => row.list === basename(project) && row.mode === mode);
        const leaders = await solve({ dir: project, mode, best: 2 });
        expect(words).toEqual(expect.arrayContaining(leaders.map(({ guess }) => guess)));
        for (const [i, { mean, status }] of (
          await solve({ dir: project, mode, opener: own.map(({ word }) => word) })
        ).entries()) {
          expect(own[i]).toMatchObject({
            mean: mean ?? expect.any(Number),
            status: legal.includes(own[i].word) ? status : "not-legal",
          });
          expect(own[i].behind).toBeCloseTo(
            own[i].mean - own.find((row) => row.status !== "not-legal").mean,
            12,
          );
        }
      }
    }
    expect(text()).toMatch(/Not legal on wide.*: quirk/);
  });

  test("draws a chart with its finding and its sources, in which names stay text", async () => {
    await guesswork(root, [
      "compare",
      "wide",
      basename(few),
      "--mode",
      "normal",
      "--chart",
      "c.svg",
      "--output",
      "c.csv",
    ]);
    expect(readFileSync(join(root, "c.csv"), "utf8")).toMatch(
      /^list,mode,word,mean,behind,status,rank\nwide,normal,/,
    );
    const svg = readFileSync(join(root, "c.svg"), "utf8");
    expect(svg).toMatch(
      /<title>The best first word changes with the list: [A-Z]{5} on “wide”.*Source: Guesswork.*few\.txt/s,
    );
    expect(svg).not.toMatch(/<few>| & |var\(|NaN|undefined/);
    expect(await refusal(root, "compare wide --output wide/data/guesswork.duckdb --format csv")).toMatch(
      /would be overwritten/,
    );
  });

  test("where no word is sure to win, the leaders are the best when games run on", async () => {
    const hasty = await built({ ...SMALL, until: "ingest", maxGuesses: 2 });
    const [best] = await solve({ dir: hasty, maxGuesses: 20 });
    expect(await compare({ dirs: hasty, top: 1, mode: "normal" })).toMatchObject([
      { word: best.guess, mean: best.mean, status: "unsolvable" },
    ]);
  });

  test("a word of another length, or a pair in hard mode, has no value", async () => {
    const short = await builtFrom(["cat", "dog", "cot"], { until: "ingest" });
    const compared = await compare({ dirs: [few, short], top: 0, word: ["cat", "crane+moist"] });
    expect(compared.filter(({ mean }) => mean !== null).map(({ mode, word }) => `${mode} ${word}`)).toEqual([
      "normal crane+moist",
      "normal cat",
      "hard cat",
    ]);
  });

  test.each([
    [{ dirs: [] }, /Name the folders/],
    [{ dirs: [wide, root] }, /There is no warehouse/],
    [{ dirs: wide, word: "cat" }, /has 3 tiles/],
    [{ dirs: wide, chart: "c.png" }, /end the name c.png in .svg/],
  ])("refuses a wrong call: %#", (options, message) => expect(compare(options)).rejects.toThrow(message));

  test("rank --by guesses says what an ingested folder lacks", () =>
    expect(rank({ dir: wide, by: "guesses" })).rejects.toThrow(/no opener_scores yet/));
});

test("a list that is full of traps still gets a mean for every opener", { tags: ["slow"] }, async () => {
  const words = [..."bcdfghjklmnp"].flatMap((first) => ["at", "ot", "it"].map((ending) => first + ending));
  const project = await builtFrom(words, { until: "solve", maxGuesses: 4 }, builtCheaply);
  expect(
    await select(
      project,
      "select distinct status, mean > 1 as has_mean, failures > 0 as fails from opener_scores",
    ),
  ).toEqual([{ status: "unsolvable", has_mean: true, fails: true }]);
});

test("in hard mode the sure wins come first, and behind is measured from the best of them", async () => {
  const ranked = await rank({ dir, by: "guesses", mode: "hard", top: 100 });
  const isSure = ranked.map(({ failures }) => failures === 0);
  expect(isSure).toEqual(isSure.toSorted().reverse());
  expect([isSure[0], isSure.at(-1), ranked[0].behind]).toEqual([true, false, 0]);
  expect(await select(dir, "select word, behind from opener_scores where mode = 'hard'")).toEqual(
    ranked.map(({ word, behind }) => ({ word, behind })),
  );
});

test("compare says which words can lose, where their means are only bounds", async () => {
  const traps = [..."bcdfghjklmnp"].map((first) => `${first}ills`);
  const project = await builtFrom([...everyNthWord(120).filter((word) => !word.endsWith("ills")), ...traps], {
    until: "ingest",
  });
  const [{ reporter, text }, chart] = [listener(), join(project, "chart.svg")];
  const compared = await compare({ dirs: project, top: 0, word: "bills", mode: "hard", chart, reporter });
  expect([compared[0].status, text()]).toEqual([
    "upper-bound",
    expect.stringMatching(/No sure win was found for bills/),
  ]);
  expect(readFileSync(chart, "utf8")).toMatch(/can lose/);
});

// The default build: its committed report, its files and its page.
import { cpSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { query, solve } from "../../pipeline/index.ts";
import { grouped } from "../../pipeline/support/text.ts";
import { articleIn, expectCommandLineFigures } from "../support/article-page.ts";
import { DESKTOP, expectAccessible, PHONE, withPage } from "../support/browser.ts";
import { guesswork, root } from "../support/cli.ts";
import { helperIn, testWholeGames } from "../support/helper-page.ts";
import { blocksOf } from "../support/manual.ts";
import { testNeeding } from "../support/programs.ts";
import { reportFile, reportHashes, scalar, select } from "../support/project.ts";
import { scratch } from "../support/scratch.ts";
import { describeWithData, shared } from "../support/shared.ts";

// The queries of the manual read the files that it shows.
const [games] = blocksOf("queries", "csv");
const dir = scratch({ "my-games.csv": games });
let summary = "";
beforeAll(async () => {
  const { stdout, stderr } = await guesswork(dir, "pipeline");
  summary = stdout + stderr;
});

const bestWord = () => scalar(dir, "select guess from openers where mode = 'normal' and rank = 1");

test("the run ends with the best words, and where the files are", async () => {
  expect(summary).toMatch(
    new RegExp(`^guesses +${await bestWord()} .*guesswork.duckdb\nReports: +reports`, "ms"),
  );
});

test("the best word is proven, and no search is left behind", () => {
  expect(reportFile(dir, "best-first-words.md")).toMatch(/This is proven/);
  expect(readdirSync(join(dir, "data"))).not.toContain("searches");
});

test("the article's word for a three has the share that `solve` proves", async () => {
  const [, word, share] = /To win in three, \*\*(\w+).* in ([\d.]+)% of/.exec(
    reportFile(dir, "best-first-words.md"),
  );
  // The last two guesses are exact at any width, and a narrow search saves nothing in this shared folder.
  const [found] = await solve({ dir, within: 3, opener: word, width: 1 });
  expect(found.status).toBe("proven");
  expect(100 * found.share).toBeCloseTo(Number(share), 1);
});

test("the committed report and its charts are current (if not: npm run pipeline)", () => {
  const committed = (folder) =>
    readdirSync(join(folder, "reports"))
      .filter((name) => /\.(md|svg)$/.test(name))
      .map((name) => [name, reportFile(folder, name)]);
  expect(committed(root)).toEqual(committed(dir));
});

test("the manifest lists every file with its hash, and each table's CSV has a Parquet twin", async () => {
  const { "manifest.json": _, ...hashes } = reportHashes(dir);
  const { files, sources } = JSON.parse(reportFile(dir, "manifest.json"));
  expect(Object.fromEntries(files.map(({ name, sha256 }) => [name, sha256]))).toEqual(hashes);
  expect(sources).toHaveLength(4);
  for (const name of Object.keys(hashes).filter((name) => /^\w+\.csv$/.test(name))) {
    const rows = await scalar(
      dir,
      `select count(*) from '${join(dir, "reports", name.replace("csv", "parquet"))}'`,
    );
    expect(reportFile(dir, name).split("\n").length - 2, name).toBe(rows);
  }
});

test("every claim is testable, and the sweep has the Monte Carlo study's sizes under both rules", async () => {
  const tested = await scalar(dir, "select string_agg(id, ' ') from claims where verdict <> 'not testable'");
  expect(tested).toBe("M1 M2 M3 G1 G2 G3 G4 G5 G6 G7 G8 G9");
  expect(
    await select(
      dir,
      "from simulations where experiment = 'dictionary-size' and pool_size in (500, 2500, 4612)",
    ),
  ).toHaveLength(6);
});

test("every word has a score, and a rank of its own", async () => {
  const counts =
    "select count(mean), count(distinct rank), max(rank) from opener_scores where mode = 'normal'";
  const words = await scalar(dir, "select count(*) from words");
  expect(Object.values((await select(dir, counts))[0])).toEqual([words, words, words]);
});

test("the page is under 2 MB", () => {
  expect(statSync(articleIn(dir)).size).toBeLessThan(2_000_000);
});

testNeeding(
  "chromium",
  "the article works out what the table lacks of a word, as the command line does",
  (chromium) =>
    withPage(chromium, articleIn(dir), DESKTOP, async (page) => {
      expect(await select(dir, "select mode from opener_scores where word = 'plumb'")).toEqual([
        { mode: "normal" },
      ]);
      await expectCommandLineFigures(page, dir, "plumb");
      await expectAccessible(page);
    }),
);

testNeeding(
  "chromium",
  "on a phone, the article is short, and says what is best, how surely, and what ADIEU costs",
  (chromium) =>
    withPage(chromium, articleIn(dir), { ...PHONE, viewport: { width: 390, height: 800 } }, async (page) => {
      expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBeLessThan(8000);
      expect(await page.textContent(".winner")).toBe((await bestWord()).toUpperCase());
      expect(await page.textContent(".callout")).toMatch(/It is proven that no first word does better/);
      expect(await page.textContent("#best-word")).toMatch(/This is proven.* 2,500 answers/s);
      const adieu = await scalar(
        dir,
        "select mean from opener_scores where word = 'adieu' and mode = 'normal'",
      );
      expect(await page.textContent("#your-word")).toContain(
        `ADIEU has four of them, and takes ${adieu.toFixed(3)} guesses`,
      );

      const anchors = await page.locator("[id]").evaluateAll((all) => all.map(({ id }) => `#${id}`));
      const links = await page
        .locator("a:not([href^=http])")
        .evaluateAll((all) => all.map((a) => a.getAttribute("href")));
      expect([...anchors, ...Object.keys(reportHashes(dir))]).toEqual(expect.arrayContaining(links));
      expect(links).toContain("play.html");
    }),
);

test("each picture stands alone, with its title and its source", () => {
  const pictures = reportFile(dir, "best-first-words.md").matchAll(/!\[(.*)\]\((.*)\)/g);
  const shown = Array.from(pictures, ([, title, file]) => {
    expect(reportFile(dir, file)).toContain(`<title>${title}</title>`);
    expect(reportFile(dir, file)).toMatch(
      /Source: Guesswork \d+\.\d+\.\d+\. The lists are 12,685 legal guesses/,
    );
    expect(reportFile(dir, file)).not.toContain("var(--");
    return file;
  });
  expect(shown.sort()).toEqual(Object.keys(reportHashes(dir)).filter((name) => name.endsWith(".svg")));
});

describe("the figures that the manual gives for the default lists", () => {
  const tableIn = (page, heading) =>
    Array.from(
      readFileSync(join(root, page), "utf8")
        .split(`\n## ${heading}\n`)[1]
        .split("\n## ")[0]
        .matchAll(/^\|(.*)\|$/gm),
      ([, row]) => row.split("|").map((cell) => cell.trim().replaceAll("`", "")),
    ).slice(2);

  test("are the build's, in the README", async () => {
    const best = (measure, condition) =>
      `select upper(word), ${measure} from opener_scores where ${condition} order by ${measure} limit 1`;
    const queries = [
      best("mean", "mode = 'normal'"),
      best("mean", "mode = 'normal' and is_familiar"),
      best("mean", "mode = 'hard' and failures = 0"),
      best("casual_mean", "mode = 'normal'"),
      "select upper(first || ' + ' || second), mean from opening_pairs where rank = 1",
      best("mean", "mode = 'normal' and word = 'adieu'"),
      "select 'Any', mean from simulations where strategy = 'random' order by simulation_id limit 1",
    ];
    const found = [];
    for (const query of queries) {
      const [word, mean] = Object.values((await select(dir, query))[0]);
      found.push([word, mean.toFixed(3)]);
    }
    expect(tableIn("README.md", "What it finds").map((row) => row.slice(1))).toEqual(found);
    const [{ words, answers }] = await select(
      dir,
      "select count(*) as words, count(*) filter (is_answer) as answers from words",
    );
    expect(readFileSync(join(root, "README.md"), "utf8").replace(/\s+/g, " ")).toContain(
      `${grouped(words)} legal guesses and ${grouped(answers)} possible answers`,
    );
  });

  test("are the commands', which each say what they answer", async () => {
    // `solve` would take minutes.
    const asked = tableIn("docs/methods.md", "Why the best word depends on the question").filter(
      ([, call]) => !call.startsWith("solve"),
    );
    expect(asked).toHaveLength(6);
    for (const [, call, word] of asked) {
      const { stdout, stderr } = await guesswork(dir, `${call.split(",")[0]} --top 1 --format json`);
      expect([JSON.parse(stdout)[0].word, stderr], call).toEqual([
        word,
        expect.stringMatching(/^Which .*\?/m),
      ]);
    }
  });
});

describe("on the default lists", { tags: ["slow"] }, () =>
  testWholeGames("the helper", dir, { opener: "adieu", answer: "knoll", by: ["touch"] }),
);

test("the helper is under 1 MB", () => {
  expect(statSync(helperIn(dir)).size).toBeLessThan(1_000_000);
});

describe("the queries of docs/queries.md", () => {
  // The others need a history, and are tested with one.
  const queries = blocksOf("queries", "sql").filter((sql) => !sql.includes("history"));

  test("are a dozen", () => expect(queries.length).toBeGreaterThanOrEqual(12));

  test.each(queries.map((sql, i) => [i + 1, sql]))("query %i finds rows", async (_, sql) => {
    expect((await query(`set file_search_path = '${dir}';\n${sql}`, { dir })).numRows).toBeGreaterThan(0);
  });
});

test("docs/models.md works as it is written, and reruns no stage", async () => {
  const own = scratch();
  cpSync(dir, own, { recursive: true });
  const page = readFileSync(join(root, "docs/models.md"), "utf8").split("## The rules")[0];
  const steps = [...page.matchAll(/(?:as `(models\/[^`]+)`.*?)?```(\w+)\n(.*?)```/gs)];
  expect(steps).toHaveLength(8);
  let printed = "";
  for (const [, path, language, text] of steps) {
    if (path) mkdirSync(dirname(join(own, path)), { recursive: true });
    if (path) writeFileSync(join(own, path), text);
    for (const line of language === "sh" ? text.trim().split("\n") : []) {
      const { stdout, stderr } = await guesswork(own, line.match(/(?<=")[^"]+(?=")|[^\s"]+/g).slice(1));
      printed += stdout + stderr;
    }
  }
  expect(printed).not.toMatch(/^\w+: running/m);
  expect(printed).toMatch(/^per_game\n-+\n0\.1\d+$/m);
  const doubled = "select avg(strength + 2.5 * (t1 = 2)::integer) from pairs where guess = 'slate'";
  expect(await scalar(own, "select score from first_green where word = 'slate'")).toBeCloseTo(
    await scalar(own, doubled),
    8,
  );
  expect(reportFile(own, "opener_costs.csv")).toMatch(/^word,games,behind,guesses_lost\nadieu,1250,/);
  expect(await scalar(own, `select count(distinct answer) from '${join(own, "calendar.csv")}'`)).toBe(364);
  expect(Object.keys(reportHashes(own)).filter((name) => /calendar|played|first_green/.test(name))).toEqual(
    [],
  );
});

describeWithData("real players' scores", () => {
  test("follow the casual player's, also on the half that nothing was tuned on", async () => {
    const [{ overall, keptApart }] = await select(
      dir,
      `with people as (
        select word, row_number() over (order by puzzle) as line,
          (p1 + 2 * p2 + 3 * p3 + 4 * p4 + 5 * p5 + 6 * p6 + 7 * lost) / (p1 + p2 + p3 + p4 + p5 + p6 + lost) as score
        from '${shared("wordle/human-scores-2022.csv")}'
      ), both_sides as (
        select *, row_number() over (order by line) as place from people join difficulty on answer = word
      )
      select corr(score, casual_mean) as overall, corr(score, casual_mean) filter (place % 2 = 0) as keptApart from both_sides`,
    );
    expect(Math.min(overall, keptApart)).toBeGreaterThanOrEqual(0.66);
  });

  test("are within 0.17 of expected_score in 2024, which it was not fitted on", async () => {
    const [{ gap, r }] = await select(
      dir,
      `select avg(abs(score - expected_score)) as gap, corr(score, expected_score) as r
      from (
        select *, (one + 2 * two + 3 * three + 4 * four + 5 * five + 6 * six + 7 * lost) / (one + two + three + four + five + six + lost) as score
        from '${shared("wordle/player-scores-2023-2024.csv")}'
      )
      join difficulty on answer = word
      where year(date) = 2024`,
    );
    expect(gap).toBeLessThan(0.17);
    expect(r).toBeGreaterThan(0.86);
  });
});

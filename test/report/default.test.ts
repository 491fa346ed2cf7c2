// The default build: its committed report, its files and its page.
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { query } from "../../pipeline/index.ts";
import { withPage } from "../support/browser.ts";
import { guesswork, root } from "../support/cli.ts";
import { helperIn, testWholeGames } from "../support/helper-page.ts";
import { blocksOf } from "../support/manual.ts";
import { testNeeding } from "../support/programs.ts";
import { reportFile, reportHashes, scalar, select } from "../support/project.ts";
import { scratch } from "../support/scratch.ts";
import { describeWithData, shared } from "../support/shared.ts";

// The queries of the manual read the files that it shows.
const [games, past] = blocksOf("queries", "csv");
const dir = scratch({ "my-games.csv": games, "past-answers.csv": past });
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
  expect(reportFile(dir, "best-first-words.md")).toMatch(/Best first word .* No word does better: proven/);
  expect(readdirSync(join(dir, "data"))).not.toContain("searches");
});

test("the committed report and its charts are current (if not: npm run pipeline)", () => {
  const committed = (folder) =>
    readdirSync(join(folder, "reports"))
      .filter((name) => /\.(md|svg)$/.test(name))
      .map((name) => [name, reportFile(folder, name)]);
  expect(committed(root)).toEqual(committed(dir));
});

test("the manifest lists every file with its hash, and each CSV has a Parquet twin", async () => {
  const { "manifest.json": _, ...hashes } = reportHashes(dir);
  const { files, sources } = JSON.parse(reportFile(dir, "manifest.json"));
  expect(Object.fromEntries(files.map(({ name, sha256 }) => [name, sha256]))).toEqual(hashes);
  expect(sources).toHaveLength(4);
  for (const name of Object.keys(hashes).filter((name) => name.endsWith(".csv"))) {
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

test("the page is under 2 MB", () => {
  expect(statSync(join(dir, "reports/index.html")).size).toBeLessThan(2_000_000);
});

for (const [device, width, colorScheme] of [
  ["desktop", 1200, "light"],
  ["phone", 375, "dark"],
]) {
  testNeeding("chromium", `on a ${device}, the page shows its charts and looks up a word`, (chromium) =>
    withPage(
      chromium,
      join(dir, "reports/index.html"),
      { viewport: { width, height: 800 }, colorScheme },
      async (page) => {
        expect(await page.locator(".card strong").first().textContent()).toBe(await bestWord());
        expect(await page.locator("figure > div > svg:visible").count()).toBe(8);
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(width);

        const rank = await scalar(dir, "select entropy_rank from rankings where word = 'crane'");
        await page.fill("#lookup", "CRANE");
        expect(await page.textContent("#lookup-result")).toContain(`Entropy: no. ${rank}\n`);
        await page.fill("#lookup", "zzzzz");
        expect(await page.textContent("#lookup-result")).toContain("not in the dictionary");

        const links = await page
          .locator("a")
          .evaluateAll((anchors) => anchors.map((a) => a.getAttribute("href")));
        expect(Object.keys(reportHashes(dir))).toEqual(expect.arrayContaining(links));
      },
    ),
  );
}

testWholeGames("the helper", dir, { opener: "adieu", answer: "knoll" });

test("the helper is under 1 MB", () => {
  expect(statSync(helperIn(dir)).size).toBeLessThan(1_000_000);
});

describe("the queries of docs/queries.md", () => {
  const queries = blocksOf("queries", "sql");

  test("are a dozen", () => expect(queries.length).toBeGreaterThanOrEqual(12));

  test.each(queries.map((sql, i) => [i + 1, sql]))("query %i finds rows", async (_, sql) => {
    expect((await query(`set file_search_path = '${dir}';\n${sql}`, { dir })).numRows).toBeGreaterThan(0);
  });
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
});

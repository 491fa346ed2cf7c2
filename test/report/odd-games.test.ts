// The report and the helper on games that are nothing like the default one.
import { cpSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { EQUATION_TILES, linesOf } from "../reference/lists.ts";
import { articleIn, tryWord } from "../support/article-page.ts";
import { withPage } from "../support/browser.ts";
import { testWholeGames } from "../support/helper-page.ts";
import { testNeeding } from "../support/programs.ts";
import {
  built,
  builtCheaply,
  builtFrom,
  copiesOf,
  reportFile,
  reportHashes,
  SMALL,
  scalar,
  select,
} from "../support/project.ts";
import { scratch } from "../support/scratch.ts";
import { describeWithData, shared } from "../support/shared.ts";

async function expectSense(dir) {
  for (const name of Object.keys(reportHashes(dir)).filter((name) => /\.(md|svg|html)$/.test(name))) {
    const text = reportFile(dir, name).replace(/<script.*<\/script>/s, "");
    expect(text, name).not.toMatch(/NaN|undefined|Infinity|\bnull\b|\[object|>\d\.\d{6}</);
  }
  expect(await select(dir, "select verdict from claims where id in ('M1', 'G1')")).toEqual(
    Array(2).fill({ verdict: "not testable" }),
  );
  // Even in a tie, the article names the word that the commands put first.
  const [named] =
    /(?<=yellows so far\. There, )\S+(?= is )/.exec(reportFile(dir, "best-first-words.md")) ?? [];
  const [first] = await select(
    dir,
    "select upper(word) as word from opener_scores where mode = 'hard' and failures = 0",
  );
  expect(named?.replaceAll("\\", "")).toBe(first?.word);
  expect(reportFile(dir, "best-first-words.md")).not.toMatch(/testable|game is large|\*\*[MG]1\./);
}

test.each([
  ["one word", ["crane"]],
  ["two words", ["ab", "ba"]],
  ["ten words", "about catch crane fight house light match night queen sound".split(" ")],
  ["a trap that nobody escapes", [..."bcefghlmnprstv"].map((letter) => `${letter}at`)],
  ["a trap that outlasts twenty guesses", [..."bcdefghijklmnopqrsuvwxyz"].map((letter) => `${letter}at`)],
  [
    "a trap that outlasts twenty guesses after some openers",
    [..."bcdefghijklmnopqrstu"].map((letter) => `a${letter}`).concat("zy", "yx"),
  ],
  ["ten tiles", ["abcdefghij", "abcdefghji", "jihgfedcba", "aaaaabbbbb"]],
])("the report makes sense for %s", async (_, words) =>
  expectSense(await builtFrom(words, {}, builtCheaply)),
);

test("where answers are weighed, best play is weighed like the rest", async () => {
  const dir = await built({ ...SMALL, answerWeights: "prior", prior: "frequency" });
  const weighed =
    "select sum(guesses * prior) / sum(prior) from best_play join words on word = answer where mode = 'normal'";
  const shown = `select mean from '${dir}/reports/strategy_histograms.parquet' where strategy = 'best'`;
  expect(await scalar(dir, shown)).toBeCloseTo(await scalar(dir, weighed), 9);
  const means = reportFile(dir, "best-first-words.md")
    .match(/(?<=needs \*\*)\d\.\d{3}(?=\*\*)/g)
    .map(Number);
  const least = await scalar(dir, `select min(mean) from '${dir}/reports/strategy_histograms.parquet'`);
  expect([means.length, means[0]]).toEqual([3, Number(least.toFixed(3))]);
});

describeWithData("real clones", () => {
  const [spanish, nerdle] = [scratch(), scratch()];
  beforeAll(async () => {
    const words = linesOf("languages/es.txt").filter(
      (word, i) => i % 20 === 0 || /^(señor|árbol)$/.test(word),
    );
    const dictionary = join(scratch({ "es.txt": words.join("\n") }), "es.txt");
    await built({ dictionary, locale: "es" }, spanish);
    await built({ dictionary: shared("languages/nerdle-mini.txt"), alphabet: EQUATION_TILES }, nerdle);
  });

  test("the report makes sense for Spanish, of which a twentieth is enough", () => expectSense(spanish));
  test("the report makes sense for Nerdle", () => expectSense(nerdle));
  testWholeGames("Spanish", spanish, {
    opener: "señor",
    answer: "árbol",
    hasCounts: false,
    by: ["keyboard"],
  });
  testWholeGames("Nerdle", nerdle, { opener: "4*7=28", answer: "12-9=3", hasCounts: false, by: ["touch"] });
});

describe("words and file names that look like markup", () => {
  const WORDS = ["</script>", "<b>i</b>&", "=i|s*_`'\"", "<!--bbb--", "[b](i)sss", "<img/src>"];
  const build = copiesOf("markup", (dir) => {
    const name = "<i>|*list*.json";
    cpSync(scratch({ [name]: JSON.stringify(WORDS) }), dir, { recursive: true });
    return built({ dictionary: join(dir, name), alphabet: [...new Set(WORDS.join(""))].join("") }, dir);
  });

  test("stay text in Markdown, SVG and CSV, and exact in Parquet", async () => {
    const dir = await build();
    expect(reportFile(dir, "best-first-words.md")).not.toMatch(/[<>]|i\|s|\[b\]\(|\*list\*/i);
    for (const name of Object.keys(reportHashes(dir)).filter((name) => name.endsWith(".svg")))
      expect(reportFile(dir, name), name).not.toMatch(/<(\/script|[bi]>|img|!--)/i);
    expect(reportFile(dir, "rankings.csv")).not.toMatch(/(^|,)"?=/m);
    const exported = await select(dir, `select word from '${dir}/reports/rankings.parquet'`);
    expect(exported.map(({ word }) => word)).toEqual(WORDS.toSorted());
  });

  testNeeding("chromium", "stay text in the page", async (chromium) =>
    withPage(chromium, articleIn(await build()), {}, async (page) => {
      for (const word of WORDS) {
        expect(await page.textContent("#your-word table")).toContain(word.toUpperCase());
        const said = await tryWord(page, word);
        expect(await said("score")).toContain(`${word.toUpperCase()} takes`);
        expect(await page.locator("img, b b, i:not(.tiles > i)").count()).toBe(0);
      }
    }),
  );
});

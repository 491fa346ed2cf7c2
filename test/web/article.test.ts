// The article in a browser, on a small list. The default lists have their turn in test/report/default.test.ts.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect } from "vitest";
import { colour } from "../../pipeline/index.ts";
import { articleIn, expectCommandLineFigures, tryWord } from "../support/article-page.ts";
import { DESKTOP, expectAccessible, PHONE, withPage } from "../support/browser.ts";
import { guesswork } from "../support/cli.ts";
import { testNeeding } from "../support/programs.ts";
import { reportFile, scalar, select, withSmallBuild } from "../support/project.ts";
import { scratch } from "../support/scratch.ts";

const dir = scratch();
beforeAll(() => withSmallBuild(dir));

const testArticle = (name, device, work) =>
  testNeeding("chromium", name, (chromium) => withPage(chromium, articleIn(dir), device, work));

const sheetIn = (page, selector) =>
  page
    .locator(`${selector} .sheet li`)
    .evaluateAll((items) => items.map((item) => item.firstChild.ariaLabel + item.textContent));

testArticle("a reader tries words of their own", DESKTOP, async (page) => {
  const said = await expectCommandLineFigures(page, dir, "queen");
  const place = await scalar(
    dir,
    "select rank() over (order by mean) from opener_scores where mode = 'normal' qualify word = 'queen'",
  );
  expect(await said("score")).toMatch(new RegExp(`It comes (joint )?${place}\\w\\w among`));
  const rank = await scalar(dir, "select entropy_rank from rankings where word = 'queen'");
  expect(await said("ranks")).toMatch(new RegExp(` ${rank}\\w\\w by entropy`));

  // The marker stands over the bar that holds the word's mean.
  const mean = await scalar(dir, "select mean from opener_scores where mode = 'normal' and word = 'queen'");
  const bars = await page
    .locator("#first-words .wide rect[data-tip]")
    .evaluateAll((all) =>
      all.map((bar) => [bar.dataset.tip.match(/[\d.]+/g).map(Number), bar.getBoundingClientRect().toJSON()]),
    );
  const [, { left, right }] = bars.find(([[from, to]]) => from <= mean && mean < to);
  const { x, width } = await page.locator("#first-words .wide .marker line").boundingBox();
  expect(x + width / 2).toSatisfy((centre) => centre > left - 1 && centre < right + 2);

  const best = await scalar(dir, "select guess from openers where mode = 'normal' and rank = 1");
  await tryWord(page, ` ${best.toUpperCase()} `);
  expect(await said("score")).toContain("It is the best first word here");
  expect(await sheetIn(page, "#your-sheet .own-page")).toEqual(await sheetIn(page, "#second-guesses"));

  await expectCommandLineFigures(page, dir, "xylyl");
  expect(await said("result")).toContain(
    "legal guesses, which come from words.csv. Your game has a list of its own",
  );
  await tryWord(page, "cráne");
  expect(await said("result")).toContain("Did you mean CRANE?");
  await tryWord(page, "cr4ne");
  await page.press("#word", "Enter");
  expect(await said("result")).toBe("This game's words have no “4”.");

  await tryWord(page, "cran");
  expect([await said("result"), await page.locator(".marker").count()]).toEqual(["", 0]);
  await page.press("#word", "Enter");
  expect(await said("result")).toBe("CRAN has 4 letters. Type a word of 5.");
});

testArticle(
  "on a phone, a tap shows a mark's value, and all is accessible when unfolded",
  PHONE,
  async (page) => {
    const [{ answer, expected_score }] = await select(
      dir,
      "from difficulty order by expected_score desc limit 1",
    );
    await page.locator("#hardest-answers .narrow rect").first().tap();
    expect(await page.textContent("#tooltip")).toContain(
      `${answer.toUpperCase()}: a score of ${expected_score.toFixed(2)}`,
    );
    await page.locator("#notes h2").tap();
    expect(await page.isVisible("#tooltip")).toBe(false);

    await tryWord(page, "house");
    await page.getByRole("link", { name: "quick measures" }).tap();
    expect(await page.getAttribute("#measures", "open")).toBe("");
    await page.locator("details").evaluateAll((folds) => folds.map((fold) => fold.setAttribute("open", "")));
    await expectAccessible(page);
  },
);

testArticle(
  "it reads without JavaScript, and prints its folded notes",
  { ...DESKTOP, javaScriptEnabled: false },
  async (page) => {
    expect(await page.locator("h2").allTextContents()).toEqual([
      "What is the best first word?",
      "How good is my word?",
      "Does the first word matter?",
      "How many guesses should a game take?",
      "Which answers are hard, and why?",
      "Notes for the curious",
    ]);
    expect([await page.isVisible("#word"), await page.isVisible("#first-words .wide svg")]).toEqual([
      false,
      true,
    ]);
    const tips = await page.locator("#first-words .wide rect > title").allTextContents();
    expect(tips.reduce((sum, tip) => sum + Number(/(\d+) word/.exec(tip)[1]), 0)).toBe(
      await scalar(dir, "select count(*) from words"),
    );
    expect(await page.isVisible("#claims p")).toBe(false);
    await page.emulateMedia({ media: "print" });
    expect(await page.isVisible("#claims p")).toBe(true);
  },
);

testArticle(
  "a word has a link, a sheet that prints alone, and a strategy to walk through",
  PHONE,
  async (page) => {
    const best = await scalar(dir, "select guess from openers where mode = 'normal' and rank = 1");
    const walked = () => page.locator("#walk-rows .tiles").allTextContents();
    async function walk(path) {
      for (const [row, guess] of path.entries()) {
        expect((await walked())[row]).toBe(guess.toUpperCase());
        for (const [position, wanted] of [...colour(guess, path.at(-1))].entries()) {
          const tile = page.locator(`#walk-${row}-${position}`);
          while ((await tile.getAttribute("class")) !== wanted) await tile.tap();
        }
      }
      expect(await page.textContent("#walk-words")).toContain(`, in ${path.length} guesses`);
    }
    const mean = await scalar(dir, `select mean from openers where mode = 'normal' and guess = '${best}'`);
    expect(await page.locator("#walk-rows li").first().textContent()).toContain(
      `50 left${mean.toFixed(2)} to go`,
    );
    await walk(
      (
        await scalar(dir, "select path from best_play where mode = 'normal' order by guesses desc, answer")
      ).split(" "),
    );

    await tryWord(page, "house");
    const link = await page.locator("#your-link").evaluate(({ href }) => href);
    await page.goto(link);
    await page.reload();
    await page.locator("#print-sheet").waitFor();
    await guesswork(dir, "solve --opener house --tree house.txt");
    await walk(
      readFileSync(join(dir, "house.txt"), "utf8")
        .match(/.*,match$/m)[0]
        .split(","),
    );

    await page.evaluate(() => Object.assign(window, { print() {} }));
    await page.click("#print-sheet");
    await page.emulateMedia({ media: "print" });
    expect(await page.locator("body").innerText()).toMatch(
      /^What to play after HOUSE, in normal mode\s+In Wordle, with .* words\.csv.*\s+Find your colours[^?]*$/,
    );
  },
);

testArticle(
  "each picture links to a file that explains itself, and to the values that it shows",
  DESKTOP,
  async (page) => {
    const figures = await page.locator("figure").evaluateAll((all) =>
      all.map((figure) => ({
        files: Array.from(figure.querySelectorAll(".download a"), (link) => link.getAttribute("href")),
        tips: Array.from(figure.querySelectorAll(".wide [data-tip]"), (mark) => mark.dataset.tip),
      })),
    );
    expect(figures.length).toBeGreaterThan(6);
    for (const { files, tips } of figures) {
      const [svg, csv] = files.map((name) => reportFile(dir, name));
      expect(svg.replace(/<[^>]+>/g, " ").replace(/\s+/g, " ")).toMatch(
        /In Wordle, .* legal guesses from words.csv/,
      );
      // Each mark's figure is among the values, however it is rounded.
      const values = csv.match(/\d+(\.\d+)?/g).map(Number);
      for (const figure of tips.flatMap((tip) => tip.match(/\d+\.\d+/g) ?? []))
        expect(
          values.map((value) => value.toFixed(figure.split(".")[1].length)),
          files[1],
        ).toContain(figure);
    }
    expect(await page.locator("header").innerText()).toMatch(/takes \d\.\d{3} guesses a game.* It is proven/);
    expect(await page.locator("h3").allTextContents()).toEqual(
      expect.arrayContaining([expect.stringMatching(/hard mode/), expect.stringMatching(/pair/)]),
    );
    expect(await page.textContent("#sources")).toMatch(
      /Copyright 2000-2016 by Kevin Atkinson.*Permission to use/s,
    );
  },
);

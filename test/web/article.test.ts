// The article in a browser, on a small list. The default lists have their turn in test/report/default.test.ts.
import { beforeAll, expect } from "vitest";
import { articleIn, expectCommandLineFigures, tryWord } from "../support/article-page.ts";
import { DESKTOP, expectAccessible, PHONE, withPage } from "../support/browser.ts";
import { testNeeding } from "../support/programs.ts";
import { scalar, select, withSmallBuild } from "../support/project.ts";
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
  expect(await said("result")).toContain("not in this game's dictionary");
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
    const [{ answer, casual_mean }] = await select(dir, "from difficulty limit 1");
    await page.locator("#hardest-answers .narrow rect").first().tap();
    expect(await page.textContent("#tooltip")).toContain(
      `${answer.toUpperCase()}: ${casual_mean.toFixed(2)} guesses`,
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

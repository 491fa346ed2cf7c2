// Plays in the helper page as a person would: by touch on a phone, and by keyboard elsewhere.
import { join } from "node:path";
import { expect } from "vitest";
import { advise, colour, review } from "../../pipeline/index.ts";
import { capitals, chanceText, grouped } from "../../pipeline/support/text.ts";
import { DESKTOP, expectAccessible, PHONE, withPage } from "./browser.ts";
import { testNeeding } from "./programs.ts";

export const helperIn = (dir) => join(dir, "reports/play.html");
const TAPS = { B: 0, Y: 1, G: 2 };

export const rowsOn = (page) =>
  page
    .locator(".board fieldset")
    .evaluateAll((rows) =>
      rows.map(
        (row) =>
          row.textContent +
          [...row.children]
            .map((tile) => ({ grey: "B", yellow: "Y", green: "G" })[tile.classList[1]])
            .join(""),
      ),
    );

/** Returns a function that makes a test of the helper in a folder. */
export const helperTests =
  (dir) =>
  (name, device, work, project = () => dir) =>
    testNeeding("chromium", name, async (chromium) =>
      withPage(chromium, helperIn(await project()), device, (page, ...more) =>
        work(page, playerOf(page, device.hasTouch), ...more),
      ),
    );

export function playerOf(page, isTouch = false) {
  const button = (name) => page.getByRole("button", { name, exact: typeof name === "string" }).first();
  // A tap this soon after another in the same place would be half of a double tap, so a click without a place comes between them.
  const forgetTap = () => page.evaluate(() => document.body.click());
  const press = async (name) =>
    isTouch ? forgetTap().then(() => button(name).tap()) : button(name).press("Enter");
  async function doubleTap(name) {
    await forgetTap();
    await button(name).scrollIntoViewIfNeeded();
    const { x, y, width, height } = await button(name).boundingBox();
    await page.mouse.dblclick(x + width / 2, y + height / 2, { delay: 20 });
  }
  const tilesOf = (row) => page.locator(".board li").nth(row).locator("button.tile");
  async function type(word) {
    if (!isTouch) await page.keyboard.type(word);
    else
      for (const letter of word)
        await page.locator(".keyboard").getByText(capitals(letter), { exact: true }).tap();
  }
  async function paint(row, pattern) {
    if (!isTouch) await page.keyboard.press("Enter");
    else await forgetTap();
    for (const [position, letter] of [...pattern].entries()) {
      const tile = tilesOf(row).nth(position);
      const now = (await tile.getAttribute("aria-label")).includes("green") ? 2 : 0;
      for (let taps = (TAPS[letter] - now + 3) % 3; taps > 0; taps--)
        await (isTouch ? tile.tap() : page.keyboard.press("Space"));
      if (!isTouch) await page.keyboard.press("ArrowRight");
    }
  }
  const texts = async (selector) => {
    await page.locator(selector).first().waitFor();
    return page.locator(selector).allTextContents();
  };
  const paste = (text) =>
    page.evaluate((pasted) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text", pasted);
      document.activeElement.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    }, text);
  return { press, doubleTap, type, paint, texts, paste, status: () => page.locator(".status").textContent() };
}

async function expectAdvice({ press, texts, status }, page, options) {
  const { suggestions, candidates } = await advise({ ...options, top: 5 });
  expect(await status()).toContain(`${grouped(candidates.length)} word`);
  expect(await page.locator(".words, .tips").count()).toBe(0);
  await press("Show the words");
  await press("Show the best guesses");
  expect(await texts(".words button")).toEqual(
    candidates.slice(0, 12).map(({ word, probability }) => `${capitals(word)} ${chanceText(probability)}`),
  );
  expect(await texts(".tips .tiles")).toEqual(suggestions.map(({ word }) => capitals(word)));
  // The score is the guesses to go, plus a penalty for a risk that the page mentions unless it is slight.
  const [outlook] = await texts(".tips p");
  const toGo = Number(/Expect ([\d.]+) more/.exec(outlook)?.[1] ?? 1);
  expect(toGo).toBeLessThan(suggestions[0].score + 0.005);
  if (!outlook.includes("risk"))
    expect(toGo).toBeGreaterThan(suggestions[0].score - (options.mode === "hard" ? 0.51 : 0.13));
  return suggestions[0].word;
}

async function expectReview({ texts }, options) {
  const { turns, verdict } = await review(options);
  const cards = await texts(".turns li");
  expect((await texts(".verdict p"))[0].toLowerCase()).toBe(verdict.toLowerCase());
  expect(cards).toHaveLength(turns.length);
  for (const [i, { best_guess, words_after, guesses_lost, luck }] of turns.entries()) {
    const figures = [guesses_lost, luck].flatMap((amount) =>
      Math.abs(amount) < 0.005 ? [] : `${Math.abs(amount).toFixed(2)} guesses`,
    );
    for (const part of [`Best guess${capitals(best_guess)}`, ...figures]) expect(cards[i]).toContain(part);
    if (i < turns.length - 1) expect(cards[i]).toContain(`Words left${grouped(words_after)}`);
  }
}

/** Plays a whole game on the page's advice, reviews it and reopens its link, checking each figure against the library's. */
export function testWholeGames(
  name,
  dir,
  { opener, answer, tiling = {}, hasCounts = true, by = ["touch", "keyboard"] },
) {
  for (const [device, isTouch, mode, familiar] of [
    [PHONE, true, "normal", hasCounts],
    [DESKTOP, false, "hard", false],
  ]) {
    if (!by.includes(isTouch ? "touch" : "keyboard")) continue;
    testNeeding(
      "chromium",
      `${name}: a game by ${isTouch ? "touch on a phone" : "keyboard"} has the command line's figures`,
      (chromium) =>
        withPage(chromium, helperIn(dir), device, async (page) => {
          const player = playerOf(page, isTouch);
          if (mode === "hard") await page.getByLabel("Hard mode").press("Space");
          // Without word counts, no word is rarer than another.
          if (!hasCounts) expect(await page.getByLabel("Suggest rare words").count()).toBe(0);
          else if (!familiar) await page.getByLabel("Suggest rare words").press("Space");
          const [guesses, turns] = [[], []];
          while (guesses.at(-1) !== answer) {
            const best = await expectAdvice(player, page, { dir, mode, familiar, turns });
            if (guesses.length === 1) await expectAccessible(page);
            const guess = guesses.length === 0 ? opener : best;
            await player.type(guess);
            await player.paint(guesses.length, colour(guess, answer, tiling));
            guesses.push(guess);
            turns.push(`${guess}:${colour(guess, answer, tiling)}`);
          }
          expect(await player.status()).toBe(`Solved in ${guesses.length} guesses.`);
          await player.press("Review this game");
          await expectReview(player, { dir, mode, familiar, guesses, answer });
          await expectAccessible(page);

          const link = await page.locator("#link").inputValue();
          await page.goto(link);
          await page.reload();
          await page.getByText("Spoiler ahead").waitFor();
          expect(
            `${link.split("#")[1]} ${await page.locator("#app").textContent()}`.toLowerCase(),
          ).not.toContain(answer);
          await player.press("Show the game");
          await expectReview(player, { dir, mode, familiar, guesses, answer });
        }),
    );
  }
}

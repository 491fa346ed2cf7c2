// The helper page in Chromium, on the small list.
import { beforeAll, expect } from "vitest";
import { DESKTOP, expectAccessible, PHONE } from "../support/browser.ts";
import { helperTests, rowsOn, testWholeGames } from "../support/helper-page.ts";
import { builtCheaply, builtFrom, reportFile, smallProject, withSmallBuild } from "../support/project.ts";
import { serve } from "../support/server.ts";

const dir = smallProject();
beforeAll(() => withSmallBuild(dir));

const inPage = helperTests(dir);

testWholeGames("the small list", dir, { opener: "crane", answer: "match" });

inPage(
  "any row can be edited, removed and brought back, and the game outlasts a reload",
  PHONE,
  async (page, { type, paint, press }) => {
    await type("catch");
    await paint(0, "BGGGG");
    await type("watch");
    await press("Edit guess 1");
    await type("batch");
    expect(await rowsOn(page)).toEqual(["BATCHBGGGG", "WATCHBGGGG"]);
    await press("Remove guess 1");
    expect(await rowsOn(page)).toEqual(["WATCHBGGGG"]);
    await press("Undo");
    await page.reload();
    expect(await rowsOn(page)).toEqual(["BATCHBGGGG", "WATCHBGGGG"]);
    await press("Delete");
    expect(await page.getByLabel("Word of guess 2").inputValue()).toBe("watc");
    await type("h");
    expect(await rowsOn(page)).toEqual(["BATCHBGGGG", "WATCHBGGGG"]);
    await press("New game");
    expect(await rowsOn(page)).toEqual([]);
  },
);

inPage(
  "a double tap counts once, and Undo lifts a refusal",
  PHONE,
  async (page, { type, paint, press, doubleTap, texts }) => {
    await type("catch");
    await paint(0, "BGGGG");
    await press("Show the best guesses");
    const tips = () => texts(".tips .tiles");
    const [first, second] = await tips();
    await doubleTap(/The game refused this word/);
    await expect.poll(tips).not.toContain(first);
    expect(await texts(".refused small")).toEqual([`Words that your game refused: ${first}.`]);
    expect(await tips()).toContain(second);
    await press("Undo");
    await expect.poll(async () => (await tips())[0]).toBe(first);
    await expect(page.locator(".field").boundingBox()).resolves.toSatisfy(({ y }) => y > 0 && y < 300);
    await doubleTap(`Play ${first.toLowerCase()}`);
    expect(await texts(".board fieldset")).toEqual(["CATCH", first]);
    await doubleTap("Remove guess 1");
    expect(await texts(".board fieldset")).toEqual([first]);
  },
);

inPage(
  "where nothing fits, it points at the tile and mends it, even if the last row needed no tap",
  DESKTOP,
  async (page, { paste, type, press, status }) => {
    await paste("watch:BGGGY");
    expect(await status()).toBe("No word fits, so a tile is probably wrong.");
    expect(await page.locator(".suspect").getAttribute("aria-label")).toMatch(
      /^H, letter 5: yellow.*May be wrong/,
    );
    await press("New game");
    await paste("catch:YGGGG");
    await type("watch");
    await expectAccessible(page);
    await press(/^Make the C of CATCH grey/);
    expect(await status()).toMatch(/^5 words fit/);
  },
);

inPage(
  "a green that the page filled in goes with its letter, and the game ends at its limit",
  DESKTOP,
  async (page, { paste, type, press, texts, status }) => {
    await paste("catch:BGGGG");
    await type("watch");
    await press("Edit guess 2");
    await type("witty");
    expect(await rowsOn(page)).toEqual(["CATCHBGGGG", "WITTYBBGBB"]);
    await press("New game");
    await paste(Array(5).fill("fight:BGGGG").join(" "));
    await press("Show the best guesses");
    expect((await texts(".tips")).join()).not.toMatch(/cannot be the answer|risk/);
    await type("light");
    await type("might");
    expect([(await rowsOn(page)).length, await status()]).toEqual([
      6,
      expect.stringContaining("used all six"),
    ]);
    await paste(`${"fight:BGGGG ".repeat(6)} might:GGGGG`);
    expect(await texts(".message .problem")).toEqual(["That would make 7 guesses, and the game allows six."]);
  },
);

inPage(
  "a paste may be turns or a share grid, and nonsense stays text",
  DESKTOP,
  async (page, { paste, press, type, texts, status }) => {
    await paste("catch:bgggg\nWATCH bgggg");
    expect(await rowsOn(page)).toEqual(["CATCHBGGGG", "WATCHBGGGG"]);
    await paste("<img/src=x/onerror=alert(1)>");
    expect((await texts(".problem"))[0]).toContain('"<img/src=x/onerror=alert(1)>" has 28 tiles');
    await type("é");
    expect((await texts(".problem"))[0]).toContain("No word of this game has “É”");
    for (const [text, message] of [
      [", , , , ,", "It has no words"],
      ["Wordle 1,010 2/6\n⬛🟩🟩🟩\n🟩🟩🟩🟩🟩", "should have 2 rows"],
    ]) {
      await paste(text);
      expect((await texts(".problem"))[0]).toContain(message);
    }
    await press("Remove guess 2");
    await type("ybbbb");
    expect(await rowsOn(page)).toEqual(["CATCHYBBBB"]);
    await paste("Wordle 1,010 2/6\r\n\r\n⬛🟩🟩🟩🟩\r\n🟩🟩🟩🟩🟩\r\nhttps://example.com");
    await type("match");
    expect(await rowsOn(page)).toEqual(["CATCHBGGGG", "MATCHGGGGG"]);
    expect(await status()).toBe("Solved in 2 guesses.");
    expect(await page.locator(":focus").textContent()).toBe("Review this game");
  },
);

inPage("a link that makes no sense gets a message", DESKTOP, async (page, { texts }) => {
  const code = (text) => `game=1.${Buffer.from(text).toString("base64url")}.f`;
  for (const [fragment, message] of [
    ["%zz", "cut off"],
    ["game=1.A.f", "cut off"],
    [code("crane moist house").slice(0, -10), "cut off"],
    ["game=2.whatever", "newer version"],
    [code("<b>hi</b>"), '"<b>hi</b>" has 9 tiles'],
    [code("<i>hi --answer crane"), "No word of this game has “<”"],
    [code("crane ".repeat(2)), "The game ended"],
  ]) {
    await page.goto(`${page.url().split("#")[0]}#${fragment}`);
    await expect.poll(async () => (await texts(".notice"))[0]).toContain(message);
  }
  await expectAccessible(page);
});

inPage(
  "the review form invents no win, and takes the answer at any point",
  DESKTOP,
  async (page, { press, paste, type, texts }) => {
    await press("Review my game");
    await type("crane\n\n");
    expect(await page.locator(".report, .history li").count()).toBe(0);
    await press("Clear");
    await paste("catch:BGGGG watch:BGGGG");
    await press("Review");
    expect((await texts(".problem"))[0]).toContain("type the answer first");
    await type("house");
    await press("Review");
    expect((await texts(".problem"))[0]).toContain("catch would get BBBBY against house, not BGGGG");
    await press("Clear");
    await page.getByLabel("My last guess was not the answer").press("Space");
    await type("cranemoist");
    await press("Type the answer");
    await type("housr");
    await expectAccessible(page);
    await press("Review");
    expect((await texts(".problem"))[0]).toContain("HOUSR is not in this page's dictionary");
    await press("Review");
    await texts(".verdict");
    await page.reload();
    expect((await texts(".verdict"))[0]).toContain("You had not found HOUSR after 2 guesses");
  },
);

inPage(
  "tiles of two letters wait for Enter, and a list's own text stays text",
  PHONE,
  async (page, { type, press, status }) => {
    await type("<!-i");
    await page.keyboard.type("j");
    await press("Enter");
    expect(await rowsOn(page)).toEqual(["<!-IJBBBB"]);
    expect(await status()).toMatch(/fit/);
    await expectAccessible(page);
  },
  () => builtFrom(["<!-ij", "</s>", "ssss", "<!-i"], { alphabet: "<!-/>sij", digraphs: "ij" }),
);

inPage(
  "a slur is never a button, and a browser that cannot cut the words says so",
  DESKTOP,
  async (page, { paste, press, texts }, openTab, faults) => {
    await press("Show the words");
    await paste("spice:GGGGB");
    await press("Show the words");
    await press("Show the best guesses");
    expect([await texts(".words b"), await texts(".tips .tiles")]).toEqual([["SPICY"], ["SPICY"]]);

    await page.context().addInitScript(() => Reflect.deleteProperty(Intl, "Segmenter"));
    expect(await (await openTab()).textContent("#trouble")).toMatch(/Firefox needs version 125/);
    expect(faults.splice(0)).toHaveLength(1);
  },
  () => builtFrom(["spice", "spick", "spicy", "crane", "house", "q̣uite"], { locale: "en" }, builtCheaply),
);

const failing = (source) => `{
  const RealBlob = Blob;
  window.Blob = class extends RealBlob { constructor(parts, options) { super([${JSON.stringify(source)}, ...parts], options); } };
}`;

inPage(
  "low memory gets a remedy",
  {
    ...DESKTOP,
    prelude: failing(
      'WebAssembly.Memory = class { constructor() { throw new RangeError("WebAssembly.Memory(): could not allocate memory"); } };',
    ),
  },
  async (_, { paste, press, texts }) => {
    await paste("catch:BGGGG");
    await press("Show the best guesses");
    expect((await texts(".hints .problem"))[0]).toMatch(/too little free memory. Close other tabs/);
  },
);

inPage(
  "a host's strict policy gets a remedy on both pages",
  DESKTOP,
  async (page, { paste, press, texts }, _, faults) => {
    const { url } = await serve((request, response) => {
      const [, name, scripts] = request.url.split(/[/?]/);
      response
        .setHeader("content-security-policy", `default-src 'self' ${scripts ? "'unsafe-inline'" : ""}`)
        .setHeader("content-type", "text/html");
      response.end(name.endsWith(".html") ? reportFile(dir, name) : "");
    });
    for (const name of ["index.html", "play.html"]) {
      await page.goto(`${url}/${name}`);
      expect(await page.locator("#trouble").innerText()).toMatch(/forbids its script.*save the page/);
    }
    await page.goto(`${url}/play.html?scripts`);
    await paste("catch:BGGGG");
    await press("Show the best guesses");
    expect((await texts(".hints .problem"))[0]).toMatch(/solver could not start.*worker-src blob:/);
    faults.length = 0;
  },
);

inPage(
  "a review takes the focus as it opens, and not when its figures come",
  DESKTOP,
  async (page, { paste, texts }) => {
    await paste("catch:BGGGG match:GGGGG");
    const atFirst = await page.getByRole("button", { name: "Review this game" }).evaluate(async (button) => {
      button.click();
      await new Promise((drawn) => setTimeout(drawn));
      const { textContent } = document.activeElement;
      document.querySelector(".view").focus();
      return textContent;
    });
    await texts(".verdict");
    expect([atFirst, await page.locator(":focus").textContent()]).toEqual(["Your review", "Help me now"]);
  },
);

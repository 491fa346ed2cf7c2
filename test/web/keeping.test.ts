// The helper page never loses a game, and never invents one.
import { readFileSync } from "node:fs";
import { beforeAll, expect } from "vitest";
import { chanceFor } from "../../pipeline/engine/strategies/random.ts";
import { DESKTOP, expectAccessible, PHONE } from "../support/browser.ts";
import { guesswork } from "../support/cli.ts";
import { helperTests, playerOf, rowsOn } from "../support/helper-page.ts";
import { smallProject, withSmallBuild } from "../support/project.ts";

const dir = smallProject();
beforeAll(() => withSmallBuild(dir));
const inPage = helperTests(dir);

const keptIn = (page) =>
  page.evaluate(() =>
    Object.entries(localStorage)
      .flatMap(([key, text]) => (key.startsWith("guesswork.game.") ? JSON.parse(text).guesses.join(" ") : []))
      .sort(),
  );

async function review({ press, type, texts }, words) {
  await press("Review my game");
  await type(words);
  await press("Review");
  await texts(".verdict");
}

async function exported(page, { press }) {
  const [download] = await Promise.all([page.waitForEvent("download"), press("Export as a file")]);
  return download.path();
}

inPage(
  "the game in progress is kept for the day, and the same words on the next are another game",
  DESKTOP,
  async (page, { paste, press, texts }, openTab) => {
    await page.clock.setFixedTime("2026-03-01T08:00");
    await paste("catch:BGGGG match:GGGGG");
    await press("Review this game");
    await texts(".verdict");
    await page.close();
    const later = await openTab();
    await later.clock.setFixedTime("2026-03-01T20:00");
    await later.reload();
    expect(await rowsOn(later)).toEqual(["CATCHBGGGG", "MATCHGGGGG"]);
    await later.clock.setFixedTime("2026-03-02T08:00");
    await later.reload();
    expect(await rowsOn(later)).toEqual([]);
    await review(playerOf(later), "catchmatch");
    expect(await later.locator(".history li small").allTextContents()).toEqual(["2026-03-02", "2026-03-01"]);
  },
);

inPage(
  "two tabs share their games and settings, and an export has the page's figures",
  DESKTOP,
  async (page, first, openTab) => {
    const other = await openTab();
    const second = playerOf(other);
    await review(first, "house");
    expect((await guesswork(dir, ["review", "--file", await exported(page, first)])).stderr).toContain(
      "You won 1 of 1",
    );

    await page.goBack();
    await first.press("Clear");
    await other.getByLabel("Suggest rare words").check();
    await expect.poll(() => page.getByLabel("Suggest rare words").isChecked()).toBe(true);
    await Promise.all([review(first, "crane"), review(second, "fightlightmight")]);
    await expect.poll(() => page.locator(".history li").count()).toBe(3);
    await expect.poll(() => page.textContent(".summary")).toMatch(/^You won 3 of 3/);
    await expectAccessible(page);
    const file = await exported(page, first);
    expect(readFileSync(file, "utf8")).toMatch(/ house --familiar\n.* --no-familiar\n.* --no-familiar\n$/);
    expect((await guesswork(dir, ["review", "--file", file])).stderr).toContain(
      await page.textContent(".summary"),
    );
  },
);

inPage(
  "a mended game counts once, and a deleted one stays away unless it is brought back",
  PHONE,
  async (page, player) => {
    const { press, doubleTap, type, texts } = player;
    await review(player, "cranehouse");
    await press("Review another game");
    expect((await page.locator(".field").boundingBox()).y).toBeLessThan(100);
    await type("catchbatch");
    await doubleTap("Review");
    expect((await texts(".verdict p"))[0]).toContain("BATCH");
    await press("Edit");
    await press("Edit guess 2");
    await press("Review");
    expect(await texts(".message")).toEqual(["Type the new word for guess 2, or press Keep."]);
    await type("match");
    await press("Review");
    await texts(".verdict");
    expect(await keptIn(page)).toEqual(["catch match", "crane house"]);

    const placeOfList = () => page.locator(".history").evaluate((list) => list.offsetTop);
    const place = await placeOfList();
    await doubleTap("Forget the game of match");
    expect(await placeOfList()).toBe(place);
    expect(await keptIn(page)).toEqual(["crane house"]);
    await press(/MATCH was deleted. Undo/);
    expect(await keptIn(page)).toHaveLength(2);
    await press("Forget the game of match");
    await page.reload();
    await texts(".verdict");
    expect(await keptIn(page)).toEqual(["crane house"]);
    await page.goBack();
    expect(await page.locator("#submit").count()).toBe(1);
  },
);

const noStorage = () => {
  for (const name of ["localStorage", "sessionStorage"]) {
    Object.defineProperty(window, name, {
      get() {
        throw new DOMException("Access is denied", "SecurityError");
      },
    });
  }
};
inPage("it works where storage is off", { ...DESKTOP, prelude: noStorage }, async (page, player) => {
  await review(player, "cranehouse");
  expect(await player.texts(".history .problem, .history li b")).toEqual([
    expect.stringContaining("does not let the page keep anything"),
    "HOUSE",
  ]);
  expect(await page.locator("#trouble").count()).toBe(0);
});

inPage(
  "what version 1 stored and linked opens whole, and a later version is left alone",
  DESKTOP,
  async (page, player) => {
    const game = {
      listId: "0",
      date: "2026-01-31",
      guesses: ["crane", "house"],
      answer: "house",
      mode: "hard",
      familiar: true,
      isWon: true,
      guesses_lost: 0.25,
      luck: 1,
    };
    const others = [
      { ...game, guesses: ["catch"], answer: "match", isWon: false },
      { ...game, guesses: ["perro"], answer: "perro" },
    ];
    const store = async (saved) => {
      await page.evaluate(
        (text) => localStorage.clear() ?? localStorage.setItem("guesswork", text),
        JSON.stringify(saved),
      );
      await page.reload();
    };
    await store({
      formatVersion: 1,
      games: [game, ...others],
      isHard: true,
      offersAll: false,
      keepsHints: true,
      refused: ["watch"],
    });
    expect([
      await page.getByLabel("Hard mode").isChecked(),
      await page.getByLabel("Keep the hints").isChecked(),
    ]).toEqual([true, true]);
    expect(await page.textContent(".refused")).toContain("WATCH");
    await player.press("Review my game");
    expect(await player.texts(".history li button:first-child")).toEqual([
      "MATCH not won 2026-01-31",
      "HOUSE 2 guesses 2026-01-31",
    ]);
    expect(await page.textContent(".summary")).toContain("cost 0.25 guesses a game, and luck saved you 1.00");
    expect(await keptIn(page)).toContain("perro");

    await page.goto(`${page.url()}#game=1.${Buffer.from("crane house --mode hard").toString("base64url")}.f`);
    await player.press("Not now");
    await page.reload();
    await player.press("Go back to the game in your link");
    await player.press("Show the game");
    await expect
      .poll(() => page.textContent(".report"))
      .toMatch(/^HOUSE in 2 guesses.*familiar word that hard mode allows/);

    await store({ formatVersion: 3 });
    await review(player, "cranehouse");
    expect(await page.evaluate(() => ({ ...localStorage }))).toEqual({ guesswork: '{"formatVersion":3}' });
  },
);

const BUTTONS = "button:not(:disabled, .key), input[type=checkbox]";
/** Rows close up when one is removed or comes back, and hints and suspects stand below the last row. */
const MAY_MOVE = ".board *, .hints *, .suspects *";

inPage(
  "random taps, double taps, reloads and second tabs lose no game, invent none, and move no button",
  PHONE,
  async (first, _, openTab) => {
    let draws = 0;
    const pick = (items) =>
      items[Math.floor(chanceFor(Number(process.env.GUESSWORK_SEED ?? 1), draws++) * items.length)];
    const tabs = [first, await openTab()];
    const playingIn = (page) =>
      page.evaluate(() => Object.entries(localStorage).find(([key]) => key.includes(".playing."))?.[1]);
    const steps = Number(process.env.GUESSWORK_STEPS ?? 70);
    // It goes on until each of these has happened.
    const unseen = new Set(["review", "reload", "reopen", "back"]);

    for (let step = 0, tab = 0; step < steps || unseen.size > 0; step++) {
      tab = pick([tab, tab, tab, tab, 1 - tab]);
      const page = tabs[tab];
      const [before, playing] = [await keptIn(page), await playingIn(page)];
      const words = await page
        .locator(".stage > .board:first-child .tiles:not(.field)")
        .evaluateAll((rows) => rows.map((row) => row.textContent.toLowerCase()).join(" "));
      const action = pick([
        "type",
        "type",
        "type",
        "main",
        "main",
        "view",
        "tap",
        "tap",
        "tap",
        "tap",
        "reload",
        "reopen",
        "back",
      ]);
      let label = "";
      if (action === "type")
        await playerOf(page).paste(pick(["crane", "catch:BGGGG", "house:GGGGG", "match:GGGGG", "light"]));
      else if (action === "reload") await page.reload();
      else if (action === "back") await page.evaluate(() => history.state && history.back());
      else if (action === "reopen") tabs[tab] = await page.close().then(openTab);
      else {
        const button = pick(await page.$$({ main: ".main", view: ".view", tap: BUTTONS }[action]));
        await button?.evaluate((own) => {
          own.scrollIntoView({ block: "nearest" });
          // Otherwise a quick step could count as the second half of the last step's tap.
          document.body.click();
        });
        const box = await button?.boundingBox();
        if (!box) continue;
        label = await button.evaluate((own) => own.ariaLabel ?? own.textContent);
        const places = () =>
          page.evaluateHandle(
            (all) =>
              new Map(
                [...document.querySelectorAll(all)].map((one) => [
                  one,
                  one.getBoundingClientRect().top + scrollY,
                ]),
              ),
            `${BUTTONS}, .key`,
          );
        const [earlier, route] = [await places(), await page.evaluate(() => JSON.stringify(history.state))];
        await page.mouse.click(box.x + box.width / 2, box.y + box.height / 2, { clickCount: pick([1, 2]) });
        const moved = await page.evaluate(
          ([earlier, now, route, free]) =>
            route === JSON.stringify(history.state)
              ? [...now].flatMap(([one, top]) =>
                  Math.abs((earlier.get(one) ?? top) - top) > 1 && !one.matches(free) ? one.outerHTML : [],
                )
              : [],
          [earlier, await places(), route, MAY_MOVE],
        );
        expect(moved, `step ${step}: ${label}`).toEqual([]);
      }

      const after = await keptIn(tabs[tab]);
      const change = {
        gained: after.filter((game) => !before.includes(game)),
        lost: before.filter((game) => !after.includes(game)),
      };
      const where = `step ${step}: ${action} ${label} ${JSON.stringify(change)}`;
      if (/^Review( this game)?$/.test(label)) {
        // Only a mended game may go, and then the one on the board takes its place.
        expect(
          change.gained.every((game) => words.startsWith(game)) &&
            change.lost.length <= Number(after.some((game) => words.startsWith(game))),
          where,
        ).toBe(true);
        if (change.gained.length > 0) unseen.delete("review");
      } else if (/^Forget/.test(label))
        expect([change.gained, after.length], where).toEqual([[], before.length - 1]);
      else if (/was deleted/.test(label)) expect([change.gained.length, change.lost], where).toEqual([1, []]);
      else expect(change, where).toEqual({ gained: [], lost: [] });
      if (["reload", "reopen", "back", "view"].includes(action))
        expect(await playingIn(tabs[tab]), where).toBe(playing);
      unseen.delete(action);
      // The other tab hears of a change a moment later.
      await expect.poll(() => keptIn(tabs[1 - tab]), { interval: 5 }).toEqual(after);
      await expect.poll(() => playingIn(tabs[1 - tab]), { interval: 5 }).toBe(await playingIn(tabs[tab]));
    }
  },
);

inPage(
  "Undo brings a cleared game back whole, and never undoes another tab's rows",
  DESKTOP,
  async (page, player, openTab) => {
    const { press, type, texts, paste } = player;
    await page.getByLabel("Hard mode").check();
    await press("Review my game");
    await type("catch");
    await page.getByLabel("My last guess was not the answer").check();
    await type("match");
    await press("Clear");
    await press("Undo");
    await press("Review");
    await texts(".verdict");
    await press("Help me now");
    await page.getByLabel("Hard mode").uncheck();
    await page.goBack();
    await press("Edit");
    await press("Clear");
    await press("Undo");
    await type("batch");
    await press("Review");
    await texts(".verdict");
    const games = await page.evaluate(() =>
      Object.entries(localStorage).flatMap(([key, text]) =>
        key.startsWith("guesswork.game.") ? JSON.parse(text) : [],
      ),
    );
    expect(games).toMatchObject([
      { guesses: ["catch", "batch"], answer: "match", mode: "hard", isWon: false },
    ]);

    await press("Help me now");
    await paste("crane:BBBBG");
    await playerOf(await openTab()).paste("house:BGGGG");
    await expect.poll(() => rowsOn(page)).toHaveLength(2);
    await expect.poll(() => page.getByRole("button", { name: "Undo" }).isDisabled()).toBe(true);
  },
);

inPage(
  "a game from the helper counts once, wherever it is mended",
  DESKTOP,
  async (page, { paste, press, texts, type }) => {
    const reviewed = async (button) => {
      await press(button);
      await texts(".verdict");
      return keptIn(page);
    };
    await paste("catch:BGGGG match:GGGGG");
    await reviewed("Review this game");
    await press("Edit");
    await press("Edit guess 1");
    await type("batch");
    expect(await reviewed("Review")).toEqual(["batch match"]);
    await page.goBack();
    await page.goBack();
    await texts(".verdict");
    expect(await page.getByRole("button", { name: "Edit" }).count()).toBe(0);
    await press("Help me now");
    await press("New game");
    await press("Undo");
    expect(await reviewed("Review this game")).toEqual(["catch match"]);
  },
);

// The helper page in Chromium, and `review --file`.
import { existsSync, statSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { ours, race, report, times, workFolder } from "./measure.mjs";

/** A good opener's largest group, a popular one's, and one that leaves most of the words. */
const FIRST_TURNS = ["crane:BBBBB", "adieu:BBBYB", "fuzzy:BBBBB"];
const GAMES = 30;

const medianOf = (seconds) => ({ seconds: seconds.toSorted((a, b) => a - b)[seconds.length >> 1] });

/** The seconds until a fresh page takes input, and from asking for the best guesses until they show. */
async function timePage(browser, url, turn) {
  const page = await browser.newPage();
  await page.goto(url);
  await page.getByText("can be the answer").first().waitFor();
  const ready = await page.evaluate(() => performance.now());
  const [word, colours] = turn.split(":");
  await page.getByLabel("Suggest rare words").check();
  await page.keyboard.type(word);
  if (colours.includes("Y")) await page.locator("button.tile").nth(colours.indexOf("Y")).click();
  const advice = await page
    .getByRole("button", { name: "Show the best guesses" })
    .evaluate(async (button) => {
      const start = performance.now();
      button.click();
      while (!document.querySelector(".tips li")) await new Promise(requestAnimationFrame);
      return performance.now() - start;
    });
  await page.close();
  return { ready: ready / 1000, advice: advice / 1000 };
}

async function helperPage({ rounds }) {
  const executablePath = process.env.PATH.split(delimiter)
    .map((folder) => join(folder, "chromium"))
    .find(existsSync);
  const file = join(ours.folder("helper"), "reports/play.html");
  report("Size of the page", statSync(file).size / 1e6, " MB", { most: 1 });
  if (!executablePath) return console.error("Skipped the page's times: chromium is not on the PATH");
  const browser = await chromium.launch({ executablePath });
  const readiness = [];
  for (const turn of FIRST_TURNS) {
    const [onPage, inTerminal] = [[], []];
    for (let round = 0; round < rounds; round++) {
      const { ready, advice } = await timePage(browser, pathToFileURL(file).href, turn);
      readiness.push(ready);
      onPage.push(advice);
      inTerminal.push(ours.run("helper", `next ${turn}`).seconds);
    }
    const [page, terminal] = [onPage, inTerminal].map(medianOf);
    report(
      `Advice after ${turn}, time over \`next\``,
      page.seconds / terminal.seconds,
      "×",
      { most: 1 },
      times(page, terminal),
    );
  }
  report("The page is ready after", medianOf(readiness).seconds, " s", { most: 1 });
  await browser.close();
}

export async function helper(settings) {
  // Any option of the ingest stage turns the proof off, and this one changes no word.
  ours.buildAfresh("helper", ["--locale", "en"]);
  await helperPage(settings);

  const games = JSON.parse(
    ours.run("helper", `simulate --strategy casual --games ${GAMES} --show games`).stdout,
  );
  const file = join(workFolder, "games.txt");
  writeFileSync(file, games.map(({ path }) => path).join("\n"));
  const [together, apart] = race({ rounds: settings.rounds }, [
    () => ours.run("helper", "review --file", [file]),
    () => ({
      seconds: games.reduce(
        (sum, { path, answer }) => sum + ours.run("helper", `review ${path} --answer ${answer}`).seconds,
        0,
      ),
    }),
  ]);
  report(
    `${GAMES} games in \`review --file\`, time over ${GAMES} calls`,
    together.seconds / apart.seconds,
    "×",
    { most: 0.2 },
    times(together, apart),
  );
}

import { join } from "node:path";
import { expect } from "vitest";
import { printedGap } from "../../pipeline/support/text.ts";
import { rows } from "./cli.ts";

export const articleIn = (dir) => join(dir, "reports/index.html");

/** Types a word, waits until all of it is worked out, and returns what the page says under an id. */
export async function tryWord(page, word) {
  await page.fill("#word", word);
  await page.waitForFunction(() => !document.querySelector(".thinking"), null, { timeout: 120_000 });
  return async (id) => (await page.textContent(`#your-${id}`)).replace(/\s+/g, " ");
}

/** The page's figures for a word must be those of the command line. */
export async function expectCommandLineFigures(page, dir, word) {
  const ranked = (opener, mode) => rows(dir, `rank --by guesses --mode ${mode} --word ${opener}`);
  const [said, [normal], [hard]] = await Promise.all([
    tryWord(page, word),
    ranked(word, "normal"),
    ranked(word, "hard"),
  ]);
  const perGame = ({ mean }) => `takes ${mean.toFixed(3)} guesses a game`;
  expect(await said("score")).toContain(perGame(normal));
  expect(await said("score")).toContain(
    `${printedGap(normal.mean, normal.mean - normal.behind).toFixed(3)} behind`,
  );
  expect(await said("hard-mode")).toContain(perGame(hard));
  expect(await said("hard-mode")).toContain(hard.failures ? "risky" : "safe");
  const [, partner] = /Follow it with (\S+)\./.exec(await said("partner"));
  expect(await said("partner")).toContain(perGame((await ranked(`${word}+${partner}`, "normal"))[0]));
  return said;
}

import { pathToFileURL } from "node:url";
import axe from "axe-core";
import { chromium } from "playwright-core";
import { expect } from "vitest";

let launching = null;

/** A file's tests share one browser, in which each page has storage of its own. */
export async function closeBrowser() {
  await (await launching)?.close();
  launching = null;
}

/**
 * Opens a page from its file for `work`, which can open it in more tabs. It fails on any console error or request
 * beyond the page itself, unless `work` has taken that out of the faults.
 */
export async function withPage(executablePath, file, { prelude, ...options }, work) {
  launching ??= chromium.launch({ executablePath, args: ["--disable-quic"] });
  const context = await (await launching).newContext(options);
  try {
    const url = pathToFileURL(file).href;
    // A worker is started from a blob, which is in the page's own memory.
    const isLocal = (address) => address.split("#")[0] === url || address.startsWith("blob:");
    const faults = [];
    context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    context.on("weberror", (fault) => faults.push(fault.error().message));
    context.on("request", (request) => !isLocal(request.url()) && faults.push(request.url()));
    if (prelude) await context.addInitScript(prelude);
    const openTab = async () => {
      const page = await context.newPage();
      await page.goto(url);
      return page;
    };
    await work(await openTab(), openTab, faults);
    expect(faults).toEqual([]);
  } finally {
    await context.close();
  }
}

export const PHONE = {
  viewport: { width: 360, height: 700 },
  hasTouch: true,
  isMobile: true,
  colorScheme: "dark",
};
export const DESKTOP = { viewport: { width: 1280, height: 800 } };

/** Fails where axe-core finds something serious, or the page is wider than its window. */
export async function expectAccessible(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run());
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  expect(serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
    page.viewportSize().width,
  );
}

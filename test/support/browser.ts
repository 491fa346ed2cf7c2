import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { expect } from "vitest";

/** Opens a page from its file for `work`, and fails on any console error or request beyond the page itself. */
export async function withPage(executablePath, file, options, work) {
  const browser = await chromium.launch({ executablePath, args: ["--disable-quic"] });
  try {
    const page = await browser.newPage(options);
    const url = pathToFileURL(file).href;
    const faults = [];
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("request", (request) => request.url() !== url && faults.push(request.url()));
    await page.goto(url);
    await work(page);
    expect(faults).toEqual([]);
  } finally {
    await browser.close();
  }
}

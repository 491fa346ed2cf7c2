// Plays a game, reviews it and scores a word in Firefox and in WebKitGTK. `npm run check:browsers` runs it.
// The pages are served on loopback inside a frame, whose script presses their buttons and sends back what it saw.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { advise, colour, rank, review } from "../../dist/index.js";

const dir = resolve(process.argv[2] ?? ".");
const PATIENCE_MS = 300_000;

/** What the library says of a game that follows its advice, and of a word. */
async function expectations() {
  const [{ word: answer }] = (await advise({ dir, candidates: true })).candidates.slice(19);
  const turns = [];
  while (turns.at(-1)?.word !== answer) {
    const played = turns.map(({ word, pattern }) => `${word}:${pattern}`);
    const [{ word }] = (await advise({ dir, turns: played, familiar: true })).suggestions;
    turns.push({ word, pattern: colour(word, answer) });
  }
  const { verdict } = await review({ dir, answer, guesses: turns.map(({ word }) => word), familiar: true });
  const [{ mean }] = await rank({ dir, by: "guesses", word: answer });
  return { turns, verdict, word: answer, mean: mean.toFixed(3) };
}

/** It runs in the browser. */
async function drive({ turns, verdict, word, mean }) {
  const frame = document.querySelector("iframe");
  const find = async (selector, text = "") => {
    for (let tries = 0; tries < 1200; tries++) {
      const found = [...frame.contentDocument.querySelectorAll(selector)].find((one) =>
        one.textContent.toLowerCase().includes(text.toLowerCase()),
      );
      if (found) return found;
      await new Promise((done) => setTimeout(done, 100));
    }
    throw new Error(
      `No ${selector} says "${text}". The page says: ${frame.contentDocument.querySelector("main")?.textContent.slice(0, 600)}`,
    );
  };
  const press = async (...wanted) => {
    (await find(...wanted)).click();
    await new Promise((done) => setTimeout(done, 30));
  };
  frame.src = "play.html";
  for (const [row, turn] of turns.entries()) {
    await press("button", "Show the best guesses");
    await find(".tips li:first-child", turn.word);
    for (const letter of turn.word) await press(".key:not(.wide)", letter);
    for (const [i, wanted] of [...turn.pattern].entries()) {
      const tile = `.board li:nth-child(${row + 1}) .tile:nth-child(${i + 1})`;
      while (!(await find(tile)).matches({ B: ".grey", Y: ".yellow", G: ".green" }[wanted]))
        await press(tile);
    }
  }
  await press("button", "Review this game");
  await find(".verdict", verdict);
  await find(".history li", word);
  frame.src = `index.html#word=${word}`;
  await find("#your-score", `${mean} guesses a game`);
  await find("#your-partner", "Follow it with");
  await find("#your-hard-mode", "guesses a game");
  await find("#walk h3", word);
}

function webKitBrowser() {
  const folders = readdirSync("/usr/lib").filter((name) => name.endsWith("-linux-gnu"));
  const [path] = folders.flatMap((folder) =>
    readdirSync(`/usr/lib/${folder}`).flatMap((name) =>
      /^webkit2?gtk-/.test(name) ? `/usr/lib/${folder}/${name}/MiniBrowser` : [],
    ),
  );
  if (!path) throw new Error("WebKitGTK is missing. On Debian, install webkit2gtk-driver, xvfb and xauth.");
  return path;
}

const BROWSERS = {
  Firefox: (url, home) => ["firefox-esr", "--headless", "--no-remote", "--profile", home, url],
  WebKitGTK: (url) => ["xvfb-run", "--auto-servernum", webKitBrowser(), url],
};

const script = `(${drive})(${JSON.stringify(await expectations())}).then(() => "", String).then((fault) => fetch("/done?" + encodeURIComponent(fault)));`;
const server = createServer(({ url }, response) => {
  const [path, fault] = url.split("?");
  if (path === "/done") server.emit("done", decodeURIComponent(fault));
  const page = /^\/(index|play)\.html$/.test(path) && readFileSync(join(dir, "reports", path));
  response.setHeader("content-type", "text/html; charset=utf-8");
  response.end(
    page || (path === "/" ? `<iframe width="360" height="700"></iframe><script>${script}</script>` : ""),
  );
});
await once(server.listen(0, "127.0.0.1"), "listening");

for (const [name, command] of Object.entries(BROWSERS)) {
  const home = mkdtempSync(join(tmpdir(), "guesswork-browser-"));
  const [program, ...args] = command(`http://127.0.0.1:${server.address().port}/`, home);
  // In a group of its own, it can be ended with all that it starts.
  const browser = spawn(program, args, {
    detached: true,
    stdio: "ignore",
    env: { ...process.env, HOME: home },
  });
  const exited = once(browser, "exit");
  const [fault] = await Promise.race([
    once(server, "done", { signal: AbortSignal.timeout(PATIENCE_MS) }),
    exited.then(() => ["The browser ended too soon."]),
  ]).catch((error) => [String(error)]);
  console.log(
    `${name}: ${fault || "a game, its review and the reader's word all have the library's figures"}`,
  );
  if (fault) process.exitCode = 1;
  if (browser.pid && browser.exitCode === null) process.kill(-browser.pid);
  await exited.catch(() => {});
  rmSync(home, { recursive: true, force: true, maxRetries: 10 });
}
server.close();
server.closeAllConnections();

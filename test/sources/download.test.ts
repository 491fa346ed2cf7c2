import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { copyOf, download } from "../../pipeline/sources/download.ts";
import { LIMITS, readWordList } from "../../pipeline/sources/index.ts";
import { reporterFrom } from "../../pipeline/support/reporter.ts";
import { guesswork, refusal, rows } from "../support/cli.ts";
import { select } from "../support/project.ts";
import { scratch } from "../support/scratch.ts";
import { serve } from "../support/server.ts";

const WORDS = "crane\nerror\nhouse\nslate\n";
const patience = { silenceMs: 1500, retries: 2, waitMs: 1 };

function get(url, folder, options = {}) {
  const read = (copy) => readWordList("list.txt", { copy });
  return download([{ url, read }], { folder, refresh: true, reporter: reporterFrom(), patience, ...options });
}

test("it follows a redirect, and asks again after a passing failure", async () => {
  const { url } = await serve((request, response, count) => {
    if (request.url === "/old") response.writeHead(302, { location: "/new" }).end();
    else if (count === 2) response.writeHead(503).end();
    else if (count === 4) request.socket.destroy();
    else response.end(WORDS);
  });
  const folder = scratch();
  await get(`${url}/old`, folder);
  expect(readFileSync(copyOf(`${url}/old`, folder), "utf8")).toBe(WORDS);
});

const cutOff = (headers) => (response) =>
  response.writeHead(200, headers).write("crane\nho", () => response.destroy());

test.each([
  ["a missing file", (response) => response.writeHead(404).end(WORDS), /answered 404 Not Found/],
  ["a server that keeps failing", (response) => response.writeHead(500).end(), /answered 500/],
  ["part of a file", (response) => response.writeHead(206).end("crane\n"), /answered 206/],
  ["a page", (response) => response.end("\ufeff\n<!DOCTYPE html>\nlogin\nfirst"), /is a web page/],
  [
    "a page by its type",
    (response) => response.setHeader("content-type", "text/html").end("Sorry"),
    /is a web page/,
  ],
  ["an error in JSON", (response) => response.end('{"error": "later"}'), /an error message/],
  ["an error in text", (response) => response.end("404: Not Found"), /an error message/],
  [
    "an error in several lines",
    (response) => response.end("Error 503\nPlease retry later\nService Unavailable"),
    /an error message/,
  ],
  [
    "an error in a status",
    (response) => response.end('{"status":"error","reason":"quota"}'),
    /an error message/,
  ],
  ["nothing", (response) => response.end(), /has no entries/],
  ["a cut file", cutOff({ "content-length": 24 }), /cut short/],
  ["a cut stream", cutOff({}), /cut short/],
  [
    "a file without an end",
    (response, count) => response.socket.end(`HTTP/1.0 200 OK\r\n\r\n${WORDS.slice(0, 4 * count)}`),
    /does not say where/,
  ],
  [
    "a huge file",
    (response) => response.writeHead(200, { "content-length": LIMITS.fileBytes + 1 }).write("a"),
    /over the limit of 256 MB/,
  ],
  ["endless redirects", (response) => response.writeHead(302, { location: "/" }).end(), /redirect/],
])("%s is refused, and leaves the last copy as it was", async (_, fail, message) => {
  const { url } = await serve((_, response, count) =>
    count === 1 ? response.end(WORDS) : fail(response, count),
  );
  const folder = scratch();
  await get(url, folder);
  await expect(get(url, folder)).rejects.toThrow(message);
  expect(readdirSync(folder).map((name) => readFileSync(join(folder, name), "utf8"))).toEqual([WORDS]);
});

test("it gives up on a silent server", async () => {
  const { url } = await serve((_, response) => response.write("crane\n"));
  await expect(get(url, scratch(), { patience: { ...patience, silenceMs: 20 } })).rejects.toThrow(
    /sent nothing/,
  );
});

test("a build downloads each address once, works offline until --refresh, and records no secret", async () => {
  const lists = { guesses: ["crane", "house", "slate"], answers: ["crane"] };
  const { url, asked, close } = await serve((_, response) => response.end(JSON.stringify(lists)));
  const secret = `${url.replace("//", "//me:hunter%402@")}/lists.json?key=hunter3`;
  const dir = scratch({
    "guesswork.json": JSON.stringify({ dictionary: `${secret}#guesses`, until: "ingest" }),
  });
  const build = ["pipeline", "--answers", `${secret}#answers`];
  const answers = async () =>
    (await select(dir, "select word from words where is_answer")).map(({ word }) => word);

  let said = (await guesswork(dir, build)).stderr;
  expect(asked.map(({ url, headers }) => [url, atob(headers.authorization.slice(6))])).toEqual([
    ["/lists.json?key=hunter3", "me:hunter@2"],
  ]);
  lists.answers = ["house"];
  expect((await guesswork(dir, build)).stderr).toBe(
    "Every stage is up to date.\n\n\nWarehouse: data/guesswork.duckdb\n",
  );
  said += (await guesswork(dir, [...build, "--refresh"])).stderr;
  expect(await answers()).toEqual(["house"]);

  close();
  await guesswork(dir, [...build, "--force"]);
  expect(
    await rows(dir, ["simulate", "--strategy", "entropy", "--targets", `${secret}#answers`]),
  ).toMatchObject([{ games: 1 }]);
  said += await refusal(dir, "pipeline");
  said += await refusal(dir, ["pipeline", "--answers", `${secret}#nothing`]);
  expect(said).toContain(`--answers '${url}/lists.json#answers'`);
  expect(said).toContain(`Write ${url}/lists.json#guesses or`);
  expect(
    said + JSON.stringify(await select(dir, "from build_info")) + readdirSync(join(dir, "data/downloads")),
  ).not.toMatch(/hunter|me:/);
});

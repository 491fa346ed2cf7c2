// The manual covers all that is public, and its examples run.
import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import * as library from "../../pipeline/index.ts";
import { referencePages } from "../../scripts/write-reference.mjs";
import { guesswork, root, start } from "../support/cli.ts";
import { blocksOf } from "../support/manual.ts";
import { reportHashes, SMALL, select, smallProject, withSmallBuild } from "../support/project.ts";
import { scratch } from "../support/scratch.ts";

const read = (path) => readFileSync(join(root, path), "utf8");
const sectionOf = (page, heading) =>
  read(`docs/${page}.md`)
    .split(/^## /m)
    .find((text) => text.startsWith(`${heading}\n`)) ?? "";
const missingFrom = (text, names) => names.filter((name) => !new RegExp(`\`${name}[\` ]`).test(text));
const headerOf = (csv) => csv.split("\n")[0].split(",");

const dir = smallProject();
beforeAll(() => withSmallBuild(dir));

test("the reference pages are what `npm run docs` writes", async () => {
  for (const [path, text] of Object.entries(await referencePages())) expect(read(path), path).toBe(text);
});

describe("the commands", () => {
  test.each(["pipeline", "sql", "rank", "simulate", "solve", "worker", "compare", "next", "play", "review"])(
    "have every flag in the manual: %s",
    async (command) => {
      const flags = (await guesswork(dir, [command, "--help"])).stdout.match(
        /(?<=^ +)--(?!version)[a-z-]+/gm,
      );
      expect(
        missingFrom(sectionOf("commands", "Every command") + sectionOf("commands", command), flags),
      ).toEqual([]);
    },
  );

  test.each([
    ["pipeline", "Build the warehouse"],
    ["rank", "Find the best first word"],
    ["rank --by guesses", "Find the best first word"],
    ["simulate --strategy minimax", "Try a way of playing"],
    ["simulate --strategy minimax --show histogram", "Try a way of playing"],
    ["simulate --strategy minimax --show games", "Try a way of playing"],
    ["solve catch:BGGGG", "Prove a result, and quote it"],
    ["solve --within 3", "Win in three"],
    ["next", "Get help with a game"],
    ["next --boards 2 --candidates", "Play Dordle, Quordle or Octordle"],
    ["review crane --answer crane", "Split a game into skill and luck"],
  ])("have every column in their task, or in a table that it names: %s", async (call, heading) => {
    const task = sectionOf("how-to", heading);
    const tables = Array.from(task.matchAll(/tables\.md#(\w+)/g), ([, name]) => sectionOf("tables", name));
    const { stdout } = await guesswork(dir, `${call} --format csv`);
    expect(missingFrom([task, ...tables].join("\n"), headerOf(stdout))).toEqual([]);
  });
});

describe("tables.md", () => {
  test("has every relation and column, and so do the warehouse's comments", async () => {
    const columns = await select(
      dir,
      "select table_name, column_name, comment from duckdb_columns() where not internal",
    );
    expect(columns.length).toBeGreaterThan(100);
    for (const { table_name, column_name, comment } of columns) {
      expect(
        missingFrom(sectionOf("tables", table_name), [column_name.replace(/\d$/, "N")]),
        table_name,
      ).toEqual([]);
      expect(comment, `${table_name}.${column_name}`).toBeTruthy();
    }
    const relations =
      "select table_name, comment from duckdb_tables() union select view_name, comment from duckdb_views() where not internal";
    expect(await select(dir, `from (${relations}) where comment is null`)).toEqual([]);
  });

  test("has every exported file", () => {
    const names = Object.keys(reportHashes(dir)).flatMap((file) => /^\w+(?=\.csv$)/.exec(file) ?? []);
    expect(names.filter((name) => !sectionOf("tables", name))).toEqual([]);
  });
});

describe("library.md", () => {
  test("has every export", () => {
    expect(missingFrom(read("docs/library.md"), [...Object.keys(library), "advis"])).toEqual(["advis"]);
  });

  test("has examples that run", async () => {
    const config = JSON.stringify({ frequencies: SMALL.frequencies, dictionary: "words.txt" });
    const user = scratch({
      "game/guesswork.json": config,
      "game/words.txt": "crane\nhouse\nroute\nrouse\n",
    });
    mkdirSync(join(user, "node_modules"));
    symlinkSync(root, join(user, "node_modules/guesswork"));
    const printed = [];
    for (const code of blocksOf("library", "js")) {
      const { status, stdout, stderr } = await start(user, process.execPath, ["--input-type=module"], code)
        .ended;
      expect(status, stderr).toBe(0);
      printed.push(stdout);
    }
    expect(printed[0]).toMatch(/^\w{5} [\d.]+ rou\w\w rou\w\w YBBBG\n$/);
    expect(printed).not.toContain("");
  });
});

test("every link within the repository leads somewhere", () => {
  for (const page of [
    "README.md",
    "CHANGELOG.md",
    "data/README.md",
    ...readdirSync(join(root, "docs")).map((name) => `docs/${name}`),
  ]) {
    for (const [link, file, anchor] of read(page).matchAll(/\]\((?!http)([^)#]*)#?([^)]*)\)/g)) {
      const target = file ? join(dirname(page), file) : page;
      expect(existsSync(join(root, target)), `${page}: ${link}`).toBe(true);
      if (!anchor) continue;
      const headings = read(target).match(/(?<=^#+ ).*/gm);
      expect(
        headings.map((heading) =>
          heading
            .toLowerCase()
            .replace(/[^\w ]/g, "")
            .replaceAll(" ", "-"),
        ),
        page,
      ).toContain(anchor);
    }
  }
});

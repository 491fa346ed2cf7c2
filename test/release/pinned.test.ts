// The two promises: what a release stored still opens, and what was written against it still works.
import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { beforeAll, describe, expect, test } from "vitest";
import * as library from "../../pipeline/index.ts";
import { guesswork, root, rows, start } from "../support/cli.ts";
import { reportFile, scalar, select, warehouseIn } from "../support/project.ts";
import { scratch } from "../support/scratch.ts";
import * as calls from "./calls.mjs";

const RELEASES = readdirSync(import.meta.dirname, { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => name);
/** Tables that follow from the lists alone, so that a rebuild must give them again cell for cell. */
const EXACT_TABLES = ["words", "pairs", "pattern_groups", "letter_stats", "rankings", "openers", "my_notes"];

/** A later release may add columns at the end. */
const expectToBeginWith = (columns, earlier, what) =>
  expect(columns?.slice(0, earlier.length), what).toEqual(earlier);

describe.each(RELEASES)("release %s", (release) => {
  const pinned = JSON.parse(readFileSync(join(import.meta.dirname, release, "answers.json"), "utf8"));

  function unpacked() {
    const dir = scratch();
    cpSync(join(import.meta.dirname, release, "project"), dir, { recursive: true });
    writeFileSync(warehouseIn(dir), gunzipSync(readFileSync(`${warehouseIn(dir)}.gz`)));
    return dir;
  }

  async function expectTables(dir, exactTables) {
    const relations = await select(dir, calls.COLUMNS);
    for (const [name, columns] of Object.entries(pinned.columns))
      expectToBeginWith(relations.find(({ relation }) => relation === name)?.columns, columns, name);
    for (const name of exactTables)
      expect(await scalar(dir, calls.digestOf(name)), name).toBe(pinned.digests[name]);
  }

  describe.each([
    ["as it left its project", false],
    ["after a rebuild", true],
  ])("%s", (_, isRebuilt) => {
    const dir = unpacked();
    beforeAll(() => isRebuilt && guesswork(dir, "pipeline --force"));
    // `pipeline` would rebuild the project that is to stay as it was left.
    const asked = (list, answers) =>
      list.filter((call) => call.join(" ") in answers && (isRebuilt || call[0] !== "pipeline"));

    test("every table is whole", () =>
      expectTables(dir, isRebuilt ? EXACT_TABLES : Object.keys(pinned.digests)));

    test("the saved search is taken up", async () => {
      const [, saved] = /Resuming with (\d+) saved openers/.exec(
        (await guesswork(dir, "solve --best 2")).stderr,
      );
      expect(Number(saved)).toBeGreaterThanOrEqual(62);
    });

    test("commands give the same rows", async () => {
      for (const call of asked(calls.EXACT_COMMANDS, pinned.exact)) {
        expect(JSON.stringify(await rows(dir, call)), call.join(" ")).toBe(
          JSON.stringify(pinned.exact[call.join(" ")]),
        );
      }
    });

    test("commands that estimate give the same columns", async () => {
      for (const call of asked(calls.ESTIMATED_COMMANDS, pinned.estimated)) {
        expectToBeginWith(Object.keys((await rows(dir, call))[0]), pinned.estimated[call.join(" ")], call[0]);
      }
      expect((await guesswork(dir, "play", "catch bgggg\nwatch ggggg")).stdout).toMatch(/Solved in 2/);
    });

    test.runIf(isRebuilt)("every report is written, with the same columns", () => {
      // CHANGELOG.md says why these went.
      const reports = Object.entries(pinned.reports).filter(([file]) => !file.startsWith("rejected."));
      expect(readdirSync(join(dir, "reports"))).toEqual(
        expect.arrayContaining(reports.map(([file]) => file)),
      );
      for (const [file, header] of reports) {
        if (header)
          expectToBeginWith(reportFile(dir, file).split("\n")[0].split(","), header.split(","), file);
      }
    });

    test("the library gives the same answers", async () => {
      expect(Object.keys(library)).toEqual(expect.arrayContaining(pinned.exports));
      expect(await calls.libraryAnswers(library, dir)).toMatchObject(pinned.library);
    });
  });

  test("a program that was typed against it compiles, without the DOM's types", async () => {
    const program = join(import.meta.dirname, release, "program.mts");
    const flags = [
      "--ignoreConfig",
      "--noEmit",
      "--strict",
      "--module",
      "nodenext",
      "--lib",
      "es2023",
      "--types",
      "node",
    ];
    const compiler = start(root, process.execPath, ["node_modules/typescript/bin/tsc", ...flags, program]);
    expect(await compiler.ended).toMatchObject({ status: 0, stdout: "" });
  });

  test("every command has its flags", async () => {
    for (const [command, flags] of Object.entries(pinned.flags)) {
      const { stdout: help } = await guesswork(root, [command, "--help"]);
      expect(help.match(/--[a-z-]+/g), command).toEqual(expect.arrayContaining(flags));
    }
  });
});

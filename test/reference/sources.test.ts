// The reference files through a whole ingest. test/sources/reference.test.ts checks each one's reading.
import { expect, test } from "vitest";
import { refusal } from "../support/cli.ts";
import { built, scalar, select } from "../support/project.ts";
import { scratch } from "../support/scratch.ts";
import { describeWithData, shared } from "../support/shared.ts";
import { EQUATION_TILES, linesOf, ORIGINAL } from "./lists.ts";

describeWithData("ingest of the reference files", () => {
  test.each([
    ["tr.txt", { locale: "tr" }, 9223, 0],
    ["pt.txt", {}, 8868, 29],
    ["nerdle-classic.txt", { alphabet: EQUATION_TILES }, 17_723, 0],
  ])("%s", async (file, options, words, rejected) => {
    const dir = await built({ dictionary: shared(`languages/${file}`), until: "ingest", ...options });
    const counts = `select count(*) as words, (select count(*) from rejected where source = '${file}') as rejected from words`;
    expect(await select(dir, counts)).toEqual([{ words, rejected }]);
  });

  test("a frequency file's counts reach the words", async () => {
    const name = "frequencies/opensubtitles-en-50k.txt";
    const dir = await built({ ...ORIGINAL, frequencies: shared(name), until: "ingest" });
    expect(linesOf(name)).toContain(
      `house ${await scalar(dir, "select frequency from words where word = 'house'")}`,
    );
  });

  test("the log frequencies are refused by name", async () => {
    const call = ["pipeline", "--frequencies", shared("frequencies/wordfreq-en-25000-log.json")];
    expect(await refusal(scratch(), call)).toMatch(/25000-log\.json.*log frequencies/);
  });
});

// Data that earlier releases stored. `test/release` has whole projects from them.
import { appendFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { advise, rank, solve } from "../../pipeline/index.ts";
import { hashText } from "../../pipeline/support/node/hash.ts";
import { builtFrom, edit, scalar, withSmallRankings, withThreeWords } from "../support/project.ts";

describe("a saved search", () => {
  const lists = hashText("ab 1\nba 1\ncd 1\n");
  const key = { lists, rule: "wordle", mode: "normal", maxGuesses: 6, width: 0 };
  const sealedIn020 = (guess, total) => ({
    guess,
    total,
    seal: hashText(JSON.stringify([key, guess, [total]])).slice(0, 8),
  });
  const fileIn = (dir) => join(dir, "data/searches", readdirSync(join(dir, "data/searches"))[0]);
  const totals = async (dir) =>
    (await solve({ dir, opener: ["ab", "ba", "cd"] })).map((row) => row.total_guesses);

  async function inVersion1(...lines) {
    const dir = await withThreeWords();
    mkdirSync(join(dir, "data/searches"));
    writeFileSync(
      join(dir, `data/searches/${lists.slice(0, 20)}-wordle-normal-6-full.jsonl`),
      [{ formatVersion: 1, ...key }, ...lines].map((line) => JSON.stringify(line)).join("\n"),
    );
    return dir;
  }

  // The totals are not the true ones, which shows where a result came from.
  test("that both releases wrote to is read whole, and goes on in version 2", async () => {
    const dir = await inVersion1({ guess: "ab", total: 7 }, sealedIn020("ba", 8));
    const before = readFileSync(fileIn(dir), "utf8");
    expect([await totals(dir), await totals(dir)]).toEqual([
      [7, 8, 6],
      [7, 8, 6],
    ]);
    const after = readFileSync(fileIn(dir), "utf8");
    expect([after.startsWith(before), after.match(/"formatVersion":\d/g)]).toEqual([
      true,
      ['"formatVersion":1', '"formatVersion":2'],
    ]);
    appendFileSync(fileIn(dir), '\n{"guess":"cd","total":6}');
    await expect(totals(dir)).rejects.toThrow(
      /cd takes 6 guesses in all, which is not what the search wrote/,
    );
  });

  test("of version 1 is refused where a seal is wrong, or was deleted", async () => {
    for (const line of [
      { ...sealedIn020("ba", 5), total: 8 },
      { guess: "ba", total: 8 },
    ])
      await expect(totals(await inVersion1(sealedIn020("ab", 5), line))).rejects.toThrow(
        /ba takes 8 guesses/,
      );
  });

  test.each([
    ["a seal", /,"seal":"\w+"/],
    ["every seal", /,"seal":"\w+"/g],
    ["the mark of a find in passing", /,"inPassing":true/],
  ])("of version 2 is refused without %s", async (_, part) => {
    const dir = await withThreeWords();
    await solve({ dir });
    writeFileSync(fileIn(dir), readFileSync(fileIn(dir), "utf8").replace(part, ""));
    await expect(totals(dir)).rejects.toThrow(/was edited or damaged/);
  });
});

describe("a warehouse of version 1", () => {
  const AS_VERSION_1 =
    "update build_info set value = '1' where key = 'format_version'; delete from build_info where key like 'rows.%'";

  test("that lacks what 0.2.0 added answers the commands, and stays as it is", async () => {
    const dir = await withSmallRankings();
    const expected = await rank({ dir, greenWeight: 4 });
    await edit(
      dir,
      `${AS_VERSION_1}; drop table word_traits; drop table excluded_words;
      delete from build_info where key like 'relation.%' or key = 'option.max-guesses'`,
    );
    expect(await rank({ dir, greenWeight: 4, familiar: true })).toEqual(expected);
    expect((await solve({ dir, turns: "catch:BGGGG" }))[0].status).toBe("proven");
    expect(await scalar(dir, "select count(*) from (show tables) where name = 'word_traits'")).toBe(0);
  });

  test("whose tiles are not today's is not played on", async () => {
    const dir = await builtFrom(["שלום", "מלון"], { until: "ingest" });
    await edit(dir, AS_VERSION_1);
    expect((await advise({ dir })).candidates).toHaveLength(2);
    await edit(dir, "update words set l4 = word[4]");
    await expect(advise({ dir })).rejects.toThrow(/other tiles than this one does. Run the pipeline again/);
  });
});

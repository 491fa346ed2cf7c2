import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { tilesOf } from "../../pipeline/game/tiles.ts";
import { readWordCounts, readWordList } from "../../pipeline/sources/index.ts";
import { describeWithData, shared } from "../support/shared.ts";

const PLAIN = {};
const ofLength = (words, length) => words.filter((word) => tilesOf(word, PLAIN).length === length);

/** Each file's known layout, split in the plainest way. */
function plainCounts(name, split) {
  const bytes = readFileSync(shared(name));
  const counts = new Map();
  for (const [written, count] of split(String(name.endsWith(".gz") ? gunzipSync(bytes) : bytes))) {
    if (!/^\p{L}+$/u.test(written)) continue;
    const word = written.toLowerCase();
    counts.set(word, (counts.get(word) ?? 0) + Number(count));
  }
  return counts;
}
const between = (delimiter, skip) => (text) =>
  text
    .split("\n")
    .slice(skip)
    .map((line) => line.split(delimiter));
const lexicon = (text) =>
  between('","', 1)(text).map(([word, , count]) => [word.slice(1), count?.replaceAll(",", "")]);

describeWithData("the reference files", () => {
  test.each([
    ["studies/english-lexicon-project.csv", { lowercaseOnly: true }, 5, 4612],
    ["studies/scrabble_dictionary.txt", {}, 5, 12972],
    ["languages/es.txt", {}, 5, 3601],
    ["languages/de.txt", {}, 5, 2276],
    ["languages/tr.txt", { locale: "tr" }, 5, 9223],
    ["languages/primel.txt", { alphabet: "0123456789" }, 5, 8363],
    ["languages/nerdle-mini.txt", { alphabet: "0123456789+-*/=" }, 6, 206],
    ["languages/nerdle-classic.txt", { alphabet: "0123456789+-*/=" }, 8, 17723],
  ])("%s", async (name, options, length, expected) => {
    expect(ofLength((await readWordList(shared(name), options)).words, length)).toHaveLength(expected);
  });

  test("languages/pt.txt lists its dirty lines", async () => {
    const path = shared("languages/pt.txt");
    const dirty = readFileSync(path, "utf8")
      .split("\n")
      .flatMap((text, i) => (/[^\p{L}\p{M}]/u.test(text) ? [{ line: i + 1, text }] : []));
    const reading = await readWordList(path, {});
    expect(dirty).toHaveLength(28);
    expect(reading.rejected).toMatchObject(dirty);
    expect(reading).toMatchObject({ read: 8908, merged: 11 });
  });

  test.each([
    ["studies/english-lexicon-project.csv", lexicon],
    ["studies/word_freq.json", (text) => Object.entries(JSON.parse(text))],
    ["frequencies/count_1w.txt.gz", between("\t", 0)],
    ["frequencies/subtlex-us.txt", between("\t", 1)],
    ["frequencies/opensubtitles-en-50k.txt", between(" ", 0)],
  ])("%s gives every count", async (name, split) => {
    const expected = plainCounts(name, split);
    const { counts } = await readWordCounts(shared(name), {});
    expect(counts.size).toBe(expected.size);
    expect([...expected].filter(([word, count]) => counts.get(word) !== count)).toEqual([]);
  });

  test("SUBTLEX tells names from words", async () => {
    const { names } = await readWordCounts(shared("frequencies/subtlex-us.txt"), {});
    expect(["paris", "james", "about", "false"].filter((word) => names.has(word))).toEqual([
      "paris",
      "james",
    ]);
  });

  test("log frequencies are refused as counts, and still make a list", async () => {
    const path = shared("frequencies/wordfreq-en-25000-log.json");
    await expect(readWordCounts(path, {})).rejects.toThrow(/25000-log\.json, item 1.*log frequencies/);
    expect((await readWordList(path, {})).read).toBe(25000);
  });
});

import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readWordList } from "../../pipeline/sources/index.ts";
import { UserError } from "../../pipeline/support/errors.ts";
import { file, hearFlags, list, words } from "./files.ts";

hearFlags();

const KNOWN = `apple brave crane drive eagle fable grape house irony joker knife lemon mango noble ocean piano
  queen river stone tiger uncle vivid whale xenon yacht zebra amber bloom cider dwarf ember frost`.split(
  /\s+/,
);
const MEANINGS = [
  "a fruit [n -S]",
  "to stretch, or to lift [v -ED, -ING]",
  "a small thing; a trifle",
  "not at all plain",
];

const linesOf = (items, count) =>
  Array.from({ length: Math.ceil(items.length / count) }, (_, i) => items.slice(i * count, (i + 1) * count));

const wrapped = fc
  .record({
    perLine: fc.integer({ min: 1, max: 12 }),
    separator: fc.constantFrom(" ", "  ", ", ", ",", "; ", "\t", " | "),
    endsLines: fc.boolean(),
    stop: fc.constantFrom("", "."),
  })
  .map(({ perLine, separator, endsLines, stop }) => (all) => {
    const lines = linesOf(all, perLine).map((line) => line.join(separator));
    return lines.join(`${endsLines ? separator.trim() : ""}\n`) + stop;
  });
const defined = fc
  .tuple(fc.constantFrom(" ", "  ", "\t", ": ", " - "), fc.nat(3), fc.constantFrom("", "."))
  .map(
    ([separator, shift, stop]) =>
      (all) =>
        all.map((word, i) => word + separator + MEANINGS[(i + shift) % 4] + stop).join("\n"),
  );
const dressed = fc
  .constantFrom(
    (word) => `${word}.`,
    (word) => `- ${word}`,
    (word, i) => `${i + 1}. ${word}`,
    (word) => `${word}/SM`,
  )
  .map((dress) => (all) => all.map(dress).join("\n"));

const page = fc.record({
  known: fc.shuffledSubarray(KNOWN, { minLength: 8 }),
  isUpper: fc.boolean(),
  title: fc.constantFrom(
    "",
    "Five letter words",
    "My list, as of 2024",
    "Wordle answers:",
    "Valid guess list",
  ),
  gap: fc.constantFrom("\n", "\n\n"),
  write: fc.oneof({ arbitrary: wrapped, weight: 3 }, defined, dressed),
});

test("a known list in any layout is read whole, or refused with the way to read it", async () => {
  let refusals = 0;
  const numRuns = Number(process.env.GUESSWORK_FUZZ_RUNS ?? 400);
  const property = fc.asyncProperty(
    page,
    fc.context(),
    async ({ known, isUpper, title, gap, write }, context) => {
      const text = (title && title + gap) + write(known.map((word) => (isUpper ? word.toUpperCase() : word)));
      context.log(text);
      const path = file(text);
      const reading = await readWordList(path).catch((error) => {
        expect(error).toBeInstanceOf(UserError);
        expect(error.message).toMatch(/line \d+.*#all/);
        refusals++;
      });
      if (reading) expect(reading.words).toEqual(known);
      else expect((await readWordList(`${path}#all`)).words).toEqual(expect.arrayContaining(known));
    },
  );
  await fc.assert(property, { seed: 1, numRuns });
  expect(refusals).toBeLessThan(numRuns / 5);
});

describe("a reading that would lose many words", () => {
  test("stops, even where the first rows gave no sign of it", async () => {
    const all = KNOWN.flatMap((a) => KNOWN.map((b) => a + b));
    const path = file(`${all.slice(0, 600).join("\n")}\n${all.slice(600).join(", ")}`);
    await expect(readWordList(path)).rejects.toThrow(/line 601.*keep 600 and lose 424.*#all.*--word-column/);
    expect((await readWordList(`${path}#all`)).words).toEqual(all);
    expect((await readWordList(`${path}#1`)).words).toHaveLength(600);
  });

  test("stops where a title passes for a header", async () => {
    await expect(list("Common words\ncat horse\nelephant dog\nmouse ox\nzebu lioness")).rejects.toThrow(
      /#all/,
    );
  });

  test("warns of one rejected line that holds many", async () => {
    const { notes } = await list("crane\nox, cat, horse, elephant\nslate\nadieu\nirate");
    expect(notes.join()).toMatch(/rejected 1 of 5 entries.*#all/);
  });
});

test("a column of text that is left out gets a note, unless the user chose", async () => {
  const content = "word,synonym,n\ncrane,hoist,3\nslate,rock,2";
  expect((await list(content)).notes).toEqual([
    expect.stringMatching(/left out the text in column "synonym"/),
  ]);
  expect((await list(content, { wordColumn: "word" })).notes).toEqual([]);
});

test("definitions may follow words of any length", async () => {
  const content =
    "Club list of 2024\nAA lava [n -S]\nAAH to exclaim, in joy [v]\nAARDVARK a mammal [n -S]\nAB a muscle [n]";
  expect(await words(content)).toEqual(["aa", "aah", "aardvark", "ab"]);
});

test("--word-column overrules a guess at definitions", async () => {
  const content = "stem form tag\ncrane cranes (n)\nslate slated (v)\nadieu adieux (n)";
  expect(await words(content, { wordColumn: "form" })).toEqual(["cranes", "slated", "adieux"]);
});

test("#headwords takes the first word of each line", async () => {
  const reading = await readWordList(`${file("crane\nslate a rock\nadieu")}#headwords`);
  expect(reading).toMatchObject({ words: ["crane", "slate", "adieu"], notes: [] });
});

test.each(["3\ncrane/12,34\nslate\tpo:noun\nadieu/S po:noun", "crane/S\nslate/DS\nadieu"])(
  "Hunspell's flags and fields go in %j",
  async (content) => expect(await words(content)).toEqual(["crane", "slate", "adieu"]),
);

test.each(["<b>crane</b>\n<b>slate</b>", "crane=S\nslate=S", "1)crane\n2)slate", "crane.\nslate."])(
  "the markup in %j is never offered as an alphabet",
  async (content) => expect(await list(content).catch(({ message }) => message)).not.toMatch(/--alphabet/),
);

test("FALSE is no spreadsheet's doing in a list of capitals", async () => {
  await expect(list("CRANE\nFALSE", { lowercaseOnly: true })).rejects.toThrow(/Leave out --lowercase-only/);
});

test("nor is it in quotes", async () => {
  expect(await words('"crane",5\n"FALSE",9', { lowercaseOnly: true })).toEqual(["crane"]);
});

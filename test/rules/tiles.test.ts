import fc from "fast-check";
import { expect, test } from "vitest";
import { byCodePoint, foldWord, tilesOf } from "../../pipeline/rules/tiles.ts";

test("a tile is a grapheme", () => {
  expect(tilesOf("größe")).toHaveLength(5);
  expect(tilesOf("porq̃")).toEqual(["p", "o", "r", "q̃"]);
  expect(tilesOf("𐐨𐐩")).toHaveLength(2);
});

test("the shortcut for simple scripts agrees with the segmenter", () => {
  const segmenter = new Intl.Segmenter("und", { granularity: "grapheme" });
  for (let code = 0; code <= 0xd7ff; code++) {
    const character = String.fromCharCode(code);
    const word = `a${character}${character}가`;
    const expected = Array.from(segmenter.segment(word), ({ segment }) => segment);
    if (tilesOf(word).length !== expected.length) expect(tilesOf(word)).toEqual(expected);
  }
});

test("folding keeps accents and follows the locale", () => {
  expect(foldWord("SEN\u0303OR")).toBe("señor");
  expect(foldWord("GRÖẞE")).toBe("größe");
  expect(foldWord("KIRIK", "tr")).toBe("kırık");
  expect(foldWord("I\u0307LAHE", "tr")).toBe("ilahe");
  expect(foldWord("KIRIK")).toBe("kirik");
});

test("code point order is the order of UTF-8 bytes", () => {
  const text = fc.string({ unit: fc.constantFrom("a", "é", "\uffee", "𐐨", "𐐩", "😀"), maxLength: 3 });
  fc.assert(
    fc.property(
      text,
      text,
      (a, b) => Math.sign(byCodePoint(a, b)) === Buffer.compare(Buffer.from(a), Buffer.from(b)),
    ),
  );
});

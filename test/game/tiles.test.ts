import fc from "fast-check";
import { expect, test } from "vitest";
import { byCodePoint, foldWord, tilesOf } from "../../pipeline/game/tiles.ts";

const PLAIN = {};

test("a tile is a grapheme", () => {
  expect(tilesOf("größe", PLAIN)).toHaveLength(5);
  expect(tilesOf("porq̃", PLAIN)).toEqual(["p", "o", "r", "q̃"]);
  expect(tilesOf("𐐨𐐩", PLAIN)).toHaveLength(2);
});

test("the shortcut for simple scripts agrees with the segmenter", () => {
  const segmenter = new Intl.Segmenter("und", { granularity: "grapheme" });
  for (let code = 0; code <= 0xd7ff; code++) {
    const character = String.fromCharCode(code);
    const word = `a${character}${character}가`;
    const expected = Array.from(segmenter.segment(word), ({ segment }) => segment);
    if (tilesOf(word, PLAIN).length !== expected.length) expect(tilesOf(word, PLAIN)).toEqual(expected);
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

const JAMO = "ㄱㄴㄷㄹㅁㅂㅅㅇㅈㅊㅋㅌㅍㅎㅏㅑㅓㅕㅗㅛㅜㅠㅡㅣ";

test.each([
  ["λογος", {}, "λ ο γ ο σ"],
  ["avião", { foldAccents: true }, "a v i a o"],
  ["añadí", { foldAccents: true, alphabet: "ADIÑ" }, "a ñ a d i"],
  ["nhất", { foldAccents: true, alphabet: "aâhnt" }, "n h â t"],
  ["שלום", {}, "ש ל ו מ"],
  ["किताब", {}, "कि ता ब"],
  ["किताब", { foldAccents: true }, "क त ब"],
  ["किताब", { alphabet: "कतबिा" }, "क ि त ा ब"],
  ["किताब", { alphabet: "कतबा", foldAccents: true }, "क त ा ब"],
  ["किताब", { alphabet: "ककाकिततातिब" }, "कि ता ब"],
  ["ที่นำ", { alphabet: "ทนีำ", foldAccents: true }, "ท ี น ำ"],
  ["porq̃", { alphabet: "q̃opr" }, "p o r q̃"],
  ["blijft", { digraphs: ["IJ"] }, "b l ij f t"],
  ["ĳzer", { digraphs: ["ij"] }, "ij z e r"],
  ["dzsem", { digraphs: ["dz", "zs", "dzs"] }, "dzs e m"],
  ["bíjna", { digraphs: ["ij"], foldAccents: true }, "b ij n a"],
  ["가방", {}, "가 방"],
  ["가방", { alphabet: JAMO }, "ㄱ ㅏ ㅂ ㅏ ㅇ"],
  ["가방", { alphabet: "가방".normalize("NFD") }, "ㄱ ㅏ ㅂ ㅏ ㅇ"],
  ["왜꽃", { alphabet: JAMO }, "ㅇ ㅗ ㅏ ㅣ ㄱ ㄱ ㅗ ㅊ"],
  ["왜꽃", { alphabet: `${JAMO}ㅐㄲ` }, "ㅇ ㅗ ㅐ ㄲ ㅗ ㅊ"],
])("%s with %j is %s", (word, tiling, tiles) => {
  expect(tilesOf(word, tiling).join(" ")).toBe(tiles);
});

// Korean games play the letters of a syllable, which are called jamo, as tiles of their own.

// Unicode numbers a syllable's first, middle and last letters apart. These are the keyboard's letters in those orders.
const FIRST = { from: 0x1100, letters: "ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ" };
const MIDDLE = { from: 0x1161, letters: "ㅏㅐㅑㅒㅓㅔㅕㅖㅗㅘㅙㅚㅛㅜㅝㅞㅟㅠㅡㅢㅣ" };
const LAST = { from: 0x11a8, letters: "ㄱㄲㄳㄴㄵㄶㄷㄹㄺㄻㄼㄽㄾㄿㅀㅁㅂㅄㅅㅆㅇㅈㅊㅋㅌㅍㅎ" };

/** Each compound letter, followed by the two that it is made of. */
const COMPOUNDS = new Map(
  [
    "ㄲㄱㄱ ㄸㄷㄷ ㅃㅂㅂ ㅆㅅㅅ ㅉㅈㅈ ㄳㄱㅅ ㄵㄴㅈ ㄶㄴㅎ ㄺㄹㄱ ㄻㄹㅁ ㄼㄹㅂ ㄽㄹㅅ ㄾㄹㅌ ㄿㄹㅍ ㅀㄹㅎ ㅄㅂㅅ",
    "ㅐㅏㅣ ㅒㅑㅣ ㅔㅓㅣ ㅖㅕㅣ ㅘㅗㅏ ㅙㅗㅐ ㅚㅗㅣ ㅝㅜㅓ ㅞㅜㅔ ㅟㅜㅣ ㅢㅡㅣ",
  ]
    .flatMap((line) => line.split(" "))
    .map(([compound, ...parts]) => [compound, parts]),
);

export const isJamo = (tile: string): boolean => /^[\u3131-\u3163]$/.test(tile);

/** The text, with each jamo that is meant for the inside of a syllable as the keyboard's letter. */
export function withKeyboardJamo(text: string): string {
  return text.replace(/[\u1100-\u11ff]/g, (jamo) => {
    const [letter] = [FIRST, MIDDLE, LAST].flatMap(
      ({ from, letters }) => letters[jamo.charCodeAt(0) - from] ?? [],
    );
    return letter ?? jamo;
  });
}

/** A syllable's letters. A compound one, such as ㅘ, is taken apart unless the alphabet lists it. */
export function jamoOf(tile: string, alphabet: ReadonlySet<string>): string[] {
  if (!/[\u1100-\u11ff\u3131-\u3163\uac00-\ud7a3]/.test(tile)) return [...tile];
  const parts = (letter: string): string[] =>
    (!alphabet.has(letter) && COMPOUNDS.get(letter)?.flatMap(parts)) || [letter];
  return [...withKeyboardJamo(tile.normalize("NFD"))].flatMap(parts);
}

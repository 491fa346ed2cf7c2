// Tells whether a guessed code page has broken a file's words.
import { optionText, UserError } from "../../support/errors.ts";
import { listed } from "../../support/text.ts";
import { nameTheEncoding } from "../bytes.ts";
import { type InputFile, quote, share } from "../formats/table.ts";

/** A sign that is neither a letter nor the punctuation of real entries, or a letter of UTF-8 taken for two. */
const BROKEN = /[^\t -~\p{L}\p{M}\p{Pd}\xa0·´‘’“”…]|[ÂÃ][ªº]|º\p{L}{2}/u;
/** No language has letters of both kinds. Turkish, Romanian, Czech and Hungarian do in Windows-1252. */
const CLASHES = [
  [/[ðþý]/i, /[çüãîèìš]/i],
  [/õ/i, /û/i],
];
/** Loanwords and stray symbols are rarer than these. */
const LEAST_SHARE = { broken: 0.05, clashing: 0.005 };

/** `misspelt` has the entries that were rejected for their characters. */
export function checkGuessedEncoding(file: InputFile, words: string[], misspelt: string[]): void {
  const { path, guessedEncoding, notes, spelling } = file;
  if (!guessedEncoding) return;
  // Titles and remarks may have any sign.
  const entries = [...words, ...misspelt.filter((text) => !text.includes(" "))];
  const accented = entries.filter((text) => /[^ -~]/.test(text));
  const broken = accented.filter(
    (text) => BROKEN.test(text) && !(file.options.alphabet && spelling.isWord(text)),
  );
  const isCommon = (letters: RegExp): boolean =>
    share(entries, (text) => letters.test(text)) > LEAST_SHARE.clashing;
  const [clash] = CLASHES.find((kinds) => kinds.every(isCommon)) ?? [];
  const example =
    broken.length > accented.length * LEAST_SHARE.broken
      ? broken[0]
      : accented.find((text) => guessedEncoding === "Windows-1252" && clash?.test(text));
  if (example) {
    throw new UserError(
      `${path} is not UTF-8, and read as ${guessedEncoding} it has broken words, such as ${quote(example)}. ${nameTheEncoding()}`,
    );
  }
  if (accented.length === 0) return;
  const step = Math.ceil(accented.length / 4);
  const sample = listed(accented.filter((_, i) => i % step === 0).map(quote));
  notes.push(
    `${path} was read as ${guessedEncoding}, which gives ${sample}. If that is wrong, pass ${optionText("encoding")}.`,
  );
}

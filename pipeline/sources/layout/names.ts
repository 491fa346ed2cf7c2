import type { Cell } from "../formats/table.ts";

const anyOf = (names: string) => `(?:${names.trim().split(/\s+/).join("|")})`;
const whole = (names: string) => new RegExp(`^${anyOf(names)}$`);
const part = (names: string) => new RegExp(`(?:^| )${anyOf(names)}(?: |$)`);

const WORD = `words? wordform wordlist spelling ortho wort worter palabras? palavras? mots? parol[ae] woord
  kelime sozcuk slowo слово`;
const OTHER_WORD = `terms? tokens? lemmas? headwords? entry entries answers? guess guesses solutions? targets?
  equations? primes? unigram ngram`;
const COUNT = "counts? freqcount cnt occurrences? anzahl conteo";
const FREQUENCY = `freq frequency frequencies haufigkeit frequenz frecuencia frequencia frequence frequenza
  frequentie frekans siklik частота`;

/** The names of a column of words, and of counts: the surest last. */
const WORD_NAMES = [whole("text name form"), part(WORD), whole(OTHER_WORD), whole(WORD)];
const COUNT_NAMES = [
  whole("n f total weight hits"),
  part(`${COUNT} ${FREQUENCY} freq[a-z]+ subtlwf wf fpm per.million probability prob`),
  whole(`(?:word.|raw.|total.)?${anyOf(FREQUENCY)}`),
  whole(`(?:word.|raw.|total.)?${anyOf(COUNT)}`),
];
/** The names of columns whose numbers are not counts. */
const MEASURES = {
  "log frequencies": part("log logs ln lg logarithm zipf[a-z]* log(?:freq|prob|count|wf|p)[a-z]*"),
  "running totals": part("[ck]umul[a-z]* acumul[a-z]* cum(?:sum|freq|count)? running"),
  ranks: part(
    "rank ranking rang rango freqrank position pos index idx id ^(?:no|nr|row|line|unnamed|order)$",
  ),
  lengths: part("length len lange longitud longueur n?letters? n?chars? characters? n?syllables?"),
  "dates or pages": part("year date day page"),
};

/** "Freq_HAL" and "freqHAL" both become "freq hal". */
function plain(name: Cell): string {
  return String(name)
    .slice(0, 100)
    .normalize("NFD")
    .replace(/\p{M}/gu, "")
    .replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2")
    .replace(/\P{L}+/gu, " ")
    .trim()
    .toLowerCase();
}

const sureness = (patterns: RegExp[], text: string) => patterns.findLastIndex((name) => name.test(text)) + 1;

/** 0 for a name that does not suggest words, and more the surer it is. */
export const wordNameScore = (name: Cell): number => sureness(WORD_NAMES, plain(name));
export const countNameScore = (name: Cell): number => sureness(COUNT_NAMES, plain(name));

/** Whether the text could head a list of one column. */
export const isListHeading = (name: Cell): boolean => wordNameScore(name) > 2;

/** What a column holds, if its name says that it is not counts. */
export function measureNamed(name: Cell): string | undefined {
  const measure = Object.entries(MEASURES).find(([, pattern]) => pattern.test(plain(name)))?.[0];
  return measure === "dates or pages" && countNameScore(name) > 0 ? undefined : measure;
}

export function isKnownName(name: Cell): boolean {
  return wordNameScore(name) > 0 || countNameScore(name) > 0 || measureNamed(name) !== undefined;
}

/** The column that a flag names. The flag may list several names between commas, for several files. */
export function findName(names: Cell[], flag: string | undefined): number {
  const fold = (name: Cell) => String(name).trim().normalize("NFC").toLowerCase();
  for (const wanted of flag ? [flag, ...flag.split(",")] : []) {
    if (wanted === "") continue;
    const exact = names.indexOf(wanted);
    const index = exact >= 0 ? exact : names.findIndex((name) => fold(name) === fold(wanted));
    if (index >= 0) return index;
  }
  return -1;
}

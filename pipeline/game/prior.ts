// How plausible a word is as an answer. Nothing here is fitted to a list of answers.

export const PRIORS = ["likely", "frequency", "uniform"] as const;
export type PriorName = (typeof PRIORS)[number];

/** What is known of words in general. It covers every length, so that stems can be looked up. */
export interface Language {
  counts: ReadonlyMap<string, number | null>;
  /** Words mostly written with a capital. */
  names: ReadonlySet<string>;
  dictionary: ReadonlySet<string>;
  isOffensive(word: string): boolean;
}

const FREQUENCY_FLOOR = 1e-6;

/** Uses per million words at which about half of all readers would call a word fair. */
const HALF_FAMILIAR = 0.2;
const STEEPNESS = 1.5;
/** What is left for a word that the corpus never saw. */
const UNSEEN = 0.005;
const MARKDOWN = { plural: 0.02, pastTense: 0.1, offensive: 0.01 };
/** The share of a capitalised word's count that is credited to the ordinary word. */
const ORDINARY_SHARE_OF_NAME = 0.02;
const MOST_INFLECTED_PER_USE = 5;

function pluralStems(word: string): string[] {
  if (!word.endsWith("s") || word.endsWith("ss")) return [];
  const stems = [word.slice(0, -1)];
  if (/(s|x|z|ch|sh|o)es$/.test(word)) stems.push(word.slice(0, -2));
  if (word.endsWith("ies")) stems.push(`${word.slice(0, -3)}y`);
  return stems;
}

function pastStems(word: string): string[] {
  if (!word.endsWith("ed") || word.endsWith("eed")) return [];
  const root = word.slice(0, -2);
  return [root, `${root}e`, root.replace(/(.)\1$/, "$1"), root.replace(/i$/, "y")];
}

function inflections(word: string): string[] {
  const root = word.replace(/e$/, "");
  const doubled = word + word.slice(-1);
  const endings = [`${word}s`, `${word}es`, `${root}ed`, `${root}ing`, `${doubled}ed`, `${doubled}ing`];
  return word.endsWith("y") ? [...endings, `${word.slice(0, -1)}ies`, `${word.slice(0, -1)}ied`] : endings;
}

function likelyPrior({ counts, names, dictionary, isOffensive }: Language): (word: string) => number {
  let total = 0;
  for (const count of counts.values()) total += count ?? 0;
  const uses = (word: string): number =>
    (counts.get(word) ?? 0) * (names.has(word) ? ORDINARY_SHARE_OF_NAME : 1);

  // A stem far rarer than the word is a coincidence, as "chao" is for "chaos".
  const derivesFrom = (word: string, stems: string[]): boolean =>
    stems.some((stem) => {
      const isWord = dictionary.has(stem) || counts.has(stem);
      return isWord && (uses(stem) * 20 >= uses(word) || !counts.get(word));
    });

  return (word) => {
    // Whoever knows "abhorred" knows "abhor", and "cranes" shows that Crane is not only a name.
    // The cap is for forms that belong to another word, as "soared" does not belong to "soare".
    const inflected = inflections(word).reduce((sum, form) => sum + uses(form), 0);
    const familyUses = uses(word) + Math.min(inflected, MOST_INFLECTED_PER_USE * (counts.get(word) ?? 0));
    const odds = ((familyUses / total) * (1e6 / HALF_FAMILIAR)) ** STEEPNESS;
    let prior = UNSEEN + ((1 - UNSEEN) * odds) / (1 + odds);
    if (derivesFrom(word, pluralStems(word))) prior *= MARKDOWN.plural;
    if (derivesFrom(word, pastStems(word))) prior *= MARKDOWN.pastTense;
    if (isOffensive(word)) prior *= MARKDOWN.offensive;
    return prior;
  };
}

/** Each word's prior, in (0, 1]. Without any count, all words are alike. */
export function priorsOf(words: readonly string[], name: PriorName, language: Language): number[] {
  const countOf = (word: string): number => language.counts.get(word) ?? 0;
  const largest = words.reduce((most, word) => Math.max(most, countOf(word)), 0);
  if (name === "uniform" || largest === 0) return words.map(() => 1);
  const priorOf =
    name === "likely"
      ? likelyPrior(language)
      : (word: string): number =>
          language.isOffensive(word) ? FREQUENCY_FLOOR : Math.max(countOf(word) / largest, FREQUENCY_FLOOR);
  // Twelve decimals let SQL add priors as whole numbers, whose sums do not depend on their order.
  return words.map((word) => Math.round(priorOf(word) * 1e12) / 1e12);
}

// How plausible a word is as an answer. No word has a value of its own, but `likely` is not free of the original
// game's answers. Its form was revised with all of them in view, and `BY_LEVEL` was fitted to every other one.
import { power } from "../support/numbers.ts";

export const PRIORS = ["likely", "frequency", "uniform"] as const;
export type PriorName = (typeof PRIORS)[number];

/** What is known of words in general. It covers every length, so that stems can be looked up. */
export interface Language {
  counts: ReadonlyMap<string, number | null>;
  /** Words mostly written with a capital. */
  names: ReadonlySet<string>;
  dictionary: ReadonlySet<string>;
  /** Each word's level in SCOWL. Only English words have these, and only they are judged by their endings. */
  levels?: ReadonlyMap<string, number>;
  /** Whether the default dictionary's most careful list leaves it out. */
  isDoubtful(word: string): boolean;
  isSlur(word: string): boolean;
}

const FREQUENCY_FLOOR = 1e-6;

/** Uses per million words at which a word is taken to be half familiar. */
const HALF_FAMILIAR = 0.15;
const STEEPNESS = 1.25;

/** The prior of a word that the corpus never saw, and of one that it saw often. */
interface Range {
  unseen: number;
  common: number;
}

const WITHOUT_LEVELS: Range = { unseen: 0.01, common: 1 };
const BY_LEVEL: [upTo: number, Range][] = [
  [35, { unseen: 0.15, common: 1 }],
  [40, { unseen: 0.15, common: 0.8 }],
  [50, { unseen: 0.15, common: 0.7 }],
  [60, { unseen: 0.04, common: 0.3 }],
  [70, { unseen: 0.01, common: 0.13 }],
];
const UNLISTED: Range = { unseen: 0.001, common: 0.04 };
/** Up to this level, most speakers know a word. */
export const FAMILIAR_LEVEL = 40;
const MARKDOWN = { plural: 0.02, pastTense: 0.1, name: 0.3, doubtful: 0.1, slur: 0.01 };
/** A noun is used about this many times for each use of its plural. */
const USES_PER_INFLECTED = 5;

function pluralStems(word: string): string[] {
  if (!word.endsWith("s") || word.endsWith("ss")) return [];
  const stems = [word.slice(0, -1)];
  if (/(s|x|z|ch|sh|o)es$/.test(word)) stems.push(word.slice(0, -2));
  if (word.endsWith("ies")) stems.push(`${word.slice(0, -3)}y`);
  if (word.endsWith("ves")) stems.push(`${word.slice(0, -3)}f`, `${word.slice(0, -3)}fe`);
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

function likelyPrior({
  counts,
  names,
  dictionary,
  levels,
  isDoubtful,
  isSlur,
}: Language): (word: string) => number {
  let total = 0;
  for (const count of counts.values()) total += count ?? 0;
  const uses = (word: string): number => counts.get(word) ?? 0;
  const familiarity = (count: number): number => {
    const odds = power((count / total) * (1e6 / HALF_FAMILIAR), STEEPNESS);
    return odds / (1 + odds);
  };

  // A stem far rarer than the word is a coincidence, as "chao" is for "chaos".
  const derivesFrom = (word: string, stems: string[]): boolean =>
    !!levels &&
    stems.some((stem) => (dictionary.has(stem) || counts.has(stem)) && uses(stem) * 20 >= uses(word));

  return (word) => {
    const forms = levels ? inflections(word) : [];
    const inflected = forms.reduce((sum, form) => sum + (names.has(form) ? 0 : uses(form)), 0);
    // Whoever knows "abhorred" knows "abhor". The cap is for forms of another word: "soared" is not of "soare".
    const familyUses = uses(word) + Math.min(inflected, USES_PER_INFLECTED * uses(word));
    const level = levels?.get(word) ?? Number.POSITIVE_INFINITY;
    const { unseen, common } = levels
      ? (BY_LEVEL.find(([upTo]) => level <= upTo)?.[1] ?? UNLISTED)
      : WITHOUT_LEVELS;
    let prior = unseen + (common - unseen) * familiarity(familyUses);
    // Inflections in lower case clear a name: "cranes" shows that Crane is a word too. So does a low level.
    if (names.has(word) && level > FAMILIAR_LEVEL)
      prior *= Math.max(MARKDOWN.name, familiarity(USES_PER_INFLECTED * inflected));
    if (derivesFrom(word, pluralStems(word))) prior *= MARKDOWN.plural;
    if (derivesFrom(word, pastStems(word))) prior *= MARKDOWN.pastTense;
    if (isDoubtful(word)) prior *= MARKDOWN.doubtful;
    if (isSlur(word)) prior *= MARKDOWN.slur;
    return prior;
  };
}

/** Twelve decimals let SQL add priors as whole numbers, whose sums do not depend on their order. */
export const roundedPrior = (prior: number): number => Math.max(Math.round(prior * 1e12), 1) / 1e12;

/** Each word's prior, in (0, 1]. Without any count, all words are alike. */
export function priorsOf(words: readonly string[], name: PriorName, language: Language): number[] {
  const countOf = (word: string): number => language.counts.get(word) ?? 0;
  const largest = words.reduce((most, word) => Math.max(most, countOf(word)), 0);
  if (name === "uniform" || largest === 0) return words.map(() => 1);
  const priorOf =
    name === "likely"
      ? likelyPrior(language)
      : (word: string): number =>
          language.isDoubtful(word) ? FREQUENCY_FLOOR : Math.max(countOf(word) / largest, FREQUENCY_FLOOR);
  return words.map((word) => roundedPrior(priorOf(word)));
}

// English slurs for a people, a faith, a sexuality or a disability. The list is model-labelled, with the `cuss`
// package as a checklist. It leaves out words whose everyday sense is harmless, such as "chink" and "queer".
const SLURS = new Set(
  `abbo abo blackamoor boche bohunk boong boonga bosche bufty chinaman chinamen chinky coolie cooly
  coon dago darkey darkie darky dyke dykey eyetie fag faggot faggoty faggy fagot ginzo gippo gipsy
  golliwog gollywog gook goy goyim greaseball gringo gyp gypped gyppie gyppo gyppy gypsy hairyback
  hebe heeb honkey honkie honky hori injun jap jewed jigaboo kaffir kafir kike kraut lesbo lez lezz
  lezzie lezzy lubra mongoloid mulatto munt negress negro nigga nigger niggery nignog octoroon paki
  peckerwood picaninny piccaninny pickaninny pikey polack poof poofter poofy quadroon quashie raghead
  redskin retard sambo schwartze sheeney sheeny shemale shiksa shylock spastic spaz spazz spic spick
  spik squarehead squaw towelhead trannie tranny wetback whitey wigga wigger wog wop yid zambo`.split(/\s+/),
);

export function isSlur(word: string): boolean {
  const singulars = [word, word.replace(/s$/, ""), word.replace(/ies$/, "y"), word.replace(/oes$/, "o")];
  return singulars.some((singular) => SLURS.has(singular));
}

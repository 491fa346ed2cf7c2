// The words that the article singles out. All of them follow from the scores.
import { hasCounts, type Opener, type ReportData, type StudiedOpener } from "./data.ts";
import { leastBy } from "./statistics.ts";

/** So many of the words with the most vowels are named, since people like to open with those. */
const VOWEL_WORDS = 2;
const LEAST_VOWELS = 4;

export interface Winners {
  /** It always wins, if any word does. */
  best: StudiedOpener;
  /** The best word that most people know, where that is another one. */
  familiar?: Opener;
  /** The best word that always wins in hard mode. */
  hard?: StudiedOpener;
  casual: StudiedOpener;
  withVowels: StudiedOpener[];
  weakest: StudiedOpener;
}

/** There must be a scored word. */
export function winnersOf(data: ReportData): Winners {
  const { openers, studied } = data;
  const [best] = studied;
  const field = openers.filter(({ failures }) => (failures === 0) === (best.failures === 0));
  const polite = studied.filter(({ is_slur }) => !is_slur);
  const safe = studied.filter(({ hard }) => hard.failures === 0);
  return {
    best,
    familiar: hasCounts(data) && !best.is_familiar ? field.find(({ is_familiar }) => is_familiar) : undefined,
    hard: safe.length > 0 ? leastBy(safe, ({ by_hard_mode }) => by_hard_mode) : undefined,
    casual: leastBy(studied, ({ casual_mean }) => casual_mean),
    withVowels: polite
      .filter(
        ({ word, vowels, by_vowels }) =>
          by_vowels <= VOWEL_WORDS && vowels >= LEAST_VOWELS && word !== best.word,
      )
      .sort((a, b) => a.mean - b.mean),
    weakest: polite.at(-1) ?? best,
  };
}

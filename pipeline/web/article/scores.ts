// The scores that the pipeline puts into the article for its script.
import type { OpenerScore, Score } from "../../analysis/score.ts";

export interface ScoredOpener extends OpenerScore {
  /** Both are missing for a saved word that the build only took in. */
  hard?: Omit<OpenerScore, "word"> | null;
  effort?: Score["effort"];
}

export interface ArticleData {
  best: string;
  /** As `rank --by guesses` orders them. */
  scores: ScoredOpener[];
  /** The names of the measures that rank all words. */
  measures: string[];
  /** For each word of the lexicon, its rank by each measure. They are in base 36, which keeps the page small. */
  ranks: string[];
}

// The measures that first words are ranked by. Each is a column that `sql/staging/word_measures.sql` works
// out. Its rank, its leaders, its `--by` and its place in the report all follow from this list.

export interface Measure {
  /** Its column in `rankings`. */
  column: string;
  /** What `rank --by` calls it. */
  name: string;
  /** What the report calls it. */
  title: string;
  /** What its leader does, to end the question "Which first word …?". */
  aim: string;
  /** Its column's comment. */
  meaning: string;
  best: "highest" | "lowest";
  /** How many the report shows. */
  decimals: number;
}

/** In the order of their columns. */
export const MEASURES = [
  {
    column: "strength",
    name: "strength",
    title: "Guess Strength",
    aim: "gets the most greens and yellows",
    meaning: "Guess Strength: mean_yellows, plus mean_greens times the green weight",
    best: "highest",
    decimals: 3,
  },
  {
    column: "weighted_strength",
    name: "weighted-strength",
    title: "Weighted strength",
    aim: "is a likely answer and gets the most greens and yellows",
    meaning: "strength times prior",
    best: "highest",
    decimals: 3,
  },
  {
    column: "entropy",
    name: "entropy",
    title: "Entropy (bits)",
    aim: "tells the most about the answer",
    meaning: "The information in its colours, in bits",
    best: "highest",
    decimals: 3,
  },
  {
    column: "expected_remaining",
    name: "remaining",
    title: "Words left",
    aim: "leaves the fewest answers, on average",
    meaning: "The answers that still fit after it, on average",
    best: "lowest",
    decimals: 1,
  },
  {
    column: "worst_case",
    name: "minimax",
    title: "Worst case",
    aim: "leaves the fewest answers in the worst case",
    meaning: "The most answers that can still fit after it",
    best: "lowest",
    decimals: 0,
  },
  {
    column: "group_count",
    name: "groups",
    title: "Groups",
    aim: "can get the most different colourings",
    meaning: "The number of different patterns that it can get",
    best: "highest",
    decimals: 0,
  },
] as const satisfies readonly Measure[];

export type MeasureColumn = (typeof MEASURES)[number]["column"];

export const DEFAULT_MEASURE = "weighted-strength";

/** In the order in which readers meet them: the default first. */
export const LISTED_MEASURES = MEASURES.toSorted(
  (a, b) => Number(b.name === DEFAULT_MEASURE) - Number(a.name === DEFAULT_MEASURE),
);

/** The other names that `rank --by` knows. They come from opener_scores. */
export const RANKINGS_IN_GUESSES = ["guesses", "casual"] as const;

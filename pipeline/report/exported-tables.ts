/** The tables that the report exports beside its own. */
export const EXPORTED_TABLES = [
  "words",
  "rejected",
  "letter_stats",
  "rankings",
  "pattern_groups",
  "simulations",
  "guess_counts",
  "games",
  "openers",
  "best_play",
  "opener_scores",
  "opening_pairs",
  "difficulty",
];

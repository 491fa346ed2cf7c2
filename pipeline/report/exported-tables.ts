/** The tables that the report exports beside its own. `rejected` is not among them, as it quotes the user's files. */
export const EXPORTED_TABLES = [
  "words",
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

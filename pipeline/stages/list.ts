import { manifest } from "../support/node/paths.ts";
import { LEXICON_TABLES } from "../warehouse/lexicon.ts";
import { MACRO_VARIABLES } from "../warehouse/macro-variables.ts";
import { EXPORTED_TABLES, namesOf } from "../warehouse/models.ts";
import { findingsHash } from "../warehouse/saved-searches.ts";
import { DECLARED_OPTIONS, type OptionName } from "./options.ts";
import type { Build, Stage } from "./stage.ts";

/** The options that `readLexicon` reads, apart from the green weight. */
const LEXICON_OPTIONS: OptionName[] = [
  "alphabet",
  "locale",
  "foldAccents",
  "digraphs",
  "rule",
  "maxGuesses",
  "seed",
  "answerWeights",
  "repeatRate",
];

function filesOf({ inputs }: Build): Record<string, string> {
  const files: Record<string, string> = {};
  for (const { role, name, sha256 } of inputs)
    files[`the ${role} file`] = `${files[`the ${role} file`] ?? ""}${name} ${sha256};`;
  return files;
}

export const STAGES: Stage[] = [
  {
    name: "ingest",
    makes: ["words", "word_traits", "rejected", "excluded_words", "history"],
    reads: [],
    outside: filesOf,
    facts: [
      "length",
      "guesses",
      "answers",
      "answers_from",
      "as_of",
      "repeat_rate",
      "uses.frequencies",
      "uses.levels",
      ...MACRO_VARIABLES,
    ],
    code: () => import("./ingest.ts"),
  },
  {
    name: "pairs",
    makes: ["pair_tiles", "pairs", "_tiles_of", "_colours_of", "_turns_in", "colour", "words_left"],
    reads: [],
    code: () => import("./pairs.ts"),
  },
  {
    name: "rank",
    makes: ["rankings", "pattern_groups", "letter_stats", "next_guesses", "strength_at"],
    reads: [],
    uses: ["rule"],
  },
  {
    name: "simulate",
    makes: ["simulations", "guess_counts", "games"],
    reads: [...LEXICON_TABLES, "leading_words"],
    uses: [...LEXICON_OPTIONS, "greenWeight"],
    outside: ({ budget }) => ({ "the budget": JSON.stringify(budget) }),
    facts: ["cuts.simulate"],
    loads: ["kernels"],
    code: () => import("./simulate.ts"),
  },
  {
    name: "solve",
    makes: ["openers", "best_play", "opener_scores", "opening_pairs", "difficulty"],
    reads: [...LEXICON_TABLES, "words_to_score", "rankings"],
    uses: LEXICON_OPTIONS,
    outside: ({ paths, settings, budget }) => ({
      "the budget": JSON.stringify(budget),
      "the saved searches": findingsHash(paths.searches, settings.maxGuesses),
    }),
    facts: [
      "best_is_proven.normal",
      "best_is_proven.hard",
      "best_is_proven.familiar",
      "best_is_proven.three",
      "best_for_three",
      "best_for_three_share",
      "best_pair",
      "best_pair_total",
      "ran_proofs",
      "casual_margin.leaders",
      "casual_margin.others",
    ],
    loads: ["kernels"],
    code: () => import("./solve.ts"),
  },
  {
    name: "report",
    makes: ["claims", ...namesOf("reports")],
    reads: [...EXPORTED_TABLES, ...LEXICON_TABLES, "scored_openers", "answer_evidence", "three_greens"],
    // The article lists them all, with the files and the version.
    uses: DECLARED_OPTIONS.map(([name]) => name),
    outside: (build) => ({ ...filesOf(build), "the version": manifest().version }),
    facts: ["manifest_sha256", "openings"],
    loads: ["kernels", "pages"],
    code: () => import("./report.ts"),
  },
];

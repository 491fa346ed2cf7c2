import { findingsHash } from "../engine/saved-searches.ts";
import type { Stage } from "./stage.ts";

export const STAGES: Stage[] = [
  {
    name: "ingest",
    needs: [],
    options: [
      "answers",
      "prior",
      "length",
      "alphabet",
      "locale",
      "lowercaseOnly",
      "wordColumn",
      "frequencyColumn",
    ],
    reads: ({ inputs }) => {
      const files: Record<string, string> = {};
      for (const { role, name, sha256 } of inputs) {
        files[`the ${role} file`] = `${files[`the ${role} file`] ?? ""}${name} ${sha256};`;
      }
      return files;
    },
    relations: ["words", "rejected", "excluded_words"],
    facts: ["excluded_words", "uses_counts"],
    load: () => import("./ingest.ts"),
  },
  {
    name: "pairs",
    needs: ["ingest"],
    options: ["rule"],
    relations: ["pair_tiles", "pairs"],
    load: () => import("./pairs.ts"),
  },
  {
    name: "rank",
    needs: ["pairs"],
    options: ["greenWeight", "answerWeights"],
    relations: ["pattern_groups", "letter_stats", "rankings"],
    load: () => import("./rank.ts"),
  },
  {
    name: "simulate",
    needs: ["rank"],
    options: ["seed"],
    relations: ["simulations", "guess_counts", "games"],
    facts: ["cuts.simulate"],
    load: () => import("./simulate.ts"),
  },
  {
    name: "solve",
    needs: ["rank"],
    options: [],
    reads: ({ paths, settings }) => ({ "the saved searches": findingsHash(paths.searches, settings.rule) }),
    relations: ["openers", "best_play"],
    facts: ["best_is_proven.normal", "best_is_proven.hard"],
    load: () => import("./solve.ts"),
  },
  {
    name: "report",
    needs: ["simulate", "solve"],
    options: [],
    relations: ["claims"],
    facts: ["manifest_sha256"],
    load: () => import("./report.ts"),
  },
];

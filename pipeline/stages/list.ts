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
    tables: ["words", "rejected"],
    load: () => import("./ingest.ts"),
  },
  {
    name: "pairs",
    needs: ["ingest"],
    options: ["rule"],
    tables: ["pair_tiles"],
    views: ["pairs"],
    load: () => import("./pairs.ts"),
  },
  {
    name: "rank",
    needs: ["pairs"],
    options: ["greenWeight", "answerWeights"],
    tables: ["pattern_groups", "letter_stats", "rankings"],
    load: () => import("./rank.ts"),
  },
  {
    name: "simulate",
    needs: ["rank"],
    options: ["seed"],
    tables: ["simulations", "guess_counts", "games"],
    facts: ["cuts.simulate"],
    load: () => import("./simulate.ts"),
  },
  {
    name: "solve",
    needs: ["rank"],
    options: [],
    reads: ({ paths, settings }) => ({ "the saved searches": findingsHash(paths.searches, settings.rule) }),
    tables: ["openers", "best_play"],
    facts: ["best_is_proven.normal", "best_is_proven.hard"],
    load: () => import("./solve.ts"),
  },
  {
    name: "report",
    needs: ["simulate", "solve"],
    options: [],
    tables: ["claims"],
    facts: ["manifest_sha256"],
    load: () => import("./report.ts"),
  },
];

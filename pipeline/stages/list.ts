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
    options: ["greenWeight", "answerWeights", "seed"],
    tables: ["pattern_groups", "letter_stats", "rankings"],
    load: () => import("./rank.ts"),
  },
];

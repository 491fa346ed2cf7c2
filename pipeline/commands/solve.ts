import { resolve } from "node:path";
import type { SolveOptions } from "../api/solve.ts";
import * as check from "../checks.ts";
import { UserError } from "../errors.ts";
import { type Command, listFlag, MODE_FLAG, numberFlag, switchFlag, TURNS, textFlag } from "./command.ts";

export const solve: Command<SolveOptions> = {
  usage: "solve [turns..]",
  summary: "Find the least total of guesses, with proof",
  positional: TURNS,
  flags: {
    opener: listFlag("Solve for these guesses"),
    best: numberFlag("Find the N best of all guesses [1, without --opener]"),
    mode: MODE_FLAG,
    "max-guesses": numberFlag("Every answer must be found within this many, played turns included [6]"),
    width: numberFlag("Try only N guesses at each step: quick, but no proof [all]"),
    tree: textFlag("Write the best guess's strategy to this file"),
    fresh: switchFlag("Ignore saved searches"),
    memory: numberFlag("The cap on the search's caches, in MB [1024]"),
  },

  async run({ options, common, destination, print }) {
    if (
      destination.file &&
      options.tree &&
      resolve(destination.file) === resolve(check.path("tree", options.tree))
    ) {
      throw new UserError("--tree and --output name the same file. Give each its own.");
    }
    const [{ solve }, { SOLUTION_COLUMNS }, { rowsTable }] = await Promise.all([
      import("../api/solve.ts"),
      import("../engine/solution.ts"),
      import("../warehouse/results.ts"),
    ]);
    await print(rowsTable(SOLUTION_COLUMNS, await solve({ ...options, ...common })));
  },
};

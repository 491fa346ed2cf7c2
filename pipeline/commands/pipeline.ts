import type { PipelineOptions } from "../api/pipeline.ts";
import { nearby } from "../paths.ts";
import { type Command, listFlag, numberFlag, switchFlag, textFlag } from "./command.ts";

export const pipeline: Command<PipelineOptions> = {
  usage: "pipeline",
  summary: "Build the warehouse and the reports",
  flags: {
    dictionary: listFlag("Legal guesses; repeatable [the Scrabble lists]"),
    frequencies: textFlag("Word counts [SUBTLEX-US]"),
    answers: textFlag("top:N (by prior), all, or a file [top:2500]"),
    "exclude-answers": textFlag("A file of words that stay guessable but are not answers"),
    prior: textFlag("likely, frequency or uniform [likely]"),
    "answer-weights": textFlag("How answers count in rankings and means: equal or prior [equal]"),
    "green-weight": numberFlag("How many yellows a green is worth [2.5]"),
    rule: textFlag("wordle or naive [wordle]"),
    length: numberFlag("Tiles per word, 2 to 10 [the list's one length, else 5]"),
    alphabet: textFlag("The characters that are tiles [any letter]"),
    locale: textFlag("How case folds, such as tr"),
    "lowercase-only": switchFlag("Drop dictionary entries that have a capital"),
    "word-column": textFlag(
      "The words' column in a table: a name or number, or several between commas [detected]",
    ),
    "frequency-column": textFlag("The counts' column, by name or number [detected]"),
    until: textFlag("The last stage: ingest, pairs, rank, simulate, solve or report [report]"),
    force: switchFlag("Rerun stages that are up to date"),
    seed: numberFlag("The seed of random play [1]"),
    "max-pairs": numberFlag("Refuse a cross join larger than this [500000000]"),
  },
  inputFlags: ["dictionary", "frequencies", "answers", "exclude-answers"],

  async run({ options, common, destination, print }) {
    const { BEST_WORD_COLUMNS, bestWords, runPipeline } = await import("../api/pipeline.ts");
    const { withWarehouse } = await import("../api/common.ts");
    const { rowsTable } = await import("../warehouse/results.ts");

    const { warehouse, reports } = await runPipeline({ ...options, ...common });
    common.reporter.note("");
    const best = await withWarehouse(common, bestWords);
    if (best.length > 0 || destination.format !== "table") await print(rowsTable(BEST_WORD_COLUMNS, best));
    common.reporter.note(`\nWarehouse: ${nearby(warehouse)}`);
    if (reports)
      common.reporter.note(`Reports:   ${nearby(reports)} (begin with index.html or best-first-words.md)`);
  },
};

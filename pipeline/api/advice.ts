// The table of `guesswork next`.

import { ADVISE_OPTIONS, type AdviceSettings, advise, type Suggestion } from "../analysis/advise.ts";
import { STRATEGIES } from "../engine/strategies/list.ts";
import { dayText } from "../support/dates.ts";
import type { Schema } from "../warehouse/database.ts";
import type { OutputTable } from "../warehouse/formats.ts";
import { rowsTable } from "../warehouse/results.ts";
import { withCall } from "./call.ts";
import type { ProjectSettings } from "./project.ts";

export { ADVISE_OPTIONS };

const COLUMNS: Schema<Suggestion> = { word: "varchar", probability: "double", score: "double" };

const OPENING_BOARDS = {
  aim: "splits the words into the most groups, and may win at once",
  score: "the bits that the boards may still hide, less a credit for the chance of a win; lower is better",
};

export function adviceTable(project: ProjectSettings, settings: AdviceSettings): Promise<OutputTable> {
  return withCall(project, async (call) => {
    const { suggestions, candidates, isSolved, pool, boards } = await advise(call, settings);
    const showsCandidates = settings.candidates || isSolved;
    const opensBoards = boards && settings.strategy === "expected" && settings.turns.length === 0;
    const { aim, score } = opensBoards ? OPENING_BOARDS : STRATEGIES[settings.strategy];
    const player = pool === "words" ? "does not know the list of answers" : "knows the list of answers";
    if (!showsCandidates) call.reporter.note(`Which guess ${aim}, for a player who ${player}?`);
    const { history } = call.lexicon;
    if (history) call.reporter.note(`This is for the puzzle of ${dayText(history.asOf)}.`);
    call.reporter.note(`The score is ${showsCandidates ? "the word's prior" : score}.`);
    if (showsCandidates && boards)
      return rowsTable<Suggestion & { board: number }>(
        { board: "integer", ...COLUMNS },
        boards.flatMap(({ candidates }, i) =>
          candidates.slice(0, settings.top).map((one) => ({ board: i + 1, ...one })),
        ),
      );
    return rowsTable(COLUMNS, showsCandidates ? candidates.slice(0, settings.top) : suggestions);
  });
}

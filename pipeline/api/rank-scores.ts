// `rank --by guesses` and `--by casual`: the rows of opener_scores, with any word that it lacks worked out on the spot.

import type { Call } from "../analysis/call.ts";
import { CASUAL_LEADERS, CasualPlayer } from "../analysis/casual.ts";
import { closeLook } from "../analysis/effort.ts";
import { evaluate, savedScores } from "../analysis/evaluator.ts";
import { behindBest, byStanding, mayYetWin, type OpenerScore } from "../analysis/score.ts";
import { openersOf } from "../analysis/warnings.ts";
import type { Mode } from "../game/colours.ts";
import { checkFamiliar, familiarWords, wordsOf } from "../game/lexicon.ts";
import { wordsOfOpener } from "../game/openers.ts";
import { wholeGame } from "../game/spec.ts";
import { byCodePoint } from "../game/tiles.ts";
import { optionText, UserError } from "../support/errors.ts";
import { type Reporter, reporterFrom } from "../support/reporter.ts";
import { counted, grouped, guessesInWords, listed } from "../support/text.ts";
import type { Database } from "../warehouse/database.ts";
import { type Facts, guessLimitIn } from "../warehouse/facts.ts";
import { readLexicon } from "../warehouse/lexicon.ts";
import { queryObjects } from "../warehouse/query.ts";
import { OPENER_RANKING_COLUMNS, type OpenerRanking, readScores } from "../warehouse/solver-rows.ts";
import { withCall } from "./call.ts";
import { type ProjectSettings, withResults } from "./project.ts";

export interface ScoresQuestion {
  by: "guesses" | "casual";
  mode: Mode;
  top: number;
  word: string[];
  where?: string;
  familiar: boolean;
}

type Scored = Pick<OpenerRanking, "word" | "mean" | "failures" | "casual_mean">;

const ORDERS: Record<ScoresQuestion["by"], (a: Scored, b: Scored) => number> = {
  guesses: byStanding,
  casual: (a, b) => (a.casual_mean ?? 0) - (b.casual_mean ?? 0) || byCodePoint(a.word, b.word),
};

/** The rows that have the figure in question, ranked by it. */
const rankedBy = (by: ScoresQuestion["by"], table: OpenerRanking[]): OpenerRanking[] =>
  table
    .filter(({ casual_mean }) => by === "guesses" || casual_mean !== null)
    .sort(ORDERS[by])
    .map((row, place) => ({ ...row, rank: place + 1 }));

/** The table's scores stand, unless `solve` has proven one since, or a close look finds a better way for one that loses. */
async function scoresOf(
  call: Call,
  openers: string[],
  table: OpenerRanking[],
  mode: Mode,
): Promise<OpenerScore[]> {
  const game = wholeGame(call.lexicon, mode);
  const proven = wordsOf((await savedScores(call, game)).filter(({ status }) => status === "proven"));
  const known = table.filter(
    ({ word, status }) => openers.includes(word) && !(status === "upper-bound" && proven.includes(word)),
  );
  const open = openers.filter((opener) => !known.some((row) => row.word === opener && !mayYetWin(row)));
  if (open.length === 0) return known;
  call.reporter.note(`Working out ${listed(open, 8)}.`);
  const found = await evaluate(call, game, open, { ...closeLook(game, call.budget), scoresLosers: true });
  const scores = [...found, ...known].sort(byStanding);
  return openers.flatMap((opener) => scores.find(({ word }) => word === opener) ?? []);
}

/** A figure that the table lacks gets the rank that it would have if it alone were added. */
async function namedRows(
  call: Call,
  openers: string[],
  table: OpenerRanking[],
  { by, mode }: ScoresQuestion,
): Promise<OpenerRanking[]> {
  const sampled = rankedBy("casual", table);
  const unsampled = openers.filter((opener) => !wordsOf(sampled).includes(opener));
  const played =
    unsampled.length > 0
      ? await CasualPlayer.with(call, unsampled, (player) => player.asLeaders(unsampled))
      : [];
  const casual = new Map([...sampled, ...played].map((row) => [row.word, row]));
  const [ranked, behind] = [by === "casual" ? sampled : table, behindBest(table)];
  return (await scoresOf(call, openers, table, mode)).map((score) => {
    const { word, mean, status, failures, trap } = score;
    const { casual_mean = null, casual_loss_rate = null } = casual.get(word) ?? {};
    const gapTo = (row: Scored): number => ORDERS[by](row, { ...score, casual_mean });
    const own = ranked.find((row) => row.word === word && gapTo(row) === 0);
    return {
      rank: own?.rank ?? 1 + ranked.filter((row) => row.word !== word && gapTo(row) <= 0).length,
      word,
      mode,
      is_familiar: wordsOfOpener(word, call.lexicon).every((part) => familiarWords(call.lexicon).has(part)),
      mean,
      behind: behind(score),
      status,
      failures,
      trap,
      casual_mean,
      casual_loss_rate,
    };
  });
}

async function meeting(where: string, rows: OpenerRanking[], db: Database): Promise<OpenerRanking[]> {
  await db.load("temp.main.ranked_openers", OPENER_RANKING_COLUMNS, rows);
  return queryObjects<OpenerRanking>(
    db,
    `select opener_scores.*
    from ranked_openers as opener_scores
    left join rankings using (word)
    left join words using (word, is_answer, prior)
    where (${where}\n)
    order by opener_scores.rowid`,
  );
}

/** Runs of neighbours whose order the sampled games cannot settle. */
function closeCalls(rows: OpenerRanking[], facts: Facts): string[][] {
  const runs: string[][] = [];
  for (const [i, { word, rank, casual_mean }] of rows.entries()) {
    const margin = facts[`casual_margin.${rank <= CASUAL_LEADERS ? "leaders" : "others"}`] ?? 0;
    if (i > 0 && (casual_mean ?? 0) - (rows[i - 1].casual_mean ?? 0) <= margin) runs.at(-1)?.push(word);
    else runs.push([word]);
  }
  return runs.filter((run) => run.length > 1);
}

function explain(
  ranked: OpenerRanking[],
  scored: number,
  facts: Facts,
  { by, mode, top }: ScoresQuestion,
  { note }: Reporter,
): void {
  const rows = ranked.slice(0, top);
  const among =
    scored < facts.guesses
      ? `the ${grouped(scored)} scored openers, out of ${counted(facts.guesses, "word")}`
      : `all ${counted(facts.guesses, "word")}`;
  if (by === "guesses") {
    note(
      `Which first word needs the fewest guesses in ${mode} mode, if you play perfectly afterwards? Ranks are among ${among}.`,
    );
    if (rows.some(({ failures }) => failures))
      note(
        `A word with failures has no known way to win every game within ${guessesInWords(guessLimitIn(facts))}. It comes after the sure wins, and its mean lets games run to their end.`,
      );
    return;
  }
  const [near, far] = [facts["casual_margin.leaders"], facts["casual_margin.others"]].map((margin = 0) =>
    (Math.max(Math.ceil(margin * 1e4), 1) / 1e4).toFixed(4),
  );
  note(
    `Which first word needs the fewest guesses for an ordinary player? Ranks are by casual_mean, among ${among}.`,
  );
  note(
    `The games are sampled, so a gap of less than ${near} may be chance` +
      (scored > CASUAL_LEADERS
        ? ` among the first ${CASUAL_LEADERS}, and one of less than ${far} below them.`
        : "."),
  );
  // The last row that is shown may be tied with the first that is not.
  const close = closeCalls(ranked.slice(0, top + 1), facts).map((run) => listed(run, 8));
  if (close.length > 0)
    note(`Too close to call: ${close.slice(0, 8).join("; ")}${close.length > 8 ? "; and more" : ""}.`);
}

export async function openerRankings(
  project: ProjectSettings,
  question: ScoresQuestion,
): Promise<OpenerRanking[]> {
  const { by, mode, word: typed, where, top } = question;
  const { table, facts } = await withResults(project, async (db, facts) => ({
    table: await readScores(db, facts, mode),
    facts,
  }));
  if (table.length === 0)
    throw new UserError(
      `The warehouse has no opener_scores yet. Run the pipeline again, with the same options and without ${optionText("until")}.`,
    );
  const ranked = rankedBy(by, table);
  let rows = ranked;
  if (typed.length > 0) {
    rows = await withCall(project, (call) =>
      namedRows(call, openersOf(typed, mode, call).openers, table, question),
    );
    rows.sort((a, b) => ORDERS[by](a, b) || a.rank - b.rank);
  }
  if (question.familiar) checkFamiliar(await withResults(project, readLexicon), true);
  if (question.familiar) rows = rows.filter(({ is_familiar }) => is_familiar);
  const chosen = where === undefined ? rows : await withResults(project, (db) => meeting(where, rows, db));
  explain(chosen, ranked.length, facts, question, reporterFrom(project.reporter));
  return chosen.slice(0, top);
}

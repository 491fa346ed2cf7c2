// `rank --by guesses` and `--by casual`: the rows of opener_scores, with any word that it lacks worked out on the spot.

import type { Call } from "../analysis/call.ts";
import { CASUAL_LEADERS, CasualPlayer } from "../analysis/casual.ts";
import { scoringEffort } from "../analysis/effort.ts";
import { evaluate, savedScores } from "../analysis/evaluator.ts";
import { behindBest, byStanding } from "../analysis/score.ts";
import { openersOf } from "../analysis/warnings.ts";
import type { Mode } from "../game/colours.ts";
import { checkFamiliar, familiarWords, wordsOf } from "../game/lexicon.ts";
import { wordsOfOpener } from "../game/openers.ts";
import { wholeGame } from "../game/spec.ts";
import { byCodePoint } from "../game/tiles.ts";
import { optionText, UserError } from "../support/errors.ts";
import { type Reporter, reporterFrom } from "../support/reporter.ts";
import { counted, grouped, guessesInWords, listed } from "../support/text.ts";
import { recordKey } from "../warehouse/build/ownership.ts";
import type { Database } from "../warehouse/database.ts";
import { type Facts, guessLimitIn } from "../warehouse/facts.ts";
import { readLexicon } from "../warehouse/lexicon.ts";
import { queryObjects } from "../warehouse/query.ts";
import { OPENER_RANKING_COLUMNS, type OpenerRanking } from "../warehouse/solver-rows.ts";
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

async function readTable(db: Database, facts: Facts, { by, mode }: ScoresQuestion): Promise<OpenerRanking[]> {
  if (!facts[recordKey("opener_scores")]) {
    throw new UserError(
      `The warehouse has no opener_scores yet. Run the pipeline again, with the same options and without ${optionText("until")}.`,
    );
  }
  const rows = await db.rows<Omit<OpenerRanking, "rank">>(
    `from opener_scores where mode = '${mode}' ${by === "casual" ? "and casual_mean is not null" : ""} order by rowid`,
  );
  const behind = behindBest(rows);
  return rows.sort(ORDERS[by]).map((row, place) => ({ rank: place + 1, ...row, behind: behind(row) }));
}

/** Each gets the rank that it would have if it alone were added to the table. */
async function workOut(
  call: Call,
  openers: string[],
  table: OpenerRanking[],
  { by, mode }: ScoresQuestion,
): Promise<OpenerRanking[]> {
  call.reporter.note(`Working out ${listed(openers, 8)}.`);
  const game = wholeGame(call.lexicon, mode);
  const scores = await evaluate(call, game, openers, {
    ...scoringEffort(game, call.budget),
    scoresLosers: true,
  });
  const casual = await CasualPlayer.with(call, openers, (player) => player.asLeaders(openers));
  const behind = behindBest(table);
  return scores.map((score) => {
    const own = { ...score, ...casual[openers.indexOf(score.word)] };
    const { word, mean, status, failures, trap, casual_mean, casual_loss_rate } = own;
    return {
      rank: 1 + table.filter((row) => row.word !== word && ORDERS[by](row, own) <= 0).length,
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
      : "all words";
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
  const { mode, word: typed, where, top } = question;
  const { table, facts } = await withResults(project, async (db, facts) => ({
    table: await readTable(db, facts, question),
    facts,
  }));
  let rows = table;
  if (typed.length > 0) {
    rows = await withCall(project, async (call) => {
      const { openers } = openersOf(typed, mode, call);
      const saved = await savedScores(call, wholeGame(call.lexicon, mode));
      const isOutdated = ({ word, status, casual_mean }: OpenerRanking): boolean =>
        casual_mean === null ||
        (status === "upper-bound" && saved.some((one) => one.word === word && one.status === "proven"));
      const known = table.filter((row) => openers.includes(row.word) && !isOutdated(row));
      const missing = openers.filter((opener) => !wordsOf(known).includes(opener));
      const fresh = missing.length > 0 ? await workOut(call, missing, table, question) : [];
      return [...known, ...fresh].sort(ORDERS[question.by]);
    });
  }
  if (question.familiar) checkFamiliar(await withResults(project, readLexicon), true);
  if (question.familiar) rows = rows.filter(({ is_familiar }) => is_familiar);
  const chosen = where === undefined ? rows : await withResults(project, (db) => meeting(where, rows, db));
  explain(chosen, table.length, facts, question, reporterFrom(project.reporter));
  return chosen.slice(0, top);
}

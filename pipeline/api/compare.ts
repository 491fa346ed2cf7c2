// Values the same openers on the lists of several projects.

import { writeFile } from "node:fs/promises";
import { basename } from "node:path";
import type { Call } from "../analysis/call.ts";
import { closestLook, narrowRunOn, narrowSearch, sizeOf } from "../analysis/effort.ts";
import { evaluate, savedScores } from "../analysis/evaluator.ts";
import { behindBest, bestOfEach, byStanding, type Score } from "../analysis/score.ts";
import { MODES, type Mode, REPORTED_MODES } from "../game/colours.ts";
import { type Lexicon, MOST_GUESSES, wordsOf } from "../game/lexicon.ts";
import { playedOpener, wordsOfOpener } from "../game/openers.ts";
import { type GameSpec, wholeGame } from "../game/spec.ts";
import type { ComparedList, ComparedRow, Comparison } from "../report/comparison-chart.ts";
import { optionText, UserError } from "../support/errors.ts";
import { replaceFile } from "../support/node/files.ts";
import { expandHome, nearby, projectPaths } from "../support/node/paths.ts";
import {
  LABEL,
  oneOf,
  optional,
  type Settings,
  several,
  TEXT,
  wholeNumber,
  withDefault,
} from "../support/options.ts";
import { reporterFrom } from "../support/reporter.ts";
import { listed } from "../support/text.ts";
import type { Schema } from "../warehouse/database.ts";
import type { OutputTable } from "../warehouse/formats.ts";
import { readLexicon } from "../warehouse/lexicon.ts";
import { rowsTable } from "../warehouse/results.ts";
import { type OpenerRanking, readScores } from "../warehouse/solver-rows.ts";
import { withCall } from "./call.ts";
import { type ProjectSettings, protectSources, withResults } from "./project.ts";

export type { Comparison };

export const COMPARE_OPTIONS = {
  dirs: {
    ...withDefault(several(TEXT), [], "Project folders, each built at least --until ingest"),
    form: "arguments" as const,
  },
  word: withDefault(several(LABEL), [], "Value these words or fixed pairs too"),
  top: withDefault(wholeNumber(0), 3, "How many leaders to take from each list and mode"),
  mode: withDefault(several(oneOf(MODES)), REPORTED_MODES, "Which guesses are legal", "normal and hard"),
  chart: optional(TEXT, "Draw the result in this SVG file"),
};
type CompareSettings = Settings<typeof COMPARE_OPTIONS>;
type Common = Omit<ProjectSettings, "dir">;

interface List extends ComparedList {
  project: ProjectSettings;
  lexicon: Lexicon;
}

/** A list goes by its folder's name, or by its path where two names are alike. */
async function openLists(given: string[], common: Common): Promise<List[]> {
  const dirs = [...new Set(given.map((dir) => projectPaths(dir).dir))];
  const lists: List[] = [];
  for (const dir of dirs) {
    const project = { ...common, dir };
    const isUnique = dirs.filter((other) => basename(other) === basename(dir)).length === 1;
    const name = isUnique ? basename(dir) : nearby(dir) || ".";
    lists.push(
      await withResults(project, async (db, facts) => ({
        name,
        project,
        facts,
        lexicon: await readLexicon(db, facts),
      })),
    );
  }
  return lists;
}

/** The opener as this list spells it; undefined where it has the wrong length. */
function spelt(opener: string, lexicon: Lexicon): string | undefined {
  try {
    return playedOpener(opener, lexicon);
  } catch (error) {
    if (error instanceof UserError) return undefined;
    throw error;
  }
}

/**
 * The best words that a narrow search finds among the most promising. It needs no rankings.
 * Where too few are sure to win, the others are those that do best if games may run on.
 */
async function searchedLeaders(call: Call, game: GameSpec, count: number): Promise<Score[]> {
  const effort = narrowSearch(game, call.budget);
  const sure = (await evaluate(call, game, [{ best: count }], effort)).filter(
    ({ failures }) => failures === 0,
  );
  if (sure.length >= count) return sure;
  const runOn = { ...game, maxGuesses: MOST_GUESSES };
  const others = await (sizeOf(game, call.budget) === "small"
    ? evaluate(call, game, game.guesses, { ...effort, scoresLosers: true })
    : evaluate(call, runOn, [{ best: count }], narrowRunOn(game, call.budget)));
  const dictionary = new Set(game.guesses);
  const saved = (await savedScores(call, runOn)).filter(({ word }) => dictionary.has(word));
  return [...sure, ...[...others, ...saved].map((score) => ({ ...score, failures: null }))];
}

/** The best words of the table, or of a search where there is none yet, and of the user's saved searches. */
async function findLeaders(call: Call, mode: Mode, table: OpenerRanking[], count: number): Promise<string[]> {
  const game = wholeGame(call.lexicon, mode);
  const dictionary = new Set(game.guesses);
  const saved = (await savedScores(call, game)).filter(({ word }) => dictionary.has(word));
  const scores =
    table.length > 0
      ? [...table, ...saved].sort(byStanding)
      : bestOfEach([...(await searchedLeaders(call, game, count)), ...saved], game);
  return [...new Set(wordsOf(scores.filter(({ mean }) => mean !== null)))].slice(0, count);
}

async function valueOn(
  { name: list, lexicon }: List,
  mode: Mode,
  table: OpenerRanking[],
  words: string[],
  call: Call,
): Promise<ComparedRow[]> {
  const partsOf = (opener: string): string[] => wordsOfOpener(opener, lexicon);
  const played = words.map((word) => {
    const opener = spelt(word, lexicon);
    return opener && (mode === "normal" || partsOf(opener).length === 1) ? opener : undefined;
  });
  const openers = [...new Set(played.flatMap((opener) => opener ?? []))];
  const game = wholeGame(lexicon, mode);
  const scores = await evaluate(call, game, openers, {
    ...closestLook(game, call.budget),
    scoresLosers: true,
  });
  const rows = words.map((word, i) => {
    const score = scores.find((one) => one.word === played[i]);
    const isLegal = score && partsOf(score.word).every((part) => lexicon.words.includes(part));
    const { mean = null, failures = null } = score ?? {};
    const rank = table.find((one) => one.word === played[i])?.rank ?? null;
    return { word, mean, failures, rank, status: isLegal ? score.status : ("not-legal" as const) };
  });
  const behind = behindBest(rows.filter(({ status }) => status !== "not-legal"));
  return rows.sort(byStanding).map((row) => ({
    list,
    mode,
    word: row.word,
    mean: row.mean,
    behind: behind(row),
    status: row.status,
    rank: row.rank,
    canLose: row.failures !== 0 && row.status !== "not-legal",
  }));
}

function explain(rows: ComparedRow[], lists: List[], { top }: CompareSettings, common: Common): void {
  const { note, warn } = reporterFrom(common.reporter);
  for (const { name } of lists) {
    const refused = (isValued: boolean): string[] => [
      ...new Set(
        rows.flatMap((row) =>
          row.list === name && row.status === "not-legal" && (row.mean !== null) === isValued ? row.word : [],
        ),
      ),
    ];
    if (refused(true).length > 0)
      warn(`Not legal on ${name}, and valued as if allowed as the first guess: ${listed(refused(true), 8)}.`);
    if (refused(false).length > 0)
      warn(
        `Not playable on ${name}, for the wrong length or as a fixed pair outside normal mode: ${listed(refused(false), 8)}.`,
      );
  }
  const unsure = rows
    .filter(({ canLose, status }) => canLose && status === "upper-bound")
    .map(({ word, list, mode }) => `${word} on ${list} in ${mode} mode`);
  if (unsure.length > 0)
    warn(
      `No sure win was found for ${listed(unsure, 8)}. Those means let games run to their end, and may be too high.`,
    );
  if (rows.some(({ status }) => status === "unsolvable"))
    note(
      "An unsolvable word cannot win every game within the guess limit. Its mean lets games run to their end.",
    );
  if (top > 0)
    note(
      "The leaders come from each list's opener_scores, or from a quick search where it has none. To prove that no other word beats them, run `guesswork solve` in that folder.",
    );
}

async function chartWriter(chart: string, lists: List[]): Promise<(rows: ComparedRow[]) => Promise<void>> {
  const file = expandHome(chart);
  if (!/\.svg$/i.test(file)) throw new UserError(`The chart is an SVG, so end the name ${chart} in .svg.`);
  for (const { project } of lists) await protectSources(file, optionText("chart"), project);
  const { comparisonChart } = await import("../report/comparison-chart.ts");
  return (rows) => replaceFile(file, (draft) => writeFile(draft, comparisonChart(rows, lists)));
}

export async function compareLists(common: Common, settings: CompareSettings): Promise<Comparison[]> {
  const { dirs, top, chart } = settings;
  if (dirs.length === 0)
    throw new UserError(
      "Name the folders to compare before any flags, as in: guesswork compare original nyt",
    );
  if (top === 0 && settings.word.length === 0)
    throw new UserError(`With ${optionText("top")} 0, name the words to compare with ${optionText("word")}.`);
  const { threads, reporter, signal } = common;
  const lists = await openLists(dirs, { threads, reporter, signal });
  const modes = [...new Set(settings.mode.length > 0 ? settings.mode : REPORTED_MODES)];
  const writeChart = chart === undefined ? undefined : await chartWriter(chart, lists);
  // A word that fits no list gets the first one's refusal.
  const words = settings.word.map((word) =>
    playedOpener(word, (lists.find(({ lexicon }) => spelt(word, lexicon)) ?? lists[0]).lexicon),
  );

  const eachMode = async (
    doing: string,
    work: (list: List, mode: Mode, table: OpenerRanking[], call: Call) => Promise<unknown>,
  ): Promise<void> => {
    for (const list of lists) {
      const tables = await withResults(list.project, (db, facts) =>
        Promise.all(modes.map((mode) => readScores(db, facts, mode))),
      );
      await withCall(list.project, async (call) => {
        call.reporter.note(`${list.name}: ${doing}`);
        for (const [i, mode] of modes.entries()) await work(list, mode, tables[i], call);
      });
    }
  };
  if (top > 0)
    await eachMode("finding the leaders", async (_, mode, table, call) =>
      words.push(...(await findLeaders(call, mode, table, top))),
    );
  const union = [...new Set(words)];
  const rows: ComparedRow[] = [];
  await eachMode(`valuing ${listed(union, 12)}`, async (list, mode, table, call) =>
    rows.push(...(await valueOn(list, mode, table, union, call))),
  );

  await writeChart?.(rows);
  explain(rows, lists, settings, common);
  if (chart) reporterFrom(reporter).note(`Wrote the chart to ${chart}`);
  return rows.map(({ canLose: _, ...row }) => row);
}

const COLUMNS: Schema<Comparison> = {
  list: "varchar",
  mode: "varchar",
  word: "varchar",
  mean: "double",
  behind: "double",
  status: "varchar",
  rank: "integer",
};

export async function comparisonTable(common: Common, settings: CompareSettings): Promise<OutputTable> {
  return rowsTable(COLUMNS, await compareLists(common, settings));
}

import { GUESS_LIMIT, wordsOf } from "../rules/lexicon.ts";
import type { Mode } from "../rules/modes.ts";
import { poolOf } from "../rules/pools.ts";
import { specOf } from "../rules/spec.ts";
import { withThreads } from "../runners/threads.ts";
import { Search } from "../solver/exact/search.ts";
import { SEARCH_NEEDS, weighed } from "../solver/exact/setup.ts";
import { type Finding, type Result, type Solution, solutionOf } from "../solver/findings.ts";
import type { Board } from "../solver/runner.ts";
import { counted, listed } from "../text.ts";
import { readLexicon } from "../warehouse/lexicon.ts";
import { REPORTED_MODES, SavedSearch } from "../warehouse/saved-searches.ts";
import { GAME_COLUMNS, gameRows, SOLUTION_COLUMNS } from "../warehouse/solver-rows.ts";
import { FULL_SIZE } from "./experiments.ts";
import type { Build } from "./stage.ts";

const CACHE_BYTES = 128 << 20;
const USUAL = { openers: 40, width: 100 };
const FOR_LARGE_GAMES = { openers: 6, width: 8 };
/** Up to this many pairs, every opener is searched in full. */
const SMALL_SIZE = 10_000;

interface Outcome {
  mode: Mode;
  solutions: Solution[];
  /** The best opener's games. */
  paths: string[][];
  /** Whether no word of the dictionary can do better than the best of these. */
  isBestProven: boolean;
}

function effortFor(guesses: number, answers: number): typeof USUAL {
  if (guesses * answers <= SMALL_SIZE) return { openers: guesses, width: 0 };
  return guesses * answers <= FULL_SIZE ? USUAL : FOR_LARGE_GAMES;
}

function rulesOutAllBelow(total: number, findings: Finding[], guesses: readonly string[]): boolean {
  const isOut = (finding: Finding): boolean =>
    (("total" in finding ? finding.total : finding.atLeast) ?? total) >= total;
  const ruledOut = new Set(findings.filter(isOut).map(({ guess }) => guess));
  return guesses.every((word) => ruledOut.has(word));
}

async function solveMode(
  board: Board,
  leaders: string[],
  width: number,
  { paths, reporter }: Build<"solve">,
): Promise<Outcome> {
  const { spec } = board;
  const dictionary = new Set(spec.guesses);
  const store = new SavedSearch(paths.searches, spec, { width: 0 }, reporter);
  const saved = (await store.read(board)).filter(({ guess }) => dictionary.has(guess));
  const proofs = new Map(
    saved.flatMap((finding): [string, Result][] =>
      "total" in finding && !finding.inPassing ? [[finding.guess, finding]] : [],
    ),
  );

  const searchAt = (width: number): Search => new Search(board, { width, isMidGame: false, reporter });
  const searched = await searchAt(width).totalsOf(leaders.filter((word) => !proofs.has(word)));
  const widthOf = ({ guess }: Result): number => (proofs.has(guess) ? 0 : width);
  const results = searchAt(width).ranked([...proofs.values(), ...searched]);
  const [best] = results;
  const ofProofs = new Search(board, { width: 0, isMidGame: false, reporter, store });
  return {
    mode: spec.mode,
    solutions: results.map((result) => solutionOf(result, spec, widthOf(result))),
    paths:
      best.total === null ? [] : await (proofs.has(best.guess) ? ofProofs : searchAt(width)).bestPlay(best),
    isBestProven: best.total !== null && rulesOutAllBelow(best.total, width ? saved : results, spec.guesses),
  };
}

export async function run(build: Build<"solve">): Promise<void> {
  const { db, facts, models, reporter, threads, signal } = build;
  const lexicon = await readLexicon(db, facts);
  const pool = poolOf(lexicon, "answers");
  const effort = effortFor(lexicon.words.length, pool.length);
  const leaders = wordsOf(await models.rows<{ word: string }>("leading_words")).slice(0, effort.openers);
  const search = `A ${effort.width ? `narrow search (width ${effort.width})` : "full search"} of ${counted(leaders.length, "opener")}`;
  if (effort === FOR_LARGE_GAMES) reporter.warn(`  ${search}, as the game is large`);
  else reporter.note(`  ${search}`);
  if (lexicon.weighsAnswers)
    reporter.warn("  The search counts every answer once, whatever --answer-weights says.");

  const outcomes: Outcome[] = [];
  await withThreads(threads, async (runner) => {
    for (const mode of REPORTED_MODES) {
      const spec = weighed(specOf(lexicon, pool, { mode, maxGuesses: GUESS_LIMIT }), "equal");
      const request = { ...SEARCH_NEEDS.named, cacheBytes: CACHE_BYTES, signal };
      outcomes.push(
        await runner.withBoard(spec, request, (board) => solveMode(board, leaders, effort.width, build)),
      );
    }
  });

  const winless = outcomes.filter(({ paths }) => paths.length === 0).map(({ mode }) => mode);
  if (winless.length > 0)
    reporter.warn(`  It found no strategy that always wins within six guesses, in ${listed(winless)} mode`);
  for (const { mode, isBestProven } of outcomes) facts[`best_is_proven.${mode}`] = String(isBestProven);

  await models.load<Solution & { mode: Mode }>(
    "solutions",
    { ...SOLUTION_COLUMNS, mode: "varchar" },
    outcomes.flatMap(({ mode, solutions }) => solutions.map((solution) => ({ ...solution, mode }))),
  );
  await models.load(
    "best_games",
    GAME_COLUMNS,
    outcomes.flatMap(({ mode, paths }) => gameRows({ strategy: "best", opener: paths[0]?.[0], mode, paths })),
  );
}

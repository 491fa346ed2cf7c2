import { type Game, withEngine } from "../engine/engine.ts";
import { GAME_COLUMNS, gameRows } from "../engine/run-tables.ts";
import { type Finding, listsHash, REPORTED_MODES, SavedSearch } from "../engine/saved-searches.ts";
import { SOLUTION_COLUMNS, type Solution, solutionOf } from "../engine/solution.ts";
import { type Result, Solver } from "../engine/solver.ts";
import { GUESS_LIMIT, type Lexicon, poolOf, wordsOf } from "../game/lexicon.ts";
import type { Mode } from "../game/modes.ts";
import { counted, listed } from "../text.ts";
import type { Facts } from "../warehouse/build-info.ts";
import { readLexicon } from "../warehouse/lexicon.ts";
import { FULL_SIZE } from "./experiments.ts";
import { type Build, modelsFor } from "./stage.ts";

const CACHE_BYTES = 128 << 20;
const USUAL = { openers: 40, width: 100 };
const FOR_LARGE_GAMES = { openers: 6, width: 8 };
/** Up to this many pairs, every opener is searched in full. */
const SMALL_SIZE = 10_000;

interface Outcome {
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

function rulesOutAllBelow(total: number, findings: Finding[], { entries }: Lexicon): boolean {
  const isOut = (finding: Finding): boolean =>
    (("total" in finding ? finding.total : finding.atLeast) ?? total) >= total;
  const ruledOut = new Set(findings.filter(isOut).map(({ guess }) => guess));
  return entries.every(({ word }) => ruledOut.has(word));
}

async function solveMode(
  game: Game,
  mode: Mode,
  leaders: string[],
  width: number,
  lexicon: Lexicon,
  build: Build,
): Promise<Outcome> {
  const key = { lists: listsHash(lexicon), rule: lexicon.rule, mode, maxGuesses: GUESS_LIMIT, width: 0 };
  const dictionary = new Set(wordsOf(lexicon.entries));
  const saved = (await new SavedSearch(build.paths.searches, key).read(game)).filter(({ guess }) =>
    dictionary.has(guess),
  );
  const proofs = new Map(
    saved.flatMap((finding): [string, Result][] =>
      "total" in finding && !finding.inPassing ? [[finding.guess, finding]] : [],
    ),
  );

  const solverOf = (width: number): Solver =>
    new Solver(game, { mode, depth: GUESS_LIMIT, width, isMidGame: false, reporter: build.reporter });
  const searched = await solverOf(width).totalsOf(leaders.filter((word) => !proofs.has(word)));
  const widthOf = ({ guess }: Result): number => (proofs.has(guess) ? 0 : width);
  const results = solverOf(width).ranked([...proofs.values(), ...searched]);
  const [best] = results;
  return {
    solutions: results.map((result) => solutionOf(result, Number(build.facts.answers), widthOf(result))),
    paths: best.total === null ? [] : await solverOf(widthOf(best)).bestPlay(best.guess),
    isBestProven: best.total !== null && rulesOutAllBelow(best.total, width ? saved : results, lexicon),
  };
}

export async function run(build: Build): Promise<Facts> {
  const { db, reporter, threads } = build;
  const lexicon = await readLexicon(db, build.facts);
  const models = await modelsFor(build, lexicon.length);
  const [guesses, pool] = [wordsOf(lexicon.entries), poolOf(lexicon, "answers")];
  const effort = effortFor(guesses.length, pool.length);
  const leaders = wordsOf(await db.rows<{ word: string }>(models.sql("staging/leading_words"))).slice(
    0,
    effort.openers,
  );
  const search = effort.width ? `narrow search (width ${effort.width})` : "full search";
  if (lexicon.weighsAnswers)
    reporter.warn("  The search counts every answer once, whatever --answer-weights says.");
  reporter[effort === FOR_LARGE_GAMES ? "warn" : "note"](
    `  A ${search} of ${counted(leaders.length, "opener")}${effort === FOR_LARGE_GAMES ? ", as the game is large" : ""}`,
  );

  const outcomes: (Outcome & { mode: Mode })[] = [];
  await withEngine(threads, async (engine) => {
    const game = await engine.load({ rule: lexicon.rule, guesses, pool, cacheBytes: CACHE_BYTES });
    for (const mode of REPORTED_MODES)
      outcomes.push({ mode, ...(await solveMode(game, mode, leaders, effort.width, lexicon, build)) });
  });

  const winless = outcomes.filter(({ paths }) => paths.length === 0).map(({ mode }) => mode);
  if (winless.length > 0)
    reporter.warn(`  It found no strategy that always wins within six guesses, in ${listed(winless)} mode`);

  await db.load<Solution & { mode: Mode }>(
    "staging.main.solutions",
    { ...SOLUTION_COLUMNS, mode: "varchar" },
    outcomes.flatMap(({ mode, solutions }) => solutions.map((solution) => ({ ...solution, mode }))),
  );
  await db.load(
    "staging.main.best_games",
    GAME_COLUMNS,
    outcomes.flatMap(({ mode, paths }) => gameRows({ strategy: "best", opener: paths[0]?.[0], mode, paths })),
  );
  await models.table("marts/openers");
  await models.table("marts/best_play");
  await models.audit("audits/best_play_adds_up");
  return Object.fromEntries(
    outcomes.map(({ mode, isBestProven }) => [`best_is_proven.${mode}`, String(isBestProven)]),
  );
}

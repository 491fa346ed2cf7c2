// Scores the openers in each mode, and proves the best where that is affordable or asked for.

import type { Call } from "../analysis/call.ts";
import {
  affordsProof,
  BUILD_PROOF,
  EXACT,
  exactCount,
  shareOfWords,
  sizeOf,
  USUAL_MEGABYTES,
} from "../analysis/effort.ts";
import { evaluate, isProvenBest, savedScores, strategyOf, type Wanted } from "../analysis/evaluator.ts";
import { scoreInRounds } from "../analysis/rounds.ts";
import { bestOfEach, type OpenerScore, type Score, type Solution, solutionOf } from "../analysis/score.ts";
import { type Mode, REPORTED_MODES } from "../game/colours.ts";
import { type Lexicon, MOST_GUESSES, wordsOf } from "../game/lexicon.ts";
import { type GameSpec, wholeGame } from "../game/spec.ts";
import { sum } from "../support/numbers.ts";
import { counted, grouped, guessesInWords, listed } from "../support/text.ts";
import type { ModelBuilder } from "../warehouse/model-builder.ts";
import { GAME_COLUMNS, gameRows, SCORE_COLUMNS, SOLUTION_COLUMNS } from "../warehouse/solver-rows.ts";
import type { Build } from "./stage.ts";

/** The article shows how the very best words do in hard mode, so they get the most effort there. */
const FIRST_IN_HARD_MODE = 8;
/** So many of the openers that the user has solved in hard mode are played by the casual player too. */
const MOST_SAVED_TO_STUDY = 250;

interface Words {
  /** Every guess, with those that matter most first. */
  all: string[];
  /** Those to study in hard mode and for the casual player, however they do. */
  chosen: string[];
}

interface ModeScores {
  game: GameSpec;
  /** Best first. */
  all: Score[];
  ranProof: boolean;
}

/** The best word, and in normal mode the best familiar one. */
const toProve = ({ mode }: GameSpec, { familiar }: Lexicon): Wanted[] =>
  mode === "normal" && familiar.length > 0 ? [{ best: 1 }, { best: 1, among: familiar }] : [{ best: 1 }];

/** The same scores, of which the first has its `paths` if it always wins. */
async function withBestStrategy(call: Call, game: GameSpec, [best, ...others]: Score[]): Promise<Score[]> {
  if (best.failures !== 0 || best.paths) return [best, ...others];
  const paths = await strategyOf(call, game, best);
  if (sum(paths.map(({ length }, answer) => length * game.weights[answer])) === best.total)
    return [{ ...best, paths }, ...others];
  // Only a narrow total that an earlier release saved can be one that today's search does not reach.
  const [exact] = await evaluate(call, game, [best.word], { ...EXACT, wantsStrategy: true });
  return [exact, ...others];
}

/** The exact totals of the first few openers, and of the best of all if its proof is affordable. */
async function exactScores(
  call: Call,
  game: GameSpec,
  scores: Score[],
): Promise<{ exact: Score[]; ranProof: boolean }> {
  const { budget, lexicon, reporter } = call;
  const [{ mean, failures }] = scores;
  if (failures !== 0 || mean === null || sizeOf(game, budget) === "small")
    return { exact: [], ranProof: false };
  const ranProof = affordsProof(game, mean, budget);
  const first = scores.filter((score) => score.failures === 0).slice(0, exactCount(game, mean, budget));
  const wanted = [...wordsOf(first), ...(ranProof ? toProve(game, lexicon) : [])];
  if (ranProof) reporter.note(`  Proving the best first word in ${game.mode} mode`);
  const found =
    wanted.length > 0 ? await evaluate(call, game, wanted, { ...BUILD_PROOF, wantsStrategy: true }) : [];
  return { exact: found.filter(({ total }) => total !== null), ranProof };
}

const savedWords = async (call: Call, game: GameSpec): Promise<Score[]> => {
  const dictionary = new Set(game.guesses);
  return (await savedScores(call, game)).filter(({ word }) => dictionary.has(word));
};

/** The words of a mode that the user's searches have found to be best. Where none always wins, games run on. */
async function savedLeaders(call: Call, game: GameSpec, count: number): Promise<string[]> {
  const runOn = await savedWords(call, { ...game, maxGuesses: MOST_GUESSES });
  return wordsOf([...runOn.slice(0, 1), ...(await savedWords(call, game)).slice(0, count)]);
}

async function scoreMode(call: Call, mode: Mode, words: string[]): Promise<ModeScores> {
  const { lexicon, reporter } = call;
  const game = wholeGame(lexicon, mode);
  const scores = await scoreInRounds(call, game, words, (count, round) => {
    if (round > 0) reporter.note(`  Looking more closely at ${grouped(count)} of them`);
    else if (count === words.length) reporter.note(`  Scoring ${counted(count, "opener")} in ${mode} mode`);
    else
      reporter.warn(
        `  Scoring only the ${grouped(count)} likeliest and most promising of ${counted(words.length, "opener")}, as the game is large`,
      );
  });
  const saved = await savedWords(call, game);
  const { exact, ranProof } = await exactScores(call, game, scores);
  const all = await withBestStrategy(call, game, bestOfEach([...exact, ...scores, ...saved], game));
  return { game, all, ranProof };
}

/** Each mode's scores, and the words that were studied in both. */
async function scoreModes(call: Call, words: Words): Promise<{ modes: ModeScores[]; studied: string[] }> {
  const { lexicon, budget } = call;
  const [game, hardGame] = REPORTED_MODES.map((mode) => wholeGame(lexicon, mode));
  const savedInHard = await savedLeaders(call, hardGame, MOST_SAVED_TO_STUDY);
  const first = [...(await savedLeaders(call, game, 1)), ...savedInHard.slice(0, 2)];
  const normal = await scoreMode(call, "normal", [...new Set([...first, ...words.all])]);
  const ranked = wordsOf(normal.all.filter(({ mean }) => mean !== null));
  const familiar = new Set(lexicon.familiar);
  const wanted = [
    ...first,
    ...ranked.slice(0, FIRST_IN_HARD_MODE),
    ...words.chosen,
    ...ranked.slice(0, budget.closeLooks * shareOfWords(game, budget)),
    ...savedInHard,
    // The article names these two.
    ...ranked.filter((word) => familiar.has(word)).slice(0, 1),
    ...ranked.filter((word) => !lexicon.slurs.includes(word)).slice(-1),
  ];
  const scored = new Set(wordsOf(normal.all));
  const studied = new Set(wanted.filter((word) => scored.has(word)));
  const hard = await scoreMode(call, "hard", [...studied]);
  return { modes: [normal, hard], studied: [...studied.add(hard.all[0].word)] };
}

/** These go into the saved searches, where every later build finds them. */
export async function prove(given: Call, words: Words, { queue }: Build<"solve">): Promise<void> {
  const call = queue?.serve(given, "proofs") ?? given;
  const request = { ...EXACT, megabytes: USUAL_MEGABYTES, saves: {} };
  for (const mode of REPORTED_MODES) {
    const game = wholeGame(call.lexicon, mode);
    call.reporter.note(`  Proving the best first word in ${mode} mode`);
    const [best] = await evaluate(call, game, toProve(game, call.lexicon), request);
    if (best.cannotWin) await evaluate(call, { ...game, maxGuesses: MOST_GUESSES }, [{ best: 1 }], request);
  }
  call.reporter.note("  Proving the best fixed pair");
  await evaluate(call, wholeGame(call.lexicon, "normal"), [{ bestPairs: 1 }], request);
  const { modes, studied } = await scoreModes(
    { ...given, reporter: { ...given.reporter, note() {}, warn() {} } },
    words,
  );
  for (const { game, all } of modes) {
    const open = all.filter(
      ({ word, failures, status }) => failures && status === "upper-bound" && studied.includes(word),
    );
    if (open.length === 0) continue;
    call.reporter.note(`  Settling ${counted(open.length, "opener")} that may lose in ${game.mode} mode`);
    await evaluate(call, game, wordsOf(open), { ...request, scoresLosers: true });
  }
}

/** Whether it is certain that none of the words beats the best of them that was scored. */
async function isCertain(
  call: Call,
  { game, all, ranProof }: ModeScores,
  words: readonly string[],
): Promise<boolean> {
  const among = new Set(words);
  const scores = all.filter(({ word }) => among.has(word));
  const [best] = scores;
  if (!best || best.mean === null) return false;
  const isSettled = ({ status, cannotWin, mean }: Score): boolean =>
    best.failures === 0 ? status === "proven" || cannotWin : status === "unsolvable" && mean !== null;
  if (scores.length === among.size && scores.every(isSettled)) return true;
  return (ranProof && best.failures === 0) || isProvenBest(call, game, best, words);
}

export async function loadModes(call: Call, words: Words, models: ModelBuilder): Promise<string[]> {
  const { lexicon, reporter } = call;
  const { facts } = models;
  const { modes, studied } = await scoreModes(call, words);
  const [normal, hard] = modes;
  facts["best_is_proven.normal"] = await isCertain(call, normal, lexicon.words);
  facts["best_is_proven.hard"] = await isCertain(call, hard, lexicon.words);
  facts["best_is_proven.familiar"] = await isCertain(call, normal, lexicon.familiar);
  const winless = modes.filter(({ all }) => !all[0].paths).map(({ game }) => game.mode);
  if (winless.length > 0)
    reporter.warn(
      `  It found no strategy that always wins within ${guessesInWords(lexicon.maxGuesses)}, in ${listed(winless)} mode`,
    );

  await models.load<OpenerScore & { mode: Mode }>(
    "searched_scores",
    { ...SCORE_COLUMNS, mode: "varchar" },
    modes.flatMap(({ game: { mode }, all }) => all.map((score) => ({ ...score, mode }))),
  );
  await models.load<Solution & { mode: Mode }>(
    "solutions",
    { ...SOLUTION_COLUMNS, mode: "varchar" },
    modes.flatMap(({ game, all }) => all.map((score) => ({ ...solutionOf(score, game), mode: game.mode }))),
  );
  await models.load(
    "best_games",
    GAME_COLUMNS,
    modes.flatMap(({ game: { mode }, all: [{ word, paths = [] }] }) =>
      gameRows({ strategy: "best", opener: word, mode, paths }),
    ),
  );
  return studied;
}

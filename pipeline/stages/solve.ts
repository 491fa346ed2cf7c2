// Scores the openers in each mode, proves the best where that is affordable, and has the casual player try them.

import { type Call, callOf } from "../analysis/call.ts";
import { CasualPlayer, type CasualScore } from "../analysis/casual.ts";
import {
  affordableShare,
  affordsProof,
  BUILD_PROOF,
  EXACT,
  leaderCount,
  leaderEffort,
  scoringEffort,
  sizeOf,
  USUAL_MEGABYTES,
} from "../analysis/effort.ts";
import {
  evaluate,
  isProvenBest,
  savedBestPair,
  savedScores,
  strategyOf,
  type Wanted,
} from "../analysis/evaluator.ts";
import { bestOfEach, type OpenerScore, type Score, type Solution, solutionOf } from "../analysis/score.ts";
import { cachedValue } from "../analysis/store.ts";
import { withThreads } from "../engine/threads.ts";
import { type Mode, REPORTED_MODES } from "../game/colours.ts";
import { MOST_GUESSES, wordsOf } from "../game/lexicon.ts";
import { type GameSpec, wholeGame } from "../game/spec.ts";
import { optionText } from "../support/errors.ts";
import { sum } from "../support/numbers.ts";
import { counted, guessesInWords, listed } from "../support/text.ts";
import type { Schema } from "../warehouse/database.ts";
import { readLexicon } from "../warehouse/lexicon.ts";
import type { ModelBuilder } from "../warehouse/model-builder.ts";
import {
  GAME_COLUMNS,
  gameRows,
  PAIR_COLUMNS,
  SCORE_COLUMNS,
  SOLUTION_COLUMNS,
} from "../warehouse/solver-rows.ts";
import { leadingPairs } from "./opening-pairs.ts";
import type { Build } from "./stage.ts";

/** A large game gets fewer words than usual, but never fewer than this. */
const LEAST_WORDS = 12;
/** So many of a mode's saved openers are scored in the other mode and for the casual player. The rest are only taken in. */
const MOST_SAVED_TO_STUDY = 250;
/** A pair is one of the leaders with one of the words that make the most groups. */
const PAIRS = { leaders: 50, partners: 3000 };

const CASUAL_COLUMNS: Schema<CasualScore> = {
  word: "varchar",
  casual_mean: "double",
  casual_loss_rate: "double",
};

interface Words {
  /** Those that may be the best. */
  leaders: string[];
  familiar: readonly string[];
  /** Those to score, whether or not they may be. */
  chosen: string[];
}

interface ModeScores {
  game: GameSpec;
  /** The leaders, and the words that a proof has found to be the best. */
  leading: Score[];
  saved: Score[];
  ranProof: boolean;
}

/** The best word, and in normal mode the best familiar one. */
const toProve = ({ mode }: GameSpec, { familiar }: Words): Wanted[] =>
  mode === "normal" && familiar.length > 0 ? [{ best: 1 }, { best: 1, among: familiar }] : [{ best: 1 }];

async function searchLeaders(call: Call, mode: Mode, words: Words): Promise<ModeScores> {
  const { lexicon, budget, reporter } = call;
  const game = wholeGame(lexicon, mode);
  const dictionary = new Set(lexicon.words);
  const effort = leaderEffort(game, budget);
  const leaders = bestOfEach(
    await evaluate(call, game, words.leaders, { ...effort, scoresLosers: true }),
    game,
  );
  const [{ mean, failures }] = leaders;
  const ranProof = effort.width > 0 && failures === 0 && mean !== null && affordsProof(game, mean, budget);
  if (ranProof) reporter.note(`  Proving the best first word in ${mode} mode`);
  const proofs = ranProof
    ? await evaluate(call, game, toProve(game, words), { ...BUILD_PROOF, wantsStrategy: true })
    : [];
  const saved = (await savedScores(call, game)).filter(({ word }) => dictionary.has(word));
  const winning = proofs.filter(({ total }) => total !== null);
  return { game, leading: bestOfEach([...winning, ...leaders], game), saved, ranProof };
}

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

/** Each mode's scores, best first, and the words that were studied in both. */
async function scoreModes(
  call: Call,
  words: Words,
): Promise<{ modes: (ModeScores & { all: Score[] })[]; studied: string[] }> {
  const searched: ModeScores[] = [];
  for (const mode of REPORTED_MODES) searched.push(await searchLeaders(call, mode, words));
  const studied = new Set(words.chosen);
  for (const { game, leading, saved } of searched) {
    // Where no word always wins, the best is the one that a proof has found with games run on.
    const runOn =
      leading[0].failures === 0 ? [] : await savedScores(call, { ...game, maxGuesses: MOST_GUESSES });
    const own = runOn.filter(({ word }) => game.guesses.includes(word)).slice(0, 1);
    for (const { word } of [...leading, ...saved.slice(0, MOST_SAVED_TO_STUDY), ...own]) studied.add(word);
  }
  const modes = [];
  for (const one of searched) {
    const { game, leading, saved } = one;
    const open = [...studied].filter((word) => !wordsOf(leading).includes(word));
    const scored = await evaluate(call, game, open, {
      ...scoringEffort(game, call.budget),
      scoresLosers: true,
    });
    const all = await withBestStrategy(
      call,
      game,
      bestOfEach([...leading, ...scored, ...saved.filter(({ word }) => !studied.has(word))], game),
    );
    modes.push({ ...one, all });
  }
  return { modes, studied: [...studied] };
}

/** These go into the saved searches, where every later build finds them. */
async function prove(given: Call, words: Words, { queue }: Build<"solve">): Promise<void> {
  const call = queue?.serve(given, "proofs") ?? given;
  const request = { ...EXACT, megabytes: USUAL_MEGABYTES, saves: {} };
  for (const mode of REPORTED_MODES) {
    const game = wholeGame(call.lexicon, mode);
    call.reporter.note(`  Proving the best first word in ${mode} mode`);
    const [best] = await evaluate(call, game, toProve(game, words), request);
    if (best.cannotWin) await evaluate(call, { ...game, maxGuesses: MOST_GUESSES }, [{ best: 1 }], request);
  }
  call.reporter.note("  Proving the best fixed pair");
  await evaluate(call, wholeGame(call.lexicon, "normal"), [{ bestPairs: 1 }], request);
  const { modes, studied } = await scoreModes(
    { ...given, reporter: { ...given.reporter, note() {} } },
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
  { game, all, ranProof }: ModeScores & { all: Score[] },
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

async function loadModes(call: Call, words: Words, models: ModelBuilder): Promise<string[]> {
  const { lexicon, reporter } = call;
  const { facts } = models;
  const { modes, studied } = await scoreModes(call, words);
  const [normal, hard] = modes;
  facts["best_is_proven.normal"] = await isCertain(call, normal, lexicon.words);
  facts["best_is_proven.hard"] = await isCertain(call, hard, lexicon.words);
  facts["best_is_proven.familiar"] = await isCertain(call, normal, words.familiar);
  facts.efforts = Object.fromEntries(
    normal.all.filter(({ word }) => studied.includes(word)).map(({ word, effort }) => [word, effort]),
  );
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
    modes.flatMap(({ game, leading, saved, all }) => {
      const shown = new Set(
        wordsOf([all[0], ...leading, ...saved.filter(({ effort }) => effort.width === 0)]),
      );
      return all.flatMap((score) =>
        shown.has(score.word) ? { ...solutionOf(score, game), mode: game.mode } : [],
      );
    }),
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

async function loadCasual(call: Call, words: string[], models: ModelBuilder): Promise<void> {
  const { entries, tiling, rule, maxGuesses, seed, slurs, weighsAnswers } = call.lexicon;
  const question = [
    "casual",
    entries,
    tiling,
    rule,
    maxGuesses,
    seed,
    slurs,
    weighsAnswers,
    words,
    call.budget,
  ];
  const { scores, margins, byAnswer } = await cachedValue(call.store, question, () =>
    CasualPlayer.with(call, words, async (player) => ({
      ...(await player.byOpener(words)),
      byAnswer: await player.byAnswer(),
    })),
  );
  await models.load("casual_scores", CASUAL_COLUMNS, scores);
  await models.load("casual_answers", CASUAL_COLUMNS, byAnswer);
  models.facts["casual_margin.leaders"] = margins.leader;
  models.facts["casual_margin.others"] = margins.other;
}

async function loadPairs(call: Call, firsts: string[], models: ModelBuilder): Promise<void> {
  const partners = await models.rows<{ word: string }>(
    "rankings",
    `select word from rankings order by group_count_rank limit ${PAIRS.partners}`,
  );
  const pairs = await leadingPairs(call, firsts, wordsOf(partners));
  await models.load("valued_pairs", { ...PAIR_COLUMNS, mean: "double", status: "varchar" }, pairs);
  const game = wholeGame(call.lexicon, "normal");
  const best = await savedBestPair(call, game);
  models.facts.best_pair = best?.word;
  models.facts.best_pair_total = (best && solutionOf(best, game).total_guesses) ?? undefined;
  const proof = best
    ? "The first is proven to be the best"
    : `That is not exhaustive: ${optionText("prove")} tries all pairs`;
  call.reporter.note(`  Valued ${counted(pairs.length, "fixed pair")} of leading words. ${proof}.`);
}

export async function run(build: Build<"solve">, models: ModelBuilder): Promise<void> {
  const { reporter, settings, budget } = build;
  const lexicon = await readLexicon(models.db, models.facts);
  const game = wholeGame(lexicon, "normal");
  const [size, share] = [sizeOf(game, budget), affordableShare(game, budget) ** 2];
  const byLead = await models.rows<{ word: string }>("leading_words");
  const byPlace = await models.rows<{ word: string; as_leader: number; place: number }>("words_to_score");
  const words = {
    leaders: wordsOf(byLead).slice(0, leaderCount(game, budget)),
    familiar: lexicon.familiar,
    chosen: wordsOf(byPlace.filter(({ place }, i) => place <= share || i < LEAST_WORDS || size === "small")),
  };
  const { width } = leaderEffort(game, budget);
  const search = `A ${width ? `narrow search (width ${width})` : "full search"} of ${counted(words.leaders.length, "opener")}`;

  await withThreads(build.threads, async (runner) => {
    const call = callOf({ ...build, lexicon, runner });
    if (settings.prove && size === "large")
      reporter.warn(
        "  The game is large, so its proofs may take days. You can stop them, and they will resume.",
      );
    if (settings.prove) await prove(call, words, build);
    if (size === "large") reporter.warn(`  ${search}, as the game is large`);
    else reporter.note(`  ${search}`);
    const studied = await loadModes(call, words, models);
    if (share < 1) reporter.warn(`  Scoring only ${counted(studied.length, "opener")}, as the game is large`);
    else
      reporter.note(`  Scoring ${counted(studied.length, "opener")} in each mode, and for a casual player`);
    await loadCasual(call, studied, models);
    await loadPairs(
      call,
      wordsOf(byPlace.filter(({ as_leader }) => as_leader <= Math.max(PAIRS.leaders * share, 2))),
      models,
    );
  });
  if (settings.prove) models.facts.ran_proofs = true;
}

// The solve stage: the openers' scores, the best word for a three, the casual player's games and the fixed pairs.

import { type Call, callOf } from "../analysis/call.ts";
import { CasualPlayer, type CasualScore } from "../analysis/casual.ts";
import { BUILD_PROOF, lookForThree, shareOfWords, sizeOf } from "../analysis/effort.ts";
import { type Request, savedBestPair } from "../analysis/evaluator.ts";
import { solutionOf } from "../analysis/score.ts";
import { cachedValue } from "../analysis/store.ts";
import { mostWins, savedMostWins, type Wins } from "../analysis/wins.ts";
import { withThreads } from "../engine/threads.ts";
import { wordsOf } from "../game/lexicon.ts";
import { wholeGame } from "../game/spec.ts";
import { optionText } from "../support/errors.ts";
import { counted } from "../support/text.ts";
import type { Schema } from "../warehouse/database.ts";
import { readLexicon } from "../warehouse/lexicon.ts";
import type { ModelBuilder } from "../warehouse/model-builder.ts";
import { PAIR_COLUMNS } from "../warehouse/solver-rows.ts";
import { loadModes, prove } from "./opener-scores.ts";
import { leadingPairs } from "./opening-pairs.ts";
import type { Build } from "./stage.ts";

/** A large game gets fewer words to study than usual, but never fewer than this. */
const LEAST_STUDIED = 12;
/** A pair is one of the leaders with one of the words that make the most groups. */
const PAIRS = { leaders: 50, partners: 3000 };

const CASUAL_COLUMNS: Schema<CasualScore> = {
  word: "varchar",
  casual_mean: "double",
  casual_loss_rate: "double",
};

async function loadCasual(call: Call, words: string[], models: ModelBuilder): Promise<void> {
  const { entries, history, tiling, rule, maxGuesses, seed, slurs, weighsAnswers } = call.lexicon;
  const question = [
    "casual",
    entries,
    history,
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
  await models.load("casual_answers", { ...CASUAL_COLUMNS, casual_score: "double" }, byAnswer);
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

async function findThree(call: Call, proves: boolean, { facts }: ModelBuilder): Promise<void> {
  const game = wholeGame(call.lexicon, "normal");
  const within = 3;
  if (game.maxGuesses < within) return;
  const bestBy = async (request: Request): Promise<Wins> =>
    (await mostWins(call, game, { best: 1 }, { ...request, within })).rows[0];
  const look = lookForThree(game, call.budget);
  const best = proves
    ? await bestBy({ ...BUILD_PROOF, saves: {} })
    : ((await savedMostWins(call, game, within)) ??
      (await cachedValue(call.store, ["three", game, look], () => bestBy(look))));
  facts.best_for_three = best.guess;
  facts.best_for_three_share = best.share;
  facts["best_is_proven.three"] = best.status === "proven";
}

export async function run(build: Build<"solve">, models: ModelBuilder): Promise<void> {
  const { reporter, settings, budget } = build;
  const lexicon = await readLexicon(models.db, models.facts);
  const game = wholeGame(lexicon, "normal");
  const [size, share] = [sizeOf(game, budget), shareOfWords(game, budget)];
  const byPlace = await models.rows<{ word: string; as_leader: number; place: number }>("words_to_score");
  const words = {
    all: wordsOf(byPlace),
    chosen: wordsOf(
      byPlace.filter(({ place }, i) => place <= share || i < LEAST_STUDIED || size === "small"),
    ),
  };

  await withThreads(build.threads, async (runner) => {
    const call = callOf({ ...build, lexicon, runner });
    if (settings.prove && size === "large")
      reporter.warn(
        "  The game is large, so its proofs may take days. You can stop them, and they will resume.",
      );
    if (settings.prove) await prove(call, words, build);
    const studied = await loadModes(call, words, models);
    await findThree(call, settings.prove, models);
    reporter.note(`  Playing ${counted(studied.length, "opener")} as a casual player`);
    await loadCasual(call, studied, models);
    await loadPairs(
      call,
      wordsOf(byPlace.filter(({ as_leader }) => as_leader <= Math.max(PAIRS.leaders * share, 2))),
      models,
    );
  });
  if (settings.prove) models.facts.ran_proofs = true;
}

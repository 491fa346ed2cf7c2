// The answers that the report opens with. All text here is plain; the page and the Markdown escape it.
import type { Mode } from "../rules/modes.ts";
import { counted, fixed, grouped, guessesInWords, inWords, listed, percent } from "../text.ts";
import { guessLimitIn, sourcesIn, tilingIn } from "../warehouse/build-info.ts";
import type { ReportData } from "./data.ts";
import { isAtMost, leastBy } from "./statistics.ts";
import { quoted } from "./wording.ts";

export interface Answer {
  question: string;
  answer: string;
  detail: string;
}

export interface Headline {
  words: Answer[];
  guesses: Answer[];
  /** Which lists the figures hold for, and which are proven. */
  scope: string[];
}

type Opener = ReportData["openers"][number];

const NONE = "none found";

const winners = ({ openers }: ReportData, mode: Mode): Opener[] =>
  openers.filter((opener) => opener.mode === mode && opener.total_guesses !== null);

function totalText({ mean, total_guesses, status }: Opener): string {
  const proof = status === "proven" ? "proven for this word" : "an upper bound";
  return `${fixed(mean ?? 0)} guesses a game (${grouped(total_guesses ?? 0)} in all): ${proof}.`;
}

function bestIn(data: ReportData, mode: Mode, question: string): Answer | undefined {
  const [best, ...rest] = winners(data, mode);
  if (!best) return undefined;
  const searched = data.openers.filter((opener) => opener.mode === mode).length;
  const standing =
    data.facts[`best_is_proven.${mode}`] === "true"
      ? "No word does better: proven."
      : `The best of ${counted(searched, "word")} searched.`;
  const ties = rest
    .filter(({ total_guesses }) => total_guesses === best.total_guesses)
    .map(({ guess }) => quoted(guess));
  const tied = ties.length > 0 ? ` It ties with ${listed(ties, 3)}.` : "";
  return { question, answer: best.guess, detail: `${totalText(best)} ${standing}${tied}` };
}

function bestPair({ facts }: ReportData): Answer[] {
  if (!facts.best_pair) return [];
  const total = Number(facts.best_pair_total);
  const detail =
    `${fixed(total / Number(facts.answers))} guesses a game (${grouped(total)} in all) for a player who always ` +
    "begins with both words. No pair does better: proven.";
  return [{ question: "Best fixed pair", answer: facts.best_pair, detail }];
}

function bestWords(data: ReportData): Answer[] {
  const simulated = leastBy(data.opener_results, ({ mean }) => mean);
  const noSureWin = `No word searched was shown to win every game within ${guessesInWords(guessLimitIn(data.facts))}.`;
  const familiar = winners(data, "normal").find(({ is_familiar }) => is_familiar);
  const hasCounts = data.answers.some(({ frequency }) => frequency !== null);
  const familiarity = hasCounts
    ? "It is a common word that can be the answer."
    : "Without word counts, any answer counts as familiar.";
  const unbeaten =
    data.facts["best_is_proven.familiar"] === "true" ? " No such word does better: proven." : "";
  const questions = ["Best first word", "Best familiar word", "Best that is safe in hard mode"];
  return [
    bestIn(data, "normal", questions[0]) ?? {
      question: questions[0],
      answer: simulated.word,
      detail: `${fixed(simulated.mean)} guesses a game with entropy play. ${noSureWin}`,
    },
    {
      question: questions[1],
      answer: familiar?.guess ?? NONE,
      detail: familiar ? `${totalText(familiar)} ${familiarity}${unbeaten}` : noSureWin,
    },
    bestIn(data, "hard", questions[2]) ?? { question: questions[2], answer: NONE, detail: noSureWin },
    ...bestPair(data),
  ];
}

function guessesPerGame(data: ReportData): Answer[] {
  const runs = data.runs.filter(({ experiment }) => experiment === "strategies");
  const [random, strength] = ["random", "strength"].flatMap((name) =>
    runs.filter(({ strategy }) => strategy === name),
  );
  const limit = inWords(guessLimitIn(data.facts));
  const losses = ({ failures, games }: typeof random): string =>
    failures > 0
      ? `${percent(failures / games)} of games take more than ${limit}.`
      : `No game takes more than ${limit}.`;
  // The search counts answers equally and must win every game, so a simulated strategy can have the lower mean.
  const searched = data.strategy_histograms.find(({ strategy }) => strategy === "best");
  const bestRun = leastBy(
    runs.filter((run) => run !== random),
    ({ mean }) => mean,
  );
  const best = searched && isAtMost(searched.mean, bestRun.mean) ? searched : undefined;
  return [
    {
      question: "At random",
      answer: fixed(random.mean, 2),
      detail:
        `Any word that fits, over ${counted(random.games, "game")} (95% interval ${fixed(random.ci_low ?? 0)} to ` +
        `${fixed(random.ci_high ?? 0)}). ${losses(random)}`,
    },
    {
      question: "By Guess Strength",
      answer: fixed(strength.mean, 2),
      detail: `The strongest word that fits, from ${quoted(strength.opener ?? "")} on. Exact. ${losses(strength)}`,
    },
    {
      question: "At best",
      answer: fixed(best?.mean ?? bestRun.mean, 2),
      detail: best
        ? `The best strategy found, from ${quoted(best.opener ?? "")} on. No game takes more than ${limit}.`
        : `The ${bestRun.strategy} strategy, the best of those simulated. ${losses(bestRun)}`,
    },
  ];
}

function scopeOf(data: ReportData): string[] {
  const { facts } = data;
  const files = (role: string): string =>
    listed(sourcesIn(facts).flatMap((source) => (source.role === role ? source.name : [])));
  const choice =
    facts.answers === facts.guesses
      ? "all of those words"
      : `chosen from them by the ${facts["option.prior"]} prior`;
  const excluded = files("exclude-answers") && `, less those in ${files("exclude-answers")}`;
  const lines = [
    `These figures hold for ${counted(Number(facts.guesses), "legal guess", "legal guesses")} of ${facts.length} tiles ` +
      `(${files("dictionary")}) and ${counted(Number(facts.answers), "answer")} (${files("answers") || choice}${excluded}), ` +
      `by the ${facts["option.rule"]} rule, for a player who knows the answer list. Other lists give other words.`,
  ];
  const { foldAccents, digraphs = [] } = tilingIn(facts);
  if (foldAccents)
    lines.push(
      "Accents are ignored, so a letter is the same tile with or without them, unless the alphabet lists it.",
    );
  if (digraphs.length > 0) lines.push(`Each of these counts as one tile: ${listed(digraphs.map(quoted))}.`);
  if (facts["option.answer-weights"] === "prior") {
    lines.push(
      "Rankings and the strategies' means weigh the answers by their prior, and random play draws them by it. The first words' totals, the other histograms and the claims count each answer once.",
    );
  }
  const isHardOpen = facts["best_is_proven.hard"] !== "true" && winners(data, "hard").length > 0;
  if (facts["best_is_proven.normal"] !== "true" || isHardOpen) {
    lines.push(
      "An upper bound is a total that a strategy really reaches. To prove the best words, run the pipeline again with --prove.",
    );
  }
  if (facts["cuts.simulate"])
    lines.push(`The game is large, so in the simulations ${facts["cuts.simulate"]}.`);
  return lines;
}

export function headlineOf(data: ReportData): Headline {
  return { words: bestWords(data), guesses: guessesPerGame(data), scope: scopeOf(data) };
}

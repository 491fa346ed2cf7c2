// The Guess Strength study's claims about words and colours.
import { colours, patternText, type Rule } from "../../rules/colours.ts";
import { type Tiling, tilesOf } from "../../rules/tiles.ts";
import { counted, fixed, grouped, percent } from "../../text.ts";
import { tilingIn } from "../../warehouse/build-info.ts";
import { LISTED_MEASURES } from "../../warehouse/measures.ts";
import type { AnswerEvidence, ReportData } from "../data.ts";
import { isAtMost, leastBy, pairedDifference } from "../statistics.ts";
import { differenceText, quoted } from "../wording.ts";
import { type Claim, notTestable, verdictOf } from "./claim.ts";

const CLAIMED = { best: "sores", bestWithoutS: "siree", greenWeight: 2.5 };

/** The words from strongest to weakest, in each setting that the claim is tested in. */
function strengthOrders({ words, study_strength }: ReportData): [string, string[]][] {
  const column = LISTED_MEASURES.findIndex(({ name }) => name === "strength");
  const byRule = (rule: string): string[] =>
    study_strength.filter((row) => row.rule === rule).map(({ word }) => word);
  return [
    [
      "On this build's answers",
      words.toSorted((a, b) => a.ranks[column] - b.ranks[column]).map(({ word }) => word),
    ],
    ["On all words", byRule("wordle")],
    ["On all words by the naive rule", byRule("naive")],
  ];
}

export const bestFirstWord: Claim = {
  id: "G1",
  claim: "The best first word is SORES, or SIREE among words that do not end in S",
  method:
    "Guess Strength on this build's answers, and on the study's terms: all words as answers, a green worth 2.5, " +
    "under both rules. Holds if both words come first in one of the three; partly if one of them is in the first ten.",
  test(data) {
    if (!data.words.some(({ word }) => word === CLAIMED.best))
      return notTestable("the dictionary lacks SORES");
    const settings = strengthOrders(data).map(([name, order]) => {
      const withoutS = order.filter((word) => !word.endsWith("s"));
      return {
        name,
        top: order[0],
        places: [order.indexOf(CLAIMED.best) + 1, withoutS.indexOf(CLAIMED.bestWithoutS) + 1],
      };
    });
    const place = (rank: number): string => (rank > 0 ? `no. ${grouped(rank)}` : "not listed");
    return {
      measured: settings
        .map(
          ({ name, top, places }) =>
            `${name}, ${quoted(top)} leads, SORES is ${place(places[0])}, and without final S, SIREE is ${place(places[1])}.`,
        )
        .join(" "),
      verdict: verdictOf(
        settings.some(({ places }) => places.every((rank) => rank === 1)),
        settings.some(({ places }) => places.some((rank) => rank >= 1 && rank <= 10)),
      ),
    };
  },
};

export const greenWorth: Claim = {
  id: "G2",
  claim: "A green is worth about 2.5 yellows",
  method:
    "The strength strategy plays every answer at each green weight. Holds if the best weight is from 2 to 3; " +
    "partly if the 95% interval of the difference between 2.5 and the best, on the same answers, reaches zero.",
  test({ green_weight_sweep: sweep, answers }) {
    if (sweep.every(({ mean }) => mean === sweep[0].mean))
      return notTestable("every green weight gives the same result");
    // Of equally good weights, the nearest to the claim is its fairest test.
    const nearestFirst = sweep.toSorted(
      (a, b) =>
        Math.abs(a.green_weight - CLAIMED.greenWeight) - Math.abs(b.green_weight - CLAIMED.greenWeight),
    );
    const best = leastBy(nearestFirst, ({ mean }) => mean);
    const [claimed, ofBest] = [nearestFirst[0], best].map((row) =>
      answers.map(({ by_green_weight }) => by_green_weight[sweep.indexOf(row)]),
    );
    const difference = pairedDifference(claimed, ofBest);
    const comparison =
      best === nearestFirst[0] ? "" : ` Against it, 2.5 takes ${differenceText(difference)}.`;
    return {
      measured: `The best weight tried is ${best.green_weight}, at ${fixed(best.mean)} guesses.${comparison}`,
      verdict: verdictOf(best.green_weight >= 2 && best.green_weight <= 3, difference.low <= 0),
    };
  },
};

/** Each turn of best play, with its guess and the number of answers that reach it. */
function turnsOf(
  answers: AnswerEvidence[],
  rule: Rule,
  tiling: Tiling,
): Map<string, { guess: string; left: number }> {
  const turns = new Map<string, { guess: string; left: number }>();
  for (const { answer, best_path } of answers) {
    let history = "";
    for (const guess of best_path?.split(" ") ?? []) {
      turns.set(history, { guess, left: (turns.get(history)?.left ?? 0) + 1 });
      history += patternText(colours(tilesOf(guess, tiling), tilesOf(answer, tiling), rule));
    }
  }
  return turns;
}

export const doubledLetters: Claim = {
  id: "G5",
  claim: "A word with a doubled letter is sometimes the right move",
  method:
    "The turns of the best strategy found at which three or more answers are left. Holds if it plays a word " +
    "with a repeated letter at one of them; partly if only with two left. Another word may do as well.",
  test({ answers, words, facts }) {
    const tiling = tilingIn(facts);
    const repeatsATile = (word: string): boolean =>
      new Set(tilesOf(word, tiling)).size < tilesOf(word, tiling).length;
    if (!words.some(({ word }) => repeatsATile(word))) return notTestable("no word repeats a letter");
    if (answers[0].best_path === null) return notTestable("the search found no strategy that always wins");
    const turns = [...turnsOf(answers, facts["option.rule"] as Rule, tiling).values()];
    const open = turns.filter(({ left }) => left >= 3);
    if (open.length === 0) return notTestable("no turn has three answers left");
    const doubled = open.filter(({ guess }) => repeatsATile(guess)).length;
    return {
      measured: `Best play repeats a letter at ${grouped(doubled)} of ${counted(open.length, "such turn")} (${percent(doubled / open.length)}).`,
      verdict: verdictOf(
        doubled > 0,
        turns.some(({ guess, left }) => left === 2 && repeatsATile(guess)),
      ),
    };
  },
};

export const threeGreens: Claim = {
  id: "G6",
  claim: "Three greens bring you almost 99% of the way",
  method:
    "The share of the answers that a first guess rules out, averaged over all pairs with exactly three greens. " +
    "Holds from 98.5%; partly from 90%.",
  test({ threeGreens: { pairs, answers_left }, facts }) {
    if (answers_left === null || Number(facts.length) <= 3)
      return notTestable("no guess gets three greens short of a win");
    const ruledOut = 1 - answers_left / Number(facts.answers);
    return {
      measured:
        `Three greens rule out ${percent(ruledOut, 2)} of the answers, and leave ${fixed(answers_left, 1)} ` +
        `on average, over ${counted(pairs, "pair")}.`,
      verdict: verdictOf(isAtMost(0.985, ruledOut), isAtMost(0.9, ruledOut)),
    };
  },
};

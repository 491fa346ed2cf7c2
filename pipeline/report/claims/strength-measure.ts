// The Guess Strength study's claims about words and colours.

import { colours, patternText, type Rule } from "../../game/colours.ts";
import { type Tiling, tilesOf } from "../../game/tiles.ts";
import { capitals, counted, fixed, grouped, ordinal, percent } from "../../support/text.ts";
import { tilingIn } from "../../warehouse/facts.ts";
import { LISTED_MEASURES } from "../../warehouse/measures.ts";
import type { AnswerEvidence, ReportData } from "../data.ts";
import { isAtMost, leastBy, NEGLIGIBLE_GAP, pairedDifference } from "../statistics.ts";
import { differenceText } from "../wording.ts";
import { type Claim, notTestable, verdictOf } from "./claim.ts";

const CLAIMED = { best: "sores", bestWithoutS: "siree", greenWeight: 2.5 };

/** The words from strongest to weakest, in each setting that the claim is tested in. */
function strengthOrders({ words, study_strength }: ReportData): [string, string[]][] {
  const column = LISTED_MEASURES.findIndex(({ name }) => name === "strength");
  const byRule = (rule: string): string[] =>
    study_strength.filter((row) => row.rule === rule).map(({ word }) => word);
  return [
    [
      "Against these answers",
      words.toSorted((a, b) => a.ranks[column] - b.ranks[column]).map(({ word }) => word),
    ],
    ["Against all words", byRule("wordle")],
    ["Against all words, with the studies' colours", byRule("naive")],
  ];
}

export const bestFirstWord: Claim = {
  id: "G1",
  claim: "The best first word is SORES, or SIREE among words that do not end in S",
  method:
    "We rank the words by Guess Strength in three ways. The last two are on the study's terms, with a green worth 2.5. " +
    "The claim holds if both words come first in one of the three, and in part if one of them is in a top ten.",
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
    const place = (rank: number): string => (rank > 0 ? ordinal(rank) : "not listed");
    return {
      measured: settings
        .map(
          ({ name, top, places }) =>
            `${name}, ${capitals(top)} leads and SORES is ${place(places[0])}, while SIREE is ${place(places[1])} among the words that do not end in S.`,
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
    "A player who always plays the strongest word that fits meets every answer, with a green worth from 1 to 10. The claim holds " +
    `if the best value is from 2 to 3, and in part if the gap between 2.5 and the best value may be chance, or if a value from 2 to 3 comes within ${NEGLIGIBLE_GAP} guesses of the best.`,
  test({ weights, green_weight_sweep: sweep, answers }) {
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
    const difference = pairedDifference(claimed, ofBest, weights);
    const comparison =
      best === nearestFirst[0] ? "" : ` With a green worth 2.5, a game takes ${differenceText(difference)}.`;
    const isClaimed = ({ green_weight }: typeof best): boolean => green_weight >= 2 && green_weight <= 3;
    const rival = nearestFirst.find((row) => isClaimed(row) && row.mean - best.mean < NEGLIGIBLE_GAP);
    const tie =
      rival && !isClaimed(best)
        ? ` A value of ${rival.green_weight} does about as well, at ${fixed(rival.mean)}.`
        : "";
    return {
      measured: `The best value that we tried is ${best.green_weight}, at ${fixed(best.mean)} guesses a game.${tie}${comparison}`,
      verdict: verdictOf(isClaimed(best), difference.low <= 0 || rival !== undefined),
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
    "The claim holds if perfect play chooses such a word while three or more answers are left, and in part if it does " +
    "so only with two left. Another word may do just as well at that turn.",
  test({ answers, words, facts }) {
    const tiling = tilingIn(facts);
    const repeatsATile = (word: string): boolean =>
      new Set(tilesOf(word, tiling)).size < tilesOf(word, tiling).length;
    if (!words.some(({ word }) => repeatsATile(word))) return notTestable("no word repeats a letter");
    if (answers[0].best_path === null) return notTestable("the search found no strategy that always wins");
    const turns = [...turnsOf(answers, facts["option.rule"], tiling).values()];
    const open = turns.filter(({ left }) => left >= 3);
    if (open.length === 0) return notTestable("no turn has three answers left");
    const doubled = open.filter(({ guess }) => repeatsATile(guess)).length;
    return {
      measured: `Perfect play chooses a word with a repeated letter at ${grouped(doubled)} of its ${counted(open.length, "turn")} with three or more answers left (${percent(doubled / open.length)}).`,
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
    "We take every first guess and answer that give exactly three greens, and count the answers that the colours rule out. " +
    "The claim holds if that is 98.5% or more on average, and in part from 90%.",
  test({ threeGreens: { pairs, answers_left }, facts }) {
    if (answers_left === null || facts.length <= 3)
      return notTestable("no guess gets three greens short of a win");
    const ruledOut = 1 - answers_left / facts.answers;
    return {
      measured:
        `Three greens rule out ${percent(ruledOut, 2)} of the answers, and leave ${fixed(answers_left, 1)} ` +
        `on average, over ${counted(pairs, "such case")}.`,
      verdict: verdictOf(isAtMost(0.985, ruledOut), isAtMost(0.9, ruledOut)),
    };
  },
};

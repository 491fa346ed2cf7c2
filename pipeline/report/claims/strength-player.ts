// The Guess Strength study's claims about play.

import { mean } from "../../support/numbers.ts";
import { capitals, counted, fixed, printedGap } from "../../support/text.ts";
import type { AnswerEvidence } from "../data.ts";
import {
  type Difference,
  groupDifference,
  isAtMost,
  leastBy,
  pairedDifference,
  quantile,
} from "../statistics.ts";
import { differenceText } from "../wording.ts";
import { type Claim, notTestable, SAVING_RULE, verdictOf, verdictOnSaving } from "./claim.ts";

const STUDY_PLAYER = "The study's player chases greens and yellows, and does not know the list of answers";
const TOO_LARGE = "the dictionary is too large to play without the answer list";
const LEAST_GROUP = 10;

function guessesBy(
  answers: AnswerEvidence[],
  player: "strength" | "study_unweighted" | "study_weighted" | "best",
): number[] {
  return answers.flatMap((answer) => answer[player] ?? []);
}

export const frequencyHelps: Claim = {
  id: "G3",
  claim: "Weighting by frequency improves play significantly",
  method: `${STUDY_PLAYER}. It meets every answer twice: once favouring likely words, and once not. ${SAVING_RULE}`,
  test({ answers, weights, words, facts }) {
    if (words.every(({ prior }) => prior === words[0].prior))
      return notTestable("all words have the same prior");
    const [weighted, plain] = [guessesBy(answers, "study_weighted"), guessesBy(answers, "study_unweighted")];
    if (weighted.length === 0) return notTestable(TOO_LARGE);
    const difference = pairedDifference(weighted, plain, weights);
    const isCircular = facts.answers_from === "prior" && facts.answers !== facts.guesses;
    return {
      measured:
        `A game takes ${fixed(mean(weighted, weights))} guesses with the weighting and ${fixed(mean(plain, weights))} without, which is ${differenceText(difference, printedGap(mean(weighted, weights), mean(plain, weights)))}.` +
        (isCircular
          ? " These answers were themselves chosen for being likely words, which flatters the weighting."
          : ""),
      verdict: verdictOnSaving(difference),
    };
  },
};

export const medianOfFour: Claim = {
  id: "G4",
  claim: "The median game takes four guesses",
  method:
    "The median is the middle game, when all are lined up by their length. The player chases colours with common words. " +
    "The claim holds if the median is four whether or not the player knows the list, and in part if it is so in one case.",
  test({ runs }) {
    const played = runs.filter(({ strategy }) => strategy === "weighted-strength");
    const medians = played.map(
      ({ experiment, median }) =>
        `${median} ${experiment === "strategies" ? "for a player who knows" : "for one who does not know"} the list of answers`,
    );
    const isFour = played.map(({ median }) => median === 4);
    return {
      measured: `The median is ${medians.join(", and ")}.`,
      verdict: verdictOf(!isFour.includes(false), isFour.includes(true)),
    };
  },
};

export const openerMattersLittle: Claim = {
  id: "G7",
  claim: "The first word matters little, as long as it is decent",
  method:
    "A word counts as decent if it is in the better half by entropy. After it, the player tries to learn the most each turn. " +
    "The claim holds if the best and the worst of a sample are within 0.1 guesses, and in part if they are within 0.25.",
  test({ opener_results, words }) {
    const decent = opener_results.filter(({ entropy_rank }) => entropy_rank <= words.length / 2);
    if (decent.length < 2) return notTestable("there are not two decent openers to compare");
    const [best, worst] = [leastBy(decent, ({ mean }) => mean), leastBy(decent, ({ mean }) => -mean)];
    const spread = worst.mean - best.mean;
    return {
      measured:
        `The ${counted(decent.length, "decent word")} that we tried differ by up to ${fixed(printedGap(worst.mean, best.mean))} guesses a game, from ${capitals(best.word)} ` +
        `at ${fixed(best.mean)} to ${capitals(worst.word)} at ${fixed(worst.mean)}.`,
      verdict: verdictOf(isAtMost(spread, 0.1), isAtMost(spread, 0.25)),
    };
  },
};

/** The guesses of some answers against all the others', where both groups are large enough. */
function against(
  answers: AnswerEvidence[],
  isChosen: (answer: AnswerEvidence) => boolean,
): Difference | undefined {
  const chosen = guessesBy(answers.filter(isChosen), "study_weighted");
  const others = guessesBy(
    answers.filter((answer) => !isChosen(answer)),
    "study_weighted",
  );
  return Math.min(chosen.length, others.length) < LEAST_GROUP ? undefined : groupDifference(chosen, others);
}

export const rareLetters: Claim = {
  id: "G8",
  claim: "Answers with rare letters are easy; rare words made of common letters are hard",
  method:
    `${STUDY_PLAYER}. We compare two groups of answers with the rest: the quarter that have the rarest letters, and the ` +
    "rarer words among those with only common letters. The claim holds if the first group is clearly easier and the second " +
    "clearly harder, and in part if one of the two is so.",
  test({ answers }) {
    if (answers[0].study_weighted === null) return notTestable(TOO_LARGE);
    if (answers.every(({ frequency }) => frequency === null)) return notTestable("no answer has a count");
    const letterUses = answers.map(({ rarest_letter_uses }) => rarest_letter_uses);
    const [rareLetter, commonLetter] = [quantile(letterUses, 0.25), quantile(letterUses, 0.5)];
    const rareWord = quantile(
      answers.map(({ frequency }) => frequency ?? 0),
      0.5,
    );
    const easy = against(answers, (answer) => answer.rarest_letter_uses <= rareLetter);
    const hard = against(
      answers,
      (answer) => answer.rarest_letter_uses >= commonLetter && (answer.frequency ?? 0) <= rareWord,
    );
    if (!easy || !hard) return notTestable(`a group has fewer than ${LEAST_GROUP} answers`);
    const [isEasier, isHarder] = [easy.high < 0, hard.low > 0];
    return {
      measured: `Answers with a rare letter take ${differenceText(easy)} than the rest${easy.low > 0 ? ", so that half of the claim is the wrong way round" : ""}. Rare words of common letters take ${differenceText(hard)}.`,
      verdict: verdictOf(isEasier && isHarder, isEasier || isHarder),
    };
  },
};

export const searchDoesBetter: Claim = {
  id: "G9",
  claim:
    "A player that minimises expected guesses, and may play a word that cannot be the answer, would do better",
  method: `We compare perfect play with chasing greens and yellows. Both players know the list, and meet the same answers. ${SAVING_RULE}`,
  test({ answers, weights }) {
    const [best, strength] = [guessesBy(answers, "best"), guessesBy(answers, "strength")];
    if (best.length === 0) return notTestable("the search found no strategy that always wins");
    const difference = pairedDifference(best, strength, weights);
    return {
      measured: `Such a player takes ${fixed(mean(best, weights))} guesses, where the study's takes ${fixed(mean(strength, weights))}. That is ${differenceText(difference, printedGap(mean(best, weights), mean(strength, weights)))}.`,
      verdict: verdictOnSaving(difference),
    };
  },
};

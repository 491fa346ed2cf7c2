// The Guess Strength study's claims about play.

import { mean } from "../../numbers.ts";
import { counted, fixed } from "../../text.ts";
import type { AnswerEvidence } from "../data.ts";
import {
  type Difference,
  groupDifference,
  isAtMost,
  leastBy,
  pairedDifference,
  quantile,
} from "../statistics.ts";
import { differenceText, quoted } from "../wording.ts";
import { type Claim, notTestable, SAVING_RULE, verdictOf, verdictOnSaving } from "./claim.ts";

const STUDY_PLAYER = "The study's player, who does not know the answer list";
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
  method: `${STUDY_PLAYER}, plays every answer with and without weighting by the prior. ${SAVING_RULE}`,
  test({ answers, words, facts }) {
    if (words.every(({ prior }) => prior === words[0].prior))
      return notTestable("all words have the same prior");
    const [weighted, plain] = [guessesBy(answers, "study_weighted"), guessesBy(answers, "study_unweighted")];
    if (weighted.length === 0) return notTestable(TOO_LARGE);
    const difference = pairedDifference(weighted, plain);
    const isCircular = facts.answers_from === "prior" && facts.answers !== facts.guesses;
    return {
      measured:
        `${fixed(mean(weighted))} guesses with the weighting and ${fixed(mean(plain))} without: ${differenceText(difference)}.` +
        (isCircular ? " These answers were chosen by the same prior, which favours it." : ""),
      verdict: verdictOnSaving(difference),
    };
  },
};

export const medianOfFour: Claim = {
  id: "G4",
  claim: "The median game takes four guesses",
  method:
    "The weighted-strength strategy plays every answer, with and without knowing the answer list. " +
    "Holds if each median is four; partly if one is.",
  test({ runs }) {
    const played = runs.filter(({ strategy }) => strategy === "weighted-strength");
    const medians = played.map(
      ({ experiment, median }) =>
        `${median} ${experiment === "strategies" ? "with" : "without"} the answer list`,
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
    "Entropy play after each simulated opener that is decent: in the better half of all words by entropy. " +
    "Holds if the best and the worst are within 0.1 guesses; partly within 0.25.",
  test({ opener_results, words }) {
    const decent = opener_results.filter(({ entropy_rank }) => entropy_rank <= words.length / 2);
    if (decent.length < 2) return notTestable("there are not two decent openers to compare");
    const [best, worst] = [leastBy(decent, ({ mean }) => mean), leastBy(decent, ({ mean }) => -mean)];
    const spread = worst.mean - best.mean;
    return {
      measured:
        `${counted(decent.length, "decent opener")} range over ${fixed(spread)} guesses, from ${quoted(best.word)} ` +
        `at ${fixed(best.mean)} to ${quoted(worst.word)} at ${fixed(worst.mean)}.`,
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
    `${STUDY_PLAYER}, on two groups of answers, each against the rest: the quarter whose rarest letter is rarest; and ` +
    "those in the rarer half by count and the commoner half by rarest letter. Holds if the first is easier and the " +
    "second harder by their 95% intervals; partly if one is.",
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
      measured: `Answers with a rare letter take ${differenceText(easy)}; rare words of common letters, ${differenceText(hard)}.`,
      verdict: verdictOf(isEasier && isHarder, isEasier || isHarder),
    };
  },
};

export const searchDoesBetter: Claim = {
  id: "G9",
  claim:
    "A player that minimises expected guesses, and may play a word that cannot be the answer, would do better",
  method: `The best strategy found against the strength strategy, on the same answers and both knowing the list. ${SAVING_RULE}`,
  test({ answers }) {
    const [best, strength] = [guessesBy(answers, "best"), guessesBy(answers, "strength")];
    if (best.length === 0) return notTestable("the search found no strategy that always wins");
    const difference = pairedDifference(best, strength);
    return {
      measured: `${fixed(mean(best))} guesses against ${fixed(mean(strength))}: ${differenceText(difference)}.`,
      verdict: verdictOnSaving(difference),
    };
  },
};

// The rules, the best first word, and how sure that is.

import { byStanding } from "../../analysis/score.ts";
import { dayText } from "../../support/dates.ts";
import {
  counted,
  finePercent,
  fixed,
  grouped,
  guessesInWords,
  html,
  inWords,
  listed,
} from "../../support/text.ts";
import { gapText, tiles } from "../../web/article/markup.ts";
import {
  bold,
  type Content,
  callout,
  code,
  onlyOnPage,
  type Part,
  paragraph,
  phrase,
  type Section,
  stacked,
} from "../blocks.ts";
import type { ReportData } from "../data.ts";
import { exampleGame, gameFigure } from "../example-game.ts";
import type { Winners } from "../winners.ts";
import { dictionaryName, filesOf, gameName, hasDefaultGuesses } from "../wording.ts";

export function introduction({ lexicon, shown }: ReportData): Content {
  const { length, maxGuesses, words, rule } = lexicon;
  const symbolic = words.find((word) => /[^\p{L}\p{M}]/u.test(word));
  return paragraph`${gameName(lexicon)} you have ${guessesInWords(maxGuesses)} to find a hidden word of ${inWords(length)} letters, the
    answer. After each guess, a letter turns green if it is in the right place, yellow if the answer has it somewhere else,
    and grey if not.
    ${rule === "naive" && "Here a repeated letter is yellow every time, even if the answer has it only once."}
    ${symbolic && `Here a “word” is anything on the game's list, such as ${shown(symbolic)}, and a “letter” is any of its symbols.`}
    A word fits for as long as it could still be the answer, given the colours so far. The first guess is the only one that you make with no clues, so which should it be?`;
}

function finding({ openers, lexicon, shown }: ReportData, { best }: Winners): Content {
  const limit = guessesInWords(lexicon.maxGuesses);
  const ties = openers.filter((other) => other !== best && byStanding(other, best) === 0);
  const losses = best.failures
    ? `No word was found that wins every game within ${limit}. This one loses on ${counted(best.failures, "answer")}, and those games are counted to their end.`
    : "They never lose.";
  return paragraph`The best first word is ${bold(shown(best.word))}. A player who opens with it and then plays perfectly needs
    ${bold(`${fixed(best.mean)} guesses a game`)}, on average${lexicon.weighsAnswers && ", with the likelier answers counting for more"}. ${losses} Perfect play means knowing every possible answer, and
    always choosing the guess that ends the game soonest on average.
    ${
      ties.length > 0 &&
      `${listed(
        ties.map(({ word }) => shown(word)),
        3,
      )} ${ties.length > 1 ? "do" : "does"} just as well.`
    }`;
}

function choiceOfAnswers({ facts }: ReportData): string {
  if (facts.answers_from === "file") return `the words of ${filesOf(facts, "answers")}`;
  if (facts["option.answers"] === "all" || facts.answers === facts.guesses) return "all of those words";
  if (facts["option.prior"] === "frequency") return "the commonest of those words";
  return facts["uses.levels"]
    ? "those that are likeliest to be chosen for a puzzle, which are well-known words, but few plurals, past tenses or names"
    : "the commonest of those words, with names counting for less";
}

function lists(data: ReportData): string {
  const { facts } = data;
  const excluded = filesOf(facts, "exclude-answers");
  const official =
    facts.answers_from === "file" ? "The guesses are not Wordle's own" : "Neither list is Wordle's own";
  return (
    `The result holds for these lists. The guesses come from ${dictionaryName(facts)}. The ${counted(facts.answers, "answer")} ${facts.answers > 1 ? "are" : "is"} ` +
    `${choiceOfAnswers(data)}${excluded && `, less those in ${excluded}`}${facts.as_of ? ", and all past answers" : ""}. ` +
    `${hasDefaultGuesses(facts) ? `${official}, and other` : "Other"} lists may have another winner.`
  );
}

/** What a reader who reads nothing else should take away. */
export function standfirst({ facts, lexicon, shown }: ReportData, { best }: Winners): Content {
  const sureness = facts["best_is_proven.normal"]
    ? "It is proven that no first word does better"
    : "No better first word was found, but that is not proven";
  return stacked([
    onlyOnPage(
      html`<p class="winner">${tiles(best.word, "G".repeat(lexicon.length), lexicon.tiling, "large")}</p>\n`,
    ),
    callout`${bold(`${shown(best.word)} takes ${fixed(best.mean)} guesses a game with perfect play.`)} ${sureness},
      on this article's lists${facts.as_of && `, as of ${dayText(facts.as_of)}`}.`,
  ]);
}

function certainty(data: ReportData, { best }: Winners): Content {
  const { facts, openers, shown } = data;
  const words = counted(facts.guesses, "word");
  const proof = facts["best_is_proven.normal"]
    ? phrase`${bold("This is proven.")} A search went through all the ${words} that may be guessed, and followed each
        until it was certain that it could not do better.`
    : phrase`${bold("This is not proven.")} ${shown(best.word)} is the best that a quick search found among
        ${data.scoresAll ? "all" : `${grouped(openers.length)} of the`} ${words}, and a complete search might find a slightly better one. To settle it, run ${code("guesswork pipeline --prove")}.`;
  return paragraph`${proof} ${lists(data)}`;
}

function pastAnswers({ facts, pastPuzzles, lexicon }: ReportData): Part {
  if (!facts.as_of) return undefined;
  const chance = `${facts["option.repeat-rate"] ? "We take" : "From the recent puzzles, we estimate"} the chance that one of them comes again to be ${finePercent(facts.repeat_rate ?? 0)}.`;
  return paragraph`${bold(`This is for the puzzle of ${dayText(facts.as_of)}.`)} The ${counted(pastPuzzles.length, "puzzle")} before it had
    ${counted(new Set(pastPuzzles.map(({ answer }) => answer)).size, "different answer")}.
    ${lexicon.weighsAnswers ? `${chance} The rest of the chance goes to the words that have not been used, and most of it to the likelier ones.` : "Here they count as much as any other answer."}`;
}

function familiarChoice({ facts, shown }: ReportData, { best, familiar }: Winners): Part {
  if (!familiar) return undefined;
  const gap = familiar.mean - best.mean;
  const standing = facts["best_is_proven.familiar"]
    ? "Of the words that most people know, it is the best, and that is proven too."
    : "Of the words that most people know, it is the best that was found.";
  return paragraph`If you have never heard of ${shown(best.word)}, play ${bold(shown(familiar.word))}. ${standing} It takes
    ${fixed(familiar.mean)} guesses a game, ${gap > 0 ? `so it costs you ${gapText(gap)}` : "just the same"}.`;
}

export function bestWord(data: ReportData, winners: Winners): Section {
  return {
    id: "best-word",
    label: "Best",
    title: "What is the best first word?",
    blocks: [
      finding(data, winners),
      pastAnswers(data),
      certainty(data, winners),
      familiarChoice(data, winners),
      gameFigure(exampleGame(data), data),
    ],
  };
}

// How many guesses a game takes by each way of playing, and the two studies that asked.

import { STRATEGIES, type StrategyName } from "../../engine/strategies/list.ts";
import { GREEN, patternText, YELLOW } from "../../game/colours.ts";
import {
  chanceText,
  counted,
  fixed,
  grouped,
  inWords,
  listed,
  markdownText,
  printedGap,
} from "../../support/text.ts";
import type { Facts } from "../../warehouse/facts.ts";
import { tiles } from "../../web/article/markup.ts";
import { bold, type Content, heading, link, type Part, paragraph, type Section, stacked } from "../blocks.ts";
import { lostShare, strategiesChart, type WayOfPlaying } from "../charts/strategies.ts";
import { dictionaryChart, greenWeightChart } from "../charts/sweeps.ts";
import { STUDY_POINTS } from "../claims/monte-carlo.ts";
import type { ReportData } from "../data.ts";
import { exampleGame } from "../example-game.ts";
import { figure } from "../figure.ts";
import { leastBy, NEGLIGIBLE_GAP } from "../statistics.ts";

const STUDIES = {
  monteCarlo: "https://sebastian.graphics/blog/wordle-solving-probability.html",
  guessStrength: "https://github.com/aks5bx/wordle",
};
function titleOf(strategy: string, facts: Facts): string {
  if (strategy === "best")
    return facts["best_is_proven.normal"] ? "Play perfectly" : "Follow the best plan found";
  return strategy === "casual" ? "Play like an ordinary player" : STRATEGIES[strategy as StrategyName].title;
}

/** By the strategy's name, quickest first. */
function waysOfPlaying({
  strategy_histograms,
  casualHistogram,
  facts,
}: ReportData): Map<string, WayOfPlaying> {
  // Perfect play comes last in the table, and must win a tie.
  const rows = [...strategy_histograms, ...casualHistogram].sort(
    (a, b) => a.mean - b.mean || Number(b.strategy === "best") - Number(a.strategy === "best"),
  );
  return new Map(
    rows.map(({ strategy, mean }) => [
      strategy,
      { title: titleOf(strategy, facts), mean, games: rows.filter((row) => row.strategy === strategy) },
    ]),
  );
}

function strategies(data: ReportData): Content {
  const ways = waysOfPlaying(data);
  const [quickest] = ways.values();
  const [random, casual] = ["random", "casual"].flatMap((name) => ways.get(name) ?? []);
  const { maxGuesses: limit, weighsAnswers } = data.lexicon;
  const losing = (way: WayOfPlaying): string | false =>
    lostShare(way, limit) > 0 && `, and loses ${chanceText(lostShare(way, limit))} of games`;
  const saving = random.mean - quickest.mean;
  return stacked([
    paragraph`The best player here needs ${bold(fixed(quickest.mean))} guesses a game${losing(quickest)}. Our ordinary player, who
      varies among several common first words, needs ${bold(fixed(casual.mean))}${losing(casual)}. One who knows the list, but plays any word that fits, needs ${bold(fixed(random.mean))}.
      The chart has these and some other ways of playing, which the notes describe.
      ${weighsAnswers && "In these figures a likelier answer counts for more."}`,
    figure(
      {
        name: "strategies",
        title:
          saving < NEGLIGIBLE_GAP
            ? "On this list, no way of playing beats guessing at random"
            : `The best way of playing saves ${fixed(printedGap(random.mean, quickest.mean))} guesses a game over random guessing`,
        subtitle: `Each bar splits a player's games by the guesses that they take, with the average above it. A game of more than ${inWords(limit)} is lost.`,
        chart: strategiesChart([...ways.values()], limit),
      },
      data,
    ),
  ]);
}

function dictionarySize(data: ReportData): Part {
  const rows = data.dictionary_sweep.filter(({ rule }) => rule === "wordle");
  if (rows.length < 2) return undefined;
  const [first, last] = [rows[0], rows[rows.length - 1]];
  return figure(
    {
      name: "dictionary-size",
      title: `With the game's colours, random play takes ${fixed(first.mean, 2)} guesses on ${grouped(first.dictionary_size)} words, and ${fixed(last.mean, 2)} on ${grouped(last.dictionary_size)}`,
      subtitle:
        "Each list holds the most frequent words. The study's colours tell the player a little less than the game's: guess a letter twice, and both turn yellow even if the answer has only one.",
      chart: dictionaryChart(data),
    },
    data,
  );
}

function strengthExample(data: ReportData): Content {
  const { lexicon, leaders, shown } = data;
  const { greenWeight, tiling } = lexicon;
  const game = exampleGame(data);
  const [{ word, colours }, answer] = [game[0], game[game.length - 1].word];
  const [greens, yellows] = [GREEN, YELLOW].map((colour) => colours.filter((own) => own === colour).length);
  const [strongest] = leaders.filter(({ measure }) => measure === "strength");
  const drawn = {
    html: tiles(word, patternText(colours), tiling, "small"),
    markdown: markdownText(shown(word)),
  };
  const countOf = (count: number, colour: string): string =>
    `${count === 0 ? "no" : inWords(count)} ${colour}${count === 1 ? "" : "s"}`;
  return paragraph`${link("The Guess Strength study", STUDIES.guessStrength)} scores a guess by its colours: here, 1 point for a yellow
    and ${greenWeight} for a green. Against ${shown(answer)}, the guess ${drawn} gets ${countOf(greens, "green")} and
    ${countOf(yellows, "yellow")}, so it scores ${Number((greens * greenWeight + yellows).toFixed(6))}. A word's average over all the answers is its
    ${bold("Guess Strength")}. ${shown(strongest.word)} has the highest, ${fixed(strongest.score, 2)}. Always playing the strongest word
    that fits is the bar “${STRATEGIES.strength.title}” above.`;
}

function greenWeight(data: ReportData): Part {
  const rows = data.green_weight_sweep;
  if (rows.every(({ mean }) => mean === rows[0].mean)) return undefined;
  const best = leastBy(rows, ({ mean }) => mean);
  const rival = rows.find((row) => row !== best && row.mean - best.mean < NEGLIGIBLE_GAP);
  return figure(
    {
      name: "green-weight",
      title: rival
        ? `No one value of a green is clearly best: ${listed(
            [best, rival]
              .map(({ green_weight }) => green_weight)
              .sort((a, b) => a - b)
              .map(String),
          )} points do about equally well`
        : `Chasing colours works best when a green scores ${counted(best.green_weight, "point")}`,
      subtitle:
        "The line is a player who always plays the strongest possible answer. The names are that player's first words, which change with the points for a green.",
      chart: greenWeightChart(data),
    },
    data,
  );
}

export function guesses(data: ReportData): Section {
  return {
    id: "guesses",
    label: "Guesses",
    title: "How many guesses should a game take?",
    blocks: [
      strategies(data),
      heading("Two earlier studies"),
      paragraph`Both are from January 2022, and Guesswork repeats them on these words. ${link("The Monte Carlo study", STUDIES.monteCarlo)}
        is named after its method, which is to learn from random trials. It had a computer play thousands of games with random words that fit. On its own list of common English
        words, a game took ${STUDY_POINTS[1].mean} guesses.`,
      dictionarySize(data),
      strengthExample(data),
      greenWeight(data),
    ],
  };
}

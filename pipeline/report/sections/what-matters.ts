// How much the first word matters, and why other questions have other best words.

import { openingKey } from "../../analysis/openings.ts";
import { usualLivePool } from "../../game/pools.ts";
import { counted, finePercent, fixed, grouped, listed, printedGap } from "../../support/text.ts";
import { LISTED_MEASURES } from "../../warehouse/measures.ts";
import { gapText } from "../../web/article/markup.ts";
import {
  bold,
  type Content,
  code,
  heading,
  type Part,
  paragraph,
  phrase,
  type Section,
  stacked,
  table,
} from "../blocks.ts";
import { playersChart } from "../charts/players.ts";
import { hasCounts, type ReportData } from "../data.ts";
import { figure } from "../figure.ts";
import type { Winners } from "../winners.ts";

/** A smaller gap, in guesses a game, is one that nobody would notice. */
const LEAST_GAP = 0.02;

function wordOrPlayer(data: ReportData, { best, casual, withVowels, weakest }: Winners): Content {
  const { shown } = data;
  const [ofWord, ofPlay] = [weakest.mean - best.mean, best.casual_mean - best.mean];
  const isTelling = ofPlay >= LEAST_GAP;
  const rows = [...new Set([best, casual, ...withVowels, weakest])].sort((a, b) => a.mean - b.mean);
  const winner = rows.findLast((row) => row !== best && row !== casual && row.mean < casual.casual_mean);
  const isClose = data.openers.length > 2 && data.openers[2].mean - best.mean < LEAST_GAP;
  const size =
    ofWord <= 0
      ? "Not on this list, where every scored word takes as many guesses as any other."
      : `${isClose ? "Among the good words, hardly at all. But a" : "Yes. A"} poor word such as ${shown(weakest.word)} costs ${gapText(ofWord)}` +
        `${data.openers.length < data.words.length ? ", and it may not be the worst" : ""}.`;
  return stacked([
    paragraph`${size} What you do afterwards counts too, and nobody plays perfectly. So we modelled an ${bold("ordinary player")}, who does not know the list or
      plan ahead, and plays a word that fits the colours${hasCounts(data) && ", most often a common one"}. After
      ${shown(best.word)}, that player needs ${isTelling ? `${fixed(printedGap(best.casual_mean, best.mean, 2), 2)} guesses more than` : "about as many guesses as"} a perfect one.`,
    rows.length > 1 &&
      isTelling &&
      figure(
        {
          name: "players",
          title: winner
            ? `A perfect player who opens with ${shown(winner.word)} beats an ordinary one who opens with ${shown(casual.word)}`
            : `An ordinary player takes ${fixed(casual.casual_mean, 2)} guesses at best, and a perfect one ${fixed(best.mean, 2)}`,
          subtitle: "The average guesses in a game that opens with each word.",
          chart: playersChart(data, rows),
        },
        data,
      ),
  ]);
}

function hardMode({ studied: openers, trap_families, facts, shown }: ReportData, { hard }: Winners): Content {
  const risky = openers.filter((opener) => opener.hard.failures !== 0);
  const [trap] = risky.flatMap(({ word, hard }) => {
    const family = trap_families.find(({ family }) => family === hard.trap);
    return family ? { word, members: family.words.split(" ").map(shown) } : [];
  });
  const standing = facts["best_is_proven.hard"] ? "proven the best word" : "the best word we found";
  return paragraph`In hard mode, each guess must use the greens and yellows so far. There,
    ${hard ? `${shown(hard.word)} is ${standing} that wins every game, at ${fixed(hard.hard.mean ?? 0)} guesses.` : "we found no word that wins every game."}
    ${trap && `You must keep your greens, so ${shown(trap.word)} can leave you trying words such as ${listed(trap.members.slice(0, 3))} one by one until your turns run out.`}
    ${hard && risky.length > 0 && `We scored ${counted(openers.length, "word")} in hard mode, among them all the leaders. For ${grouped(risky.length)} of them, we found no way to win every game.`}`;
}

function ordinaryPlayer({ studied: openers, words, facts, shown }: ReportData, { casual }: Winners): Content {
  const margin = facts["casual_margin.leaders"] ?? 0;
  const rival = openers.find((other) => other !== casual && other.casual_mean - casual.casual_mean <= margin);
  return paragraph`For the ordinary player, the best word${openers.length < words.length && ` of the ${grouped(openers.length)} that we tried`} is ${shown(casual.word)}, at ${fixed(casual.casual_mean)} guesses${
    rival && `, though ${shown(rival.word)} is too close to call`
  }.`;
}

function forThree({ facts, shown }: ReportData): Part {
  if (!facts.best_for_three) return undefined;
  const standing = facts["best_is_proven.three"] ? "proven the best word" : "the best word we found";
  return paragraph`To win in three, ${bold(shown(facts.best_for_three))} is ${standing}. It can do so in ${finePercent(facts.best_for_three_share ?? 0)} of games.`;
}

function fixedPair({ pairs: [pair], facts, shown }: ReportData): Part {
  if (!pair?.mean) return undefined;
  return stacked([
    heading("What is the best pair of first words?"),
    paragraph`Some people always open with the same two words, whatever the colours of the first. For them, ${bold(shown(pair.first))} and
      ${bold(shown(pair.second))} are ${facts.best_pair ? "proven the best" : "the best that were found"}, at ${fixed(pair.mean)} guesses a game.`,
  ]);
}

function questions(data: ReportData, { best }: Winners): Part {
  const { lexicon, leaders, shown } = data;
  const poolName = usualLivePool(lexicon);
  const advised = lexicon.openings?.[openingKey(lexicon, { poolName, mode: "normal", familiar: false })]?.[0];
  const leaderBy = (name: string): string | undefined => {
    const { column } = LISTED_MEASURES.find((measure) => measure.name === name) ?? {};
    return leaders.find(({ measure }) => measure === column)?.word;
  };
  const rows = [
    ["ends the game soonest, with perfect play?", "rank --by guesses", best.word],
    [
      poolName === "words" && data.answers.length < data.words.length
        ? "ends it soonest, if you plan ahead but must guess which words can be answers?"
        : "ends it soonest, if you think only a few turns ahead?",
      "next",
      advised?.word,
    ],
    ["tells you the most in one turn?", "rank --by entropy", leaderBy("entropy")],
    [
      `${hasCounts(data) ? "is a common word, and " : ""}gets the most greens and yellows?`,
      "rank",
      leaderBy("weighted-strength"),
    ],
  ].flatMap(([question, command, word]) => (word ? [{ question, command, word }] : []));
  if (rows.every(({ word }) => word === best.word)) return undefined;
  return stacked([
    heading("Why are other words called the best?"),
    paragraph`You will see yet other words called the best, even by the commands of Guesswork, the program that wrote this article. They do not contradict each other, since each
      answers a different question.`,
    table(
      "The best word depends on the question",
      ["Which first word…", "Answer"],
      rows.map(({ question, command, word }) => [
        phrase`…${question} ${code(`guesswork ${command}`)}`,
        bold(shown(word)),
      ]),
    ),
  ]);
}

export function whatMatters(data: ReportData, winners: Winners): Section {
  return {
    id: "what-matters",
    label: "Stakes",
    title: "Does the first word matter?",
    blocks: [
      wordOrPlayer(data, winners),
      ordinaryPlayer(data, winners),
      forThree(data),
      heading("What is the best first word in hard mode?"),
      hardMode(data, winners),
      fixedPair(data),
      questions(data, winners),
    ],
  };
}

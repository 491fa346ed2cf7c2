// Which answers people would find hard, and why.

import { mean } from "../../support/numbers.ts";
import { fixed, guessesInWords, inWords, listed } from "../../support/text.ts";
import { bold, type Part, paragraph, type Section } from "../blocks.ts";
import { barChart } from "../charts/bars.ts";
import { hasCounts, type ReportData } from "../data.ts";
import { figure } from "../figure.ts";
import { quantile } from "../statistics.ts";
import { overTime } from "./over-time.ts";

const BARS = 8;
/** A smaller group, or a smaller effect, is not worth a sentence. */
const LEAST = { answers: 10, guesses: 0.05 };

/** How many more guesses some answers take than the others, if that is worth telling. */
function extraFor({ difficulty }: ReportData, isChosen: (answer: string) => boolean): string | undefined {
  const [chosen, others] = [true, false].map((side) =>
    difficulty.filter(({ answer }) => isChosen(answer) === side).map(({ expected_score }) => expected_score),
  );
  const extra = mean(chosen) - mean(others);
  return Math.min(chosen.length, others.length) >= LEAST.answers && extra >= LEAST.guesses
    ? fixed(extra, 2)
    : undefined;
}

function hardest(data: ReportData): Part {
  const { difficulty, answers, weights, shown } = data;
  const rows = difficulty.slice(0, BARS);
  const means = new Map(difficulty.map(({ answer, expected_score }) => [answer, expected_score]));
  const usual = mean(
    answers.map(({ answer }) => means.get(answer) ?? 0),
    weights,
  );
  const bars = rows.map(({ answer, expected_score, trap }) => ({
    name: shown(answer),
    value: expected_score,
    remark: trap ? shown(trap) : undefined,
    tip: `${shown(answer)}: a score of ${fixed(expected_score, 2)}`,
  }));
  const average = {
    name: "Average",
    value: usual,
    tip: `All answers: a score of ${fixed(usual, 2)}`,
    isAverage: true,
  };
  return figure(
    {
      name: "hardest-answers",
      title: `${bars[0].name} is the hardest answer, at ${fixed(bars[0].value, 1)} guesses`,
      subtitle: `The guesses that people would take, on average, by our estimate. A lost game counts as ${inWords(data.lexicon.maxGuesses + 1)}.`,
      chart: barChart([...bars, average], {
        name: "Answer",
        value: "Guesses that people would take",
        remark: "Trap",
      }),
    },
    data,
  );
}

function traps(data: ReportData): Part {
  const { trap_families, answers, lexicon, shown } = data;
  const [largest] = trap_families;
  if (!largest) return undefined;
  const members = largest.words.split(" ");
  const trapped = new Set(data.difficulty.flatMap(({ answer, trap }) => (trap ? answer : [])));
  const extra = extraFor(data, (answer) => trapped.has(answer));
  const longest = Math.max(
    ...answers.filter(({ answer }) => members.includes(answer)).map(({ best }) => best ?? 0),
  );
  return paragraph`A ${bold("trap")} is three or more answers that differ in just one place. No trap here is larger than
    ${shown(largest.family)}, with ${listed(members.map(shown), 5)}. You can have ${inWords(lexicon.length - 1)}
    ${lexicon.length > 2 ? "greens" : "green"} and still be guessing.
    ${extra && `An answer in a trap costs people about ${extra} guesses more than the others.`}
    ${
      longest > 0 &&
      longest < members.length &&
      `The way out is a guess that tests several of the missing letters at once: perfect play finds every ${shown(largest.family)} answer within ${guessesInWords(longest)}.`
    }`;
}

function oddWords(data: ReportData): Part {
  const entries = new Map(data.lexicon.entries.map((entry) => [entry.word, entry]));
  const tilesIn = (answer: string): readonly string[] => entries.get(answer)?.tiles ?? [];
  const usesOf = (answer: string): number => entries.get(answer)?.frequency ?? 0;
  const rare = quantile(
    data.answers.map(({ answer }) => usesOf(answer)),
    0.25,
  );
  const forRepeat = extraFor(data, (answer) => new Set(tilesIn(answer)).size < tilesIn(answer).length);
  const forRarity = extraFor(data, (answer) => usesOf(answer) <= rare);
  if (!forRepeat && !forRarity) return undefined;
  return paragraph`Our estimate of what people would score also allows for the way that people think of ${hasCounts(data) && "rare words, "}unusual letters and repeated letters last.
    ${forRepeat && `An answer with a repeated letter takes ${forRepeat} guesses more than the others.`}
    ${forRarity && `The rarest quarter of the answers take ${forRarity} more than the rest.`}`;
}

/** Where all answers are about as hard, there is nothing to tell. */
export function hardAnswers(data: ReportData): Section | undefined {
  const { difficulty } = data;
  if (difficulty[0].expected_score - difficulty[difficulty.length - 1].expected_score < LEAST.guesses)
    return undefined;
  return {
    id: "hard-answers",
    label: "Hardest",
    title: "Which answers are hard, and why?",
    blocks: [traps(data), hardest(data), oddWords(data), overTime(data)],
  };
}

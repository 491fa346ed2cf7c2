// The report's sections: each has charts, and a sentence computed from their data.
import { GUESS_LIMIT } from "../game/lexicon.ts";
import { counted, grouped, listed } from "../text.ts";
import {
  barChart,
  type Chart,
  dictionaryChart,
  greenWeightChart,
  histogramChart,
  lettersChart,
  openersChart,
} from "./charts.ts";
import type { TestedClaim } from "./claims/claim.ts";
import { MEASURES, type Measure, type ReportData, topWordChanges, withoutUnit } from "./data.ts";
import { correlation, leastBy, sum } from "./statistics.ts";
import { fixed, percent, quoted } from "./wording.ts";

const BARS = 12;

export interface Figure {
  /** Its file's name, where the Markdown shows it. */
  name: string;
  caption: string;
  chart: Chart;
}

export interface Section {
  title: string;
  sentence: string;
  figures: Figure[];
  /** The exported files that hold its data, without their extensions. */
  data: string[];
}

export function scoreText(measure: Measure, score: number): string {
  return measure === "worst_case" || measure === "group_count"
    ? grouped(score)
    : fixed(score, measure === "expected_remaining" ? 1 : 3);
}

function leaders({ leaders }: ReportData): Section {
  const firsts = leaders.filter(({ place }) => place === 1);
  const words = [...new Set(firsts.map(({ word }) => word))];
  const leads = words.map((word) => {
    const measures = firsts
      .filter((first) => first.word === word)
      .map(({ measure }) =>
        withoutUnit(MEASURES[measure]).toLowerCase().replace("guess strength", "Guess Strength"),
      );
    return `${quoted(word)} by ${listed(measures)}`;
  });
  const sentence =
    words.length === 1
      ? `${quoted(words[0])} leads by every measure.`
      : `The measures disagree on the leader: ${leads.join("; ")}.`;
  return { title: "The leaders by each measure", sentence, figures: [], data: ["leaders", "rankings"] };
}

function measures(data: ReportData): Section {
  const rows = data.opener_results;
  const [strength, entropy] = (["strength", "entropy"] as const).map((measure) =>
    correlation(
      rows.map((row) => row[measure]),
      rows.map(({ mean }) => mean),
    ),
  );
  const openers = counted(rows.length, "opener");
  const caption = "Filled dots are leading openers, and rings ordinary ones. Entropy play follows each.";
  return {
    title: "Do the measures foretell the guesses?",
    sentence:
      strength === undefined || entropy === undefined
        ? `Across ${openers}, the measures or the guesses do not vary, so there is nothing to foretell.`
        : `Across ${openers}, the correlation with the guesses really needed is ${fixed(strength, 2)} for Guess Strength ` +
          `and ${fixed(entropy, 2)} for entropy, where −1 would be perfect.`,
    figures: [
      { name: "strength-against-guesses", caption, chart: openersChart(data, "strength", "Guess Strength") },
      {
        name: "entropy-against-guesses",
        caption: "The same openers, by entropy.",
        chart: openersChart(data, "entropy", "Entropy (bits)"),
      },
    ],
    data: ["opener_results"],
  };
}

function strategies(data: ReportData): Section {
  const rows = data.strategy_histograms;
  const [best, worst] = [leastBy(rows, ({ mean }) => mean), leastBy(rows, ({ mean }) => -mean)];
  const names = [...new Set(rows.map(({ strategy }) => strategy))];
  const losses = names.flatMap((name) => {
    const lost = sum(
      rows
        .filter(({ strategy, guesses }) => strategy === name && guesses > GUESS_LIMIT)
        .map(({ share }) => share),
    );
    return lost > 0 ? `${name} (${percent(lost, 2)})` : [];
  });
  return {
    title: "How many guesses each strategy takes",
    sentence:
      (best === worst
        ? `A game takes ${fixed(best.mean)} guesses by every strategy. `
        : `A game takes from ${fixed(best.mean)} guesses (${best.strategy}) to ${fixed(worst.mean)} (${worst.strategy}). `) +
      (losses.length > 0 ? `Games are lost by ${listed(losses)}.` : "No strategy loses a game."),
    figures: [
      {
        name: "strategies",
        caption: "The share of games by their guesses, in normal mode. 7+ is a lost game.",
        chart: histogramChart(data),
      },
    ],
    data: ["strategy_histograms", "simulations"],
  };
}

function dictionary(data: ReportData): Section {
  const rows = data.dictionary_sweep.filter(({ rule }) => rule === "wordle");
  const section = { title: "Guesses against dictionary size", data: ["dictionary_sweep"] };
  if (rows.length === 0)
    return {
      ...section,
      figures: [],
      sentence: "This takes the most frequent words, and these words have no counts.",
    };
  const at = ({ mean, dictionary_size }: (typeof rows)[number]): string =>
    `${fixed(mean, 2)} guesses on the ${counted(dictionary_size, "most frequent word")}`;
  const caption = "Random play by the game's rule, and by the naive rule of the Monte Carlo study.";
  return {
    ...section,
    sentence: `Random play takes ${listed([...new Set([rows[0], rows[rows.length - 1]])].map(at))}.`,
    figures: rows.length > 1 ? [{ name: "dictionary-size", caption, chart: dictionaryChart(data) }] : [],
  };
}

function greenWeight(data: ReportData): Section {
  const rows = data.green_weight_sweep;
  const [best, worst] = [leastBy(rows, ({ mean }) => mean), leastBy(rows, ({ mean }) => -mean)];
  const changes = topWordChanges(rows);
  const play =
    best.mean === worst.mean
      ? `Strength play takes ${fixed(best.mean)} guesses at every green weight.`
      : `Strength play is best with a green worth ${best.green_weight} (${fixed(best.mean)} guesses) and worst at ${worst.green_weight} (${fixed(worst.mean)}).`;
  const tops =
    changes.length === 1
      ? `${quoted(rows[0].top_word)} throughout`
      : listed(changes.map((row) => `${quoted(row.top_word)} from ${row.green_weight}`));
  return {
    title: "What is a green worth?",
    sentence: `${play} The strongest word is ${tops}.`,
    figures: [
      {
        name: "green-weight",
        caption: "Strength play at each weight tried. A name marks where that word becomes the strongest.",
        chart: greenWeightChart(data),
      },
    ],
    data: ["green_weight_sweep"],
  };
}

function letters(data: ReportData): Section {
  const positions = Array.from({ length: Number(data.facts.length) }, (_, i) =>
    data.letters.filter(({ position }) => position === i + 1),
  );
  const commonest = positions.map((letters) => leastBy(letters, ({ answer_share }) => -answer_share));
  return {
    title: "Letters by position",
    sentence: `From first to last, the answers' commonest tiles are ${listed(commonest.map((top) => `${quoted(top.letter)} (${percent(top.answer_share, 0)})`))}.`,
    figures: [
      {
        name: "letters",
        caption: "The percentage of answers with each tile at each position, commonest tiles first.",
        chart: lettersChart(data),
      },
    ],
    data: ["letter_stats"],
  };
}

function traps({ hardest_answers: answers, trap_families: families }: ReportData): Section {
  const [hardest, trap] = [answers[0], families.at(0)];
  const hardBars = answers
    .slice(0, BARS)
    .map((row) => ({ name: row.answer, value: row.mean_guesses, text: fixed(row.mean_guesses, 2) }));
  const trapBars = families.slice(0, BARS).map((row) => ({
    name: row.family,
    value: row.size,
    text: `${row.size} (${fixed(row.mean_guesses, 1)})`,
  }));
  const figures = [
    {
      name: "hardest-answers",
      caption: `The mean of ${counted(hardest.runs, "run")} of the deterministic strategies.`,
      chart: barChart(hardBars, "Guesses"),
    },
    {
      name: "trap-families",
      caption: "Answers that differ in one tile, and in brackets their guesses under strength play.",
      chart: barChart(trapBars, "Answers"),
    },
  ];
  return {
    title: "The hardest answers, and the traps",
    sentence:
      `The hardest answer is ${quoted(hardest.answer)}, at ${fixed(hardest.mean_guesses, 2)} guesses. ` +
      (trap
        ? `The largest trap is ${quoted(trap.family)}, with ${trap.size} answers: ${listed(trap.words.split(" "), 12)}.`
        : "No three answers differ in one tile only."),
    figures: trap ? figures : figures.slice(0, 1),
    data: ["hardest_answers", "trap_families"],
  };
}

function secondGuesses({ second_guesses: rows }: ReportData): Section {
  const section = { title: "The best second guess", figures: [], data: ["second_guesses", "best_play"] };
  if (rows.length === 0)
    return { ...section, sentence: "The search has no strategy with a second guess to show." };
  const commonest = leastBy(rows, ({ answers }) => -answers);
  return {
    ...section,
    sentence:
      `Short of a win, ${quoted(commonest.opener)} can get ${counted(rows.length, "colouring")}. The commonest, ${commonest.pattern}, ` +
      `leaves ${counted(commonest.answers, "answer")}: then play ${quoted(commonest.second_guess)}.`,
  };
}

function verdicts(claims: TestedClaim[]): Section {
  const wording = {
    holds: "upheld",
    partly: "partly upheld",
    fails: "refuted",
    "not testable": "not testable",
  };
  const tallies = Object.entries(wording).flatMap(([verdict, word]) => {
    const { length } = claims.filter((claim) => claim.verdict === verdict);
    return length > 0 ? `${length} ${length === 1 ? "is" : "are"} ${word}` : [];
  });
  return {
    title: "The studies' claims, put to the test",
    sentence: `Of ${claims.length} claims by the Monte Carlo study (M) and the Guess Strength study (G), on these lists ${listed(tallies)}.`,
    figures: [],
    data: ["claims"],
  };
}

export type Sections = Record<
  | "leaders"
  | "measures"
  | "strategies"
  | "dictionary"
  | "greenWeight"
  | "letters"
  | "traps"
  | "secondGuesses"
  | "claims",
  Section
>;

export function sectionsOf(data: ReportData, claims: TestedClaim[]): Sections {
  return {
    leaders: leaders(data),
    measures: measures(data),
    strategies: strategies(data),
    dictionary: dictionary(data),
    greenWeight: greenWeight(data),
    letters: letters(data),
    traps: traps(data),
    secondGuesses: secondGuesses(data),
    claims: verdicts(claims),
  };
}

// The pieces of the article that both the pipeline and the page's script draw.

import type { OpenerScore } from "../../analysis/score.ts";
import { COLOUR_NAMES } from "../../game/candidates.ts";
import { patternText } from "../../game/colours.ts";
import type { Lexicon } from "../../game/lexicon.ts";
import { type Tiling, tilesOf } from "../../game/tiles.ts";
import { turnAgainst } from "../../game/turns.ts";
import { capitals, counted, fixed, grouped, html, type Markup } from "../../support/text.ts";

/** Long words can have thousands of colourings. */
const MOST_ON_SHEET = 500;

/** A word in tiles. Without a pattern such as BYBBG, the tiles have no colour yet. */
export function tiles(
  word: string,
  pattern: string,
  tiling: Tiling,
  size: "large" | "usual" | "small",
): Markup {
  const letters = tilesOf(word, tiling);
  const colours = Array.from(pattern, (colour) => COLOUR_NAMES["BYG".indexOf(colour)]);
  const label = [capitals(word, tiling.locale), ...colours].join(", ");
  return html`<span class="tiles ${size}" role="img" aria-label="${label}">${letters.map(
    (letter, i) => html`<i class="${pattern[i] ?? "plain"}">${capitals(letter, tiling.locale)}</i>`,
  )}</span>`;
}

export interface SecondGuess {
  opener: string;
  pattern: string;
  answers: number;
  second_guess: string;
}

/** The sheet for a strategy, which has each answer's guesses. It runs from all grey to all green. */
export function secondGuessesIn(paths: readonly string[][], lexicon: Lexicon): SecondGuess[] {
  const rows = new Map<string, SecondGuess>();
  for (const path of paths.filter(({ length }) => length > 1)) {
    const { colours } = turnAgainst(path[0], path[path.length - 1], lexicon);
    const answers = (rows.get(colours.join(""))?.answers ?? 0) + 1;
    rows.set(colours.join(""), {
      opener: path[0],
      pattern: patternText(colours),
      answers,
      second_guess: path[1],
    });
  }
  return [...rows.keys()].sort().flatMap((key) => rows.get(key) ?? []);
}

export const mostFrequent = (rows: SecondGuess[], count: number): SecondGuess[] =>
  rows.toSorted((a, b) => b.answers - a.answers).slice(0, count);

export const SHEET_KEY =
  "Find your colours, and play the word beside them. The number says how many answers still fit.";

export function sheet(rows: SecondGuess[], tiling: Tiling): Markup {
  const item = ({ opener, pattern, second_guess, answers }: SecondGuess): Markup =>
    html`<li>${tiles(opener, pattern, tiling, "small")} <b>${capitals(second_guess, tiling.locale)}</b> <small>${grouped(answers)}</small></li>`;
  return html`<ul class="sheet">${rows.map(item)}</ul>`;
}

/** The sheet with its key, in the order of the rows. */
export function wholeSheet(rows: SecondGuess[], tiling: Tiling): Markup {
  const kept = new Set(mostFrequent(rows, MOST_ON_SHEET));
  const cut =
    rows.length > kept.size && ` These are the ${kept.size} commonest of ${grouped(rows.length)} colourings.`;
  return html`<p class="soft">${SHEET_KEY} The list runs from all grey to all green, with the first letter changing last.${cut}</p>
${sheet(
  rows.filter((row) => kept.has(row)),
  tiling,
)}`;
}

/** A gap in guesses a game, in terms that a player can feel. */
export function gapText(gap: number): string {
  return gap > 2 / 3
    ? `${fixed(gap, 1)} extra guesses in each game`
    : `about one extra guess in every ${counted(Number(Math.round(1 / gap).toPrecision(2)), "game")}`;
}

// The scores that the pipeline puts into the article for its script.

/** Words that follow each other in rank, with the score that they share. That keeps the page small. */
type Level = [
  ...score: [OpenerScore["mean"], OpenerScore["status"], OpenerScore["failures"], OpenerScore["trap"]],
  words: string[],
];

export function levelsOf(scores: readonly OpenerScore[]): Level[] {
  const levels: Level[] = [];
  for (const { word, mean, status, failures, trap } of scores) {
    const last = levels.at(-1);
    if (last && [mean, status, failures, trap].every((value, i) => value === last[i])) last[4].push(word);
    else levels.push([mean, status, failures, trap, [word]]);
  }
  return levels;
}

export const scoresIn = (levels: readonly Level[]): OpenerScore[] =>
  levels.flatMap(([mean, status, failures, trap, words]) =>
    words.map((word) => ({ word, mean, status, failures, trap })),
  );

export interface ArticleData {
  best: string;
  /** Whether every word was scored in normal mode. */
  scoresAll: boolean;
  /** Each answer's guesses after the best word, between spaces. There are none where it has no sure win. */
  bestPaths: string[];
  /** What the legal guesses come from. */
  dictionary: string;
  /** The game and its lists, for a sheet that is printed alone. */
  lists: string;
  /** In the order of their rank. */
  normal: Level[];
  hard: Level[];
  /** The names of the measures that rank all words. */
  measures: string[];
  /** For each word of the lexicon, its rank by each measure. They are in base 36, which keeps the page small. */
  ranks: string[];
}

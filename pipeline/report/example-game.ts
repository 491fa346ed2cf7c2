// One game, to show the rules and the best word at work.

import { fitting } from "../game/candidates.ts";
import { patternCode, patternText, type Turn } from "../game/colours.ts";
import { isWin, turnAgainst } from "../game/turns.ts";
import { counted, guessesInWords, html, htmlText } from "../support/text.ts";
import { tiles } from "../web/article/markup.ts";
import type { Content } from "./blocks.ts";
import type { ReportData } from "./data.ts";
import { PIXELS, pictured } from "./figure.ts";
import { leastBy, quantile } from "./statistics.ts";

/** The fill, the letter's colour and the rounding of a grey, a yellow and a green tile, as the page has them. */
const TILE_LOOKS = [
  ["#dfe3e8", "#3c434b", 0.08],
  ["#f2c736", "#1b1f24", 0.4],
  ["#23753a", "#ffffff", 0.08],
] as const;
const TILE = { size: 42, gap: 4 };

/** A game of usual length, in common words, whose first turn shows as many colours as any and leaves much to do. */
export function exampleGame({ answers, lexicon }: ReportData): Turn[] {
  const games = answers.map(({ answer, best_path, expected_path }) =>
    (best_path ?? expected_path).split(" ").map((word) => turnAgainst(word, answer, lexicon)),
  );
  const usual = quantile(
    games.map(({ length }) => length),
    0.75,
  );
  const uses = new Map(
    lexicon.entries.map(({ word, prior, frequency }) => [word, prior * (1 + (frequency ?? 0))]),
  );
  const left = new Map<number, number>();
  for (const [{ colours }] of games)
    left.set(patternCode(colours), (left.get(patternCode(colours)) ?? 0) + 1);
  const appeal = ([{ colours }, ...later]: Turn[]): number =>
    1000 * new Set(colours).size +
    4 * Math.log(left.get(patternCode(colours)) ?? 1) +
    Math.min(...later.map(({ word }) => Math.log(uses.get(word) ?? 1)), 10);
  return leastBy(
    games.filter(({ length }) => length === usual),
    (game) => -appeal(game),
  );
}

function gameSvg(turns: Turn[], remarks: string[], { shown }: ReportData): string {
  const { size, gap } = TILE;
  const rows = turns.map(({ guess, colours }, row) => {
    const [y, end] = [row * (size + gap), guess.length * (size + gap)];
    const squares = guess.map((letter, i) => {
      const [x, [fill, ink, rounding]] = [i * (size + gap), TILE_LOOKS[colours[i]]];
      return (
        `<rect x="${x}" y="${y}" width="${size}" height="${size}" rx="${Math.round(size * rounding)}" fill="${fill}"/>` +
        `<text x="${x + size / 2}" y="${y + 29}" text-anchor="middle" font-size="23" font-weight="700" fill="${ink}">${htmlText(shown(letter))}</text>`
      );
    });
    return `${squares.join("")}<text x="${end + 12}" y="${y + 26}" font-size="14">${remarks[row]}</text>`;
  });
  return `<svg width="${PIXELS.wide}" height="${turns.length * (size + gap) + 6}"><g transform="translate(0,6)">${rows.join("")}</g></svg>`;
}

export function gameFigure(turns: Turn[], data: ReportData): Content {
  const { lexicon, shown } = data;
  const answers = lexicon.entries.filter(({ isAnswer }) => isAnswer);
  const values = turns.map((turn, i) => ({
    Guess: shown(turn.word),
    Colours: patternText(turn.colours),
    "Answers left": isWin(turn) ? 0 : fitting(answers, turns.slice(0, i + 1), lexicon.rule).length,
  }));
  const remarks = values.map(({ "Answers left": left }) =>
    left === 0 ? "Solved" : `${counted(left, "answer")} left`,
  );
  const picture = {
    name: "example-game",
    title: `One game: from ${shown(turns[0].word)} to ${shown(turns[turns.length - 1].word)} in ${guessesInWords(turns.length)}`,
    subtitle: `Each guess rules out some of the ${counted(answers.length, "possible answer")}. Yellow tiles are drawn round, so that you need not tell the colours apart.`,
  };
  const rows = turns.map(
    ({ word, colours }, i) =>
      html`<li>${tiles(word, patternText(colours), lexicon.tiling, "usual")} ${remarks[i]}</li>`,
  );
  return pictured(picture, html`<ol class="game">${rows}</ol>`, gameSvg(turns, remarks, data), values, data);
}

// Lets the reader walk through a strategy, by tapping the colours that each of its guesses gets.

import { COLOUR_NAMES } from "../../game/candidates.ts";
import type { Turn } from "../../game/colours.ts";
import { GREY } from "../../game/colours.ts";
import { poolOf } from "../../game/pools.ts";
import { isWin, turnAgainst, turnText } from "../../game/turns.ts";
import { mean } from "../../support/numbers.ts";
import { counted, fixed, grouped, html, listed, type Markup } from "../../support/text.ts";
import { lexicon, shown } from "../embedded.ts";

const MOST_WORDS_NAMED = 100;
const element = document.getElementById("walk");

/** Each answer's guesses, and the colours of each row down to the last that was tapped. */
let strategy: readonly string[][] = [];
let tapped: number[][] = [];

interface Step {
  turn: Turn;
  /** The games that have come this far. */
  games: readonly string[][];
}

const answerOf = (path: readonly string[]): string => path[path.length - 1];
const weights = new Map(poolOf(lexicon, "answers").map(({ word, weight }) => [word, weight]));

/** The game that the colours lead to, as far as any answer gives them. A row that was not tapped has only the colours that are certain. */
function stepsOf(games: readonly string[][], row = 0): Step[] {
  if (games.length === 0) return [];
  const turns = games.map((path) => turnAgainst(path[row], answerOf(path), lexicon));
  const certain = turns[0].colours.map((colour, i) =>
    turns.every(({ colours }) => colours[i] === colour) ? colour : GREY,
  );
  const turn = { ...turns[0], colours: tapped[row] ?? certain };
  const left = games.filter((_, i) => turnText(turns[i]) === turnText(turn));
  return [{ turn, games }, ...(isWin(turn) ? [] : stepsOf(left, row + 1))];
}

function rowOf({ turn: { guess, colours }, games }: Step, row: number): Markup {
  const toGo = mean(
    games.map(({ length }) => length - row),
    games.map((path) => weights.get(answerOf(path)) ?? 1),
  );
  const buttons = guess.map(
    (tile, i) =>
      html`<button type="button" class="${"BYG"[colours[i]]}" id="walk-${row}-${i}" aria-label="Guess ${row + 1}, ${shown(tile)}: ${COLOUR_NAMES[colours[i]]}">${shown(tile)}</button>`,
  );
  return html`<li><span class="tiles usual">${buttons}</span> <span>${grouped(games.length)} left<br>${games.length > 1 ? fixed(toGo, 2) : 1} to go</span></li>`;
}

function draw(): void {
  const steps = stepsOf(strategy);
  const last = steps[steps.length - 1];
  const isSolved = isWin(last.turn) && last.games.some((path) => answerOf(path) === last.turn.word);
  const guess = shown(last.turn.word);
  const unsolved =
    steps.length > tapped.length
      ? `Tap the tiles of ${guess} to go on.`
      : `No answer gives ${guess} these colours. Tap its tiles.`;
  const ending = isSolved
    ? `These colours lead to ${guess}, in ${counted(steps.length, "guess", "guesses")}.`
    : unsolved;
  const row = Math.min(Math.max(tapped.length, 1), steps.length - 1);
  const named = steps[row].games.map(answerOf).filter((word) => !lexicon.slurs.includes(word));
  (document.getElementById("walk-rows") as Element).innerHTML = html`${steps.map(rowOf)}`.text;
  (document.getElementById("walk-words") as Element).innerHTML =
    html`<b>${ending}</b> Left before guess ${row + 1}: ${listed(named.map(shown), MOST_WORDS_NAMED)}.`.text;
}

/** Without a strategy there is nothing to show. */
export function walkThrough(paths: readonly string[][]): void {
  if (!element || paths === strategy) return;
  [strategy, tapped] = [paths, []];
  element.innerHTML = "";
  if (paths.length === 0) return;
  // There is room for the longest game, so that nothing moves as rows come and go.
  const rows = paths.reduce((most, { length }) => Math.max(most, length), 0);
  element.innerHTML = html`<h3>Walk through the best play after ${shown(paths[0][0])}</h3>
<p class="soft">Tap the tiles until their colours match your game. The next row is what to play then, in normal mode. Beside each row are the answers left and the average guesses to go, counting that one. For another first word, type it into the box above.</p>
<ol class="game" id="walk-rows" style="--rows: ${rows}"></ol><p id="walk-words" tabindex="0" aria-live="polite"></p>`.text;
  draw();
}

element?.addEventListener("click", ({ target }) => {
  const { id } = target as Element;
  const [row, position] = (/^walk-(\d+)-(\d+)$/.exec(id) ?? []).slice(1).map(Number);
  if (row === undefined) return;
  tapped = stepsOf(strategy)
    .slice(0, row + 1)
    .map(({ turn }) => [...turn.colours]);
  tapped[row][position] = (tapped[row][position] + 1) % 3;
  draw();
  document.getElementById(id)?.focus({ preventScroll: true });
});

// What the article says about the reader's word.

import { byStanding, type OpenerScore } from "../../analysis/score.ts";
import { tilesOf, withoutMarks } from "../../game/tiles.ts";
import {
  counted,
  fixed,
  grouped,
  guessesInWords,
  html,
  listed,
  type Markup,
  ordinal,
  printedGap,
} from "../../support/text.ts";
import { alphabet, lexicon, shown, textOf } from "../embedded.ts";
import {
  type ArticleData,
  gapText,
  mostFrequent,
  type SecondGuess,
  SHEET_KEY,
  scoresIn,
  sheet,
  wholeSheet,
} from "./markup.ts";

const SHEET_PREVIEW = 6;
const LIMIT = guessesInWords(lexicon.maxGuesses);

export const data: ArticleData = JSON.parse(textOf("data"));
export const scores = { normal: scoresIn(data.normal), hard: scoresIn(data.hard) };

const perGame = (mean: number): Markup => html`<b>${fixed(mean)} guesses a game</b>`;

function standing({ word, mean }: { word: string; mean: number }): string {
  const least = scores.normal.find((one) => one.word === data.best)?.mean ?? mean;
  const gap = mean - least;
  if (word === data.best) return "It is the best first word here.";
  if (gap === 0) return `It ties with ${shown(data.best)}, the best word.`;
  if (gap < 0) return `That is ${fixed(printedGap(least, mean))} ahead of ${shown(data.best)}.`;
  return `That is ${fixed(printedGap(mean, least))} behind ${shown(data.best)}, or ${gapText(gap)}.`;
}

function place(score: Pick<OpenerScore, "word" | "mean" | "failures">): string {
  const all = scores.normal;
  const rank = all.findIndex((one) => one.word === score.word && byStanding(one, score) === 0) + 1;
  const among = data.scoresAll
    ? `all ${counted(lexicon.words.length, "word")}`
    : `the ${counted(all.length, "scored word")}, which are the likeliest and most promising ones`;
  if (rank === 0) {
    const ahead = all.filter((one) => one.word !== score.word && byStanding(one, score) <= 0).length;
    return `It would come ${ahead === lexicon.words.length ? "last" : ordinal(ahead + 1)} among ${among}.`;
  }
  const level = all.filter((one) => byStanding(one, score) === 0).length - 1;
  return `It comes ${ordinal(rank)} among ${among}${level > 0 ? `, level with ${counted(level, "other")}` : ""}.`;
}

function risk({ status, failures, trap }: Omit<OpenerScore, "word">): string {
  const finding = status === "unsolvable" ? "No way of playing wins" : "No way was found to win";
  const cause = trap ? ` The trouble is the many answers of the form ${shown(trap)}.` : "";
  const losses = failures ? `, and the quickest play loses on ${counted(failures, "answer")}` : "";
  return `${finding} every game within ${LIMIT}${losses}.${cause}`;
}

/** Why the text cannot be played at all, if it cannot. */
export function problemWith(word: string): string | undefined {
  const letters = tilesOf(word, lexicon.tiling);
  const odd = letters.find((letter) => !alphabet.has(letter) && !/\p{L}/u.test(letter));
  if (odd) return `This game's words have no ${odd.trim() ? `“${odd}”` : "spaces"}.`;
  if (letters.length === lexicon.length) return undefined;
  return `${shown(word) || "That"} has ${counted(letters.length, "letter")}. Type a word of ${lexicon.length}.`;
}

export function unlistedNote(word: string): Markup | undefined {
  if (lexicon.words.includes(word)) return undefined;

  const meant = lexicon.words.find((other) => withoutMarks(other) === withoutMarks(word));
  return html`<p class="problem">${shown(word)} is not among this article's legal guesses, which come from ${data.dictionary}. Your game has a list of its own, and may accept it.
${meant ? `Did you mean ${shown(meant)}?` : "Here is how it would do."}</p>`;
}

export function scoreText(score: OpenerScore): Markup {
  const { word, mean, failures, status } = score;
  if (mean === null) return html`${risk(score)}`;
  return html`${shown(word)} takes ${perGame(mean)} with ${status === "upper-bound" ? "the best play that a quick search finds" : "perfect play"}.
${standing({ word, mean })} ${place({ word, mean, failures })} ${failures !== 0 && risk(score)}`;
}

export function hardModeOf(score: Omit<OpenerScore, "word">): Markup {
  const { mean, failures } = score;
  if (mean === null) return html`${risk(score)}`;
  return failures === 0
    ? html`It is safe: it takes ${perGame(mean)}, and perfect play never loses.`
    : html`It is risky. ${risk(score)} Played on to the end, it takes ${perGame(mean)}.`;
}

export function partnerOf(word: string, pair?: OpenerScore & { second: string }): Markup {
  if (!pair?.mean) return html`No word was found to go with it.`;
  return html`Follow it with <b>${shown(pair.second)}</b>. Playing ${shown(word)} and then ${shown(pair.second)}, whatever the
colours, takes ${perGame(pair.mean)}. ${pair.failures !== 0 && risk(pair)}`;
}

export function sheetOf(rows: SecondGuess[]): Markup {
  if (rows.length === 0) return html`There is no second guess to show.`;
  const print = html`<p><button type="button" id="print-sheet">Print the sheet for ${shown(rows[0].opener)}</button></p>`;
  if (rows.length <= SHEET_PREVIEW) return html`${wholeSheet(rows, lexicon.tiling)}${print}`;
  return html`<p class="soft">${SHEET_KEY} These colours come up most often.</p>
${sheet(mostFrequent(rows, SHEET_PREVIEW), lexicon.tiling)}${print}
<details class="own-page"><summary>The whole sheet for ${shown(rows[0].opener)}</summary>${wholeSheet(rows, lexicon.tiling)}</details>`;
}

/** The word's places by the measures of a single turn, where it is in the dictionary. */
export function ranksOf(word: string): string | undefined {
  const places = data.ranks[lexicon.words.indexOf(word)]
    ?.split(" ")
    .map((rank, i) => `${ordinal(Number.parseInt(rank, 36))} by ${data.measures[i]}`);
  return (
    places && `Among all ${grouped(lexicon.words.length)} words, ${shown(word)} comes ${listed(places)}.`
  );
}

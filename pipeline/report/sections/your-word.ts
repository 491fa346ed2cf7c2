// The reader's own word, among all the scored ones.

import {
  counted,
  fixed,
  grouped,
  guessesInWords,
  html,
  inWords,
  listed,
  ordinal,
  printedGap,
} from "../../support/text.ts";
import { gapText, mostFrequent, SHEET_KEY, wholeSheet } from "../../web/article/markup.ts";
import {
  bold,
  type Content,
  code,
  onlyOnPage,
  type Part,
  paragraph,
  phrase,
  type Section,
  smallPrint,
  stacked,
  table,
  trouble,
} from "../blocks.ts";
import { firstWordsChart } from "../charts/first-words.ts";
import type { ReportData, StudiedOpener } from "../data.ts";
import { figure } from "../figure.ts";
import { isAtMost } from "../statistics.ts";
import type { Winners } from "../winners.ts";
import { signed } from "../wording.ts";

const LEADERS = 8;
const SHEET_IN_MARKDOWN = 8;
/** One guess in ten games. */
const CLOSE = 0.1;
const SQUARES: Record<string, string> = { B: "⬜", Y: "🟨", G: "🟩" };

function wordBox({ shown }: ReportData, { best, withVowels }: Winners): Content {
  const example = shown((withVowels[0] ?? best).word);
  return {
    html: html`<form hidden><label for="word">Type the word that you open with</label>
<div><input id="word" name="word" placeholder="${example}" autocomplete="off" autocapitalize="characters" spellcheck="false"><button>Score it</button></div></form>
${trouble("A box for your own word is about to appear here.")}
<div id="your-result" aria-live="polite"></div>\n`,
    markdown:
      paragraph`To try any word of your own, type it into ${code("index.html")}, which the pipeline writes beside this
      file, or run ${code("guesswork rank --by guesses --word")} with your word.`.markdown,
  };
}

function scoring({ openers, scoresAll, words }: ReportData): Content {
  const which = !scoresAll
    ? `The game is large, so we scored ${grouped(openers.length)} of its ${grouped(words.length)} words: the likeliest and the most promising ones, and a sample of the rest.`
    : `We scored every word that may be guessed, ${grouped(words.length)} in all.`;
  return paragraph`To score a first word, we play it against every answer, with the best play that we can find after it, and take the average. ${which}`;
}

function vowelWords({ openers, shown }: ReportData, { best, withVowels: [opener] }: Winners): Part {
  if (!opener || opener.mean <= best.mean) return undefined;
  const gap = opener.mean - best.mean;
  return paragraph`Many people open with a word full of vowels. ${bold(shown(opener.word))} has ${inWords(opener.vowels)} of them, and takes
    ${fixed(opener.mean)} guesses a game. That is ${fixed(printedGap(opener.mean, best.mean))} behind ${shown(best.word)}, or ${gapText(gap)}.
    It comes ${ordinal(opener.rank)} of the ${counted(openers.length, "scored word")}.`;
}

function allScored(data: ReportData, { best, withVowels, weakest }: Winners): Part {
  const { openers, shown } = data;
  if (openers.length < 2) return undefined;
  const rivals = openers.filter(({ mean }) => isAtMost(mean, best.mean + CLOSE)).length - 1;
  return figure(
    {
      name: "first-words",
      title: `${shown(best.word)} leads, ${rivals > 0 ? `but ${openers.length < data.words.length ? "at least " : ""}${counted(rivals, "other word")} ${rivals > 1 ? "come" : "comes"}` : "and no other scored word comes"} within a tenth of a guess`,
      subtitle: `The taller a bar, the more of the ${counted(openers.length, "first word")} take that many guesses, with the best play that was found after them.`,
      chart: firstWordsChart(data, [...new Set([best, ...withVowels.slice(0, 1), weakest])]),
    },
    data,
  );
}

function leaderTable(
  { scoresAll, studied, lexicon, shown }: ReportData,
  { best, withVowels }: Winners,
): Content {
  const rows = studied.filter((opener, i) => i < LEADERS || opener === best || withVowels.includes(opener));
  const meanOf = ({ mean, failures }: StudiedOpener["hard"]): string =>
    mean === null ? "no win" : `${failures ? "† " : ""}${fixed(mean)}`;
  const cells = rows.map((opener) => [
    grouped(opener.rank),
    bold(shown(opener.word)),
    meanOf(opener),
    opener === best ? "best" : signed(printedGap(opener.mean, best.mean)),
    meanOf(opener.hard),
  ]);
  const canLose = rows.some(({ failures, hard }) => failures || hard.failures);
  const isEstimated = rows.some(
    ({ status, hard }) => status === "upper-bound" || hard.status === "upper-bound",
  );
  const exact = rows.filter(({ status }) => status === "proven").map(({ word }) => shown(word));
  return stacked([
    table(
      `The leading first words${rows.length > LEADERS && withVowels.length > 0 ? ", and those with the most vowels" : ""}`,
      ["Place", "Word", "Guesses a game", "Behind the best", "In hard mode"],
      cells,
      true,
    ),
    smallPrint`${!scoresAll && "Places are among the scored words, many of which were picked for being strong."}
      Hard mode is a setting of the game in which each guess must use the greens and yellows so far.
      ${canLose && `† marks a word with no known way to win every game within ${guessesInWords(lexicon.maxGuesses)}.`}
      ${isEstimated && `${exact.length > 0 ? `The guesses a game are exact for ${listed(exact, 3)}. The other` : "These"} figures come from a quicker search, and may be slightly too high.`}`,
  ]);
}

function secondGuesses({ second_guesses: rows, lexicon, shown }: ReportData): Part {
  if (rows.length === 0) return undefined;
  const title = `What to play after ${shown(rows[0].opener)} in normal mode`;
  const cells = mostFrequent(rows, SHEET_IN_MARKDOWN).map(({ pattern, second_guess, answers }) => [
    pattern.replace(/./g, (colour) => SQUARES[colour]),
    bold(shown(second_guess)),
    grouped(answers),
  ]);
  return {
    html: html`<details class="own-page" id="second-guesses"><summary>${title}: a sheet of second guesses</summary>
${wholeSheet(rows, lexicon.tiling)}</details>\n`,
    markdown: stacked([
      table(title, ["Colours", "Second guess", "Answers"], cells, true),
      paragraph`${SHEET_KEY} ${rows.length > cells.length && phrase`These colours come up most often, and ${code("second_guesses.csv")} has all ${grouped(rows.length)}.`}`,
    ]).markdown,
  };
}

export function yourWord(data: ReportData, winners: Winners): Section {
  return {
    id: "your-word",
    label: "Your word",
    title: "How good is my word?",
    blocks: [
      scoring(data),
      vowelWords(data, winners),
      wordBox(data, winners),
      allScored(data, winners),
      onlyOnPage(html`<div id="your-details"></div>\n`),
      leaderTable(data, winners),
      secondGuesses(data),
      onlyOnPage(html`<div id="walk"></div>\n`),
    ],
  };
}

// The note on the quick measures: their leaders, and how well they predict the guesses.
import { counted, fixed, grouped, inWords, listed } from "../../support/text.ts";
import { LISTED_MEASURES, type Measure } from "../../warehouse/measures.ts";
import { bold, type Content, fold, type Part, paragraph, phrase, table } from "../blocks.ts";
import { commonLetters, lettersChart } from "../charts/letters.ts";
import { measureChart } from "../charts/measures.ts";
import { thinned } from "../charts/parts.ts";
import type { ReportData } from "../data.ts";
import { figure } from "../figure.ts";
import { correlation } from "../statistics.ts";
import type { Winners } from "../winners.ts";

const PLACES = 3;
/** A correlation of fewer words says little. */
const LEAST_WORDS = 12;

/** A measure's name in running text. */
export const nameOf = ({ name, title }: Measure): string =>
  name === "strength" ? title : title.replace(/ \(.*/, "").toLowerCase();

function leaderTable({ leaders, shown }: ReportData): Content {
  const rows = LISTED_MEASURES.map(({ column, title, aim, decimals }) => {
    const first = leaders.filter(({ measure, place }) => measure === column && place <= PLACES);
    const names = first.map(
      ({ word, score }) => `${shown(word)} (${decimals === 0 ? grouped(score) : fixed(score, decimals)})`,
    );
    return [phrase`${bold(`${title}:`)} which word ${aim}?`, names.join(", ")];
  });
  return table("The leaders by each measure", ["Measure", "The best words, and their scores"], rows);
}

function prediction(
  data: ReportData,
  { best }: Winners,
  measure: "strength" | "entropy",
  label: string,
): Part {
  const { openers } = data;
  const r = correlation(
    openers.map((opener) => opener[measure]),
    openers.map(({ mean }) => mean),
  );
  if (r === undefined || openers.length < LEAST_WORDS) return undefined;
  const quality = r <= -0.9 ? "very well" : r <= -0.7 ? "well" : r <= -0.4 ? "only roughly" : "poorly";
  return figure(
    {
      name: `${measure}-against-guesses`,
      title: `${label.replace(/,.*/, "")} predicts the guesses ${quality}`,
      subtitle: `Each dot is a scored word, with the best play that was found after it${thinned(openers).length < openers.length ? ", from an even sample" : ""}. The correlation is ${fixed(r, 2)}, where −1 would put all ${counted(openers.length, "word")} on one falling line.`,
      chart: measureChart(data, best, measure, label),
    },
    data,
  );
}

function letters(data: ReportData): Content {
  const [first, ...others] = commonLetters(data).slice(0, 3).map(data.shown);
  return figure(
    {
      name: "letters",
      title: `${first} is the commonest letter in the answers${others.length > 0 ? `, followed by ${listed(others)}` : ""}`,
      subtitle: "The percentage of answers that have each letter in each place, commonest letters first.",
      chart: lettersChart(data),
    },
    data,
  );
}

export function measures(data: ReportData, winners: Winners): Content {
  const led = LISTED_MEASURES.filter(({ column }) =>
    data.leaders.some(
      ({ measure, place, word }) => measure === column && place === 1 && word === winners.best.word,
    ),
  );
  return fold("measures", "Quick measures of a first word, and the commonest letters", [
    paragraph`Playing every game to its end is slow, so first words are often ranked by the colours of their first turn alone.
      ${data.shown(winners.best.word)} leads by ${led.length === 0 ? "none" : inWords(led.length)} of these ${inWords(LISTED_MEASURES.length)} measures.
      Weighted strength is Guess Strength times how likely the word is to be an answer. Entropy counts information in bits, and each
      bit halves the answers that are left.`,
    leaderTable(data),
    prediction(data, winners, "strength", "Guess Strength"),
    prediction(data, winners, "entropy", "Entropy, in bits"),
    letters(data),
  ]);
}

// The report, as an article that answers a reader's questions in the reader's order.

import { counted } from "../support/text.ts";
import { type Content, paragraph, type Section, stacked } from "./blocks.ts";
import type { TestedClaim } from "./claims/claim.ts";
import type { ReportData } from "./data.ts";
import { bestWord, introduction, standfirst } from "./sections/best-word.ts";
import { claims } from "./sections/claims.ts";
import { guesses } from "./sections/guesses.ts";
import { hardAnswers } from "./sections/hard-answers.ts";
import { measures } from "./sections/measures.ts";
import { methods, sources } from "./sections/methods.ts";
import { whatMatters } from "./sections/what-matters.ts";
import { yourWord } from "./sections/your-word.ts";
import { winnersOf } from "./winners.ts";

export interface Article {
  title: string;
  introduction: Content;
  sections: Section[];
  /** The best first word, unless no word could be scored. */
  best?: string;
}

export function articleOf(data: ReportData, tested: TestedClaim[]): Article {
  const winners = data.openers.length > 0 ? winnersOf(data) : undefined;
  const notes = [winners && measures(data, winners), claims(tested), methods(data), sources(data)];
  const unscored = paragraph`No first word was found that gets to each of the ${counted(data.answers.length, "answer")} within even twenty
    guesses, so none is named the best.`;
  return {
    title: winners ? `Start with ${data.shown(winners.best.word)}` : "No first word always wins",
    introduction: stacked([winners && standfirst(data, winners), introduction(data), !winners && unscored]),
    sections: [
      ...(winners ? [bestWord, yourWord, whatMatters].map((section) => section(data, winners)) : []),
      guesses(data),
      hardAnswers(data) ?? [],
      { id: "notes", label: "Notes", title: "Notes for the curious", blocks: notes },
    ].flat(),
    best: winners?.best.word,
  };
}

// The section on the studies' claims.
import { listed, markdownText } from "../../text.ts";
import type { TestedClaim } from "../claims/claim.ts";
import type { ReportData } from "../data.ts";
import { html, type Markup } from "../html.ts";
import { markdownTable } from "../markdown-table.ts";
import type { Section } from "./section.ts";

function claim({ id, claim, measured, verdict, method }: TestedClaim): Markup {
  return html`<div class="claim"><h3>${id}. ${claim} <span class="verdict ${verdict}">${verdict}</span></h3>
<p>${measured}</p><p class="soft">${method}</p></div>\n`;
}

export function verdicts(_: ReportData, claims: TestedClaim[]): Section {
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
  const rows = claims.map(({ id, claim, measured, verdict }) => [
    id,
    markdownText(claim),
    markdownText(measured),
    `**${verdict}**`,
  ]);
  return {
    id: "claims",
    title: "The studies' claims, put to the test",
    sentence: `Of ${claims.length} claims by the Monte Carlo study (M) and the Guess Strength study (G), on these lists ${listed(tallies)}.`,
    figures: [],
    data: ["claims"],
    markup: html`${claims.map(claim)}`,
    short: { place: 9, table: markdownTable(["Id", "Claim", "Measured", "Verdict"], rows) },
  };
}

// A heat map of the answers' letters by position.

import * as Plot from "@observablehq/plot";
import { power } from "../../support/numbers.ts";
import { ordinal, percent, printable } from "../../support/text.ts";
import type { ReportData } from "../data.ts";
import type { Chart } from "../figure.ts";
import { BLUE } from "../svg.ts";
import { inkOn } from "./parts.ts";

const MOST_LETTERS = 26;

/** The answers' letters, commonest first. */
export function commonLetters({ letters }: ReportData): string[] {
  const totals = new Map<string, number>();
  for (const { letter, answer_share } of letters)
    totals.set(letter, (totals.get(letter) ?? 0) + answer_share);
  return [...totals]
    .filter(([, share]) => share > 0)
    .sort((a, b) => b[1] - a[1])
    .map(([letter]) => letter);
}

export function lettersChart(data: ReportData): Chart {
  const commonest = commonLetters(data).slice(0, MOST_LETTERS);
  const cells = data.letters.filter(
    ({ letter, answer_share }) => answer_share > 0 && commonest.includes(letter),
  );
  const most = Math.max(...cells.map(({ answer_share }) => answer_share));
  // Most shares are small, so a straight scale would leave the map nearly blank.
  const shadeOf = ({ answer_share }: (typeof cells)[number]): number => power(answer_share / most, 0.6);
  const nameOf = (letter: string): string => printable(data.shown(letter));
  const positions = Array.from({ length: data.lexicon.length }, (_, i) => i + 1);
  const band = { type: "band", tickSize: 0, label: null, padding: 0.06 } as const;
  const letters = { ...band, domain: commonest, tickFormat: nameOf };
  const places = { ...band, domain: positions, tickFormat: ordinal };
  const draw: Chart["draw"] = (width) => {
    const isAcross = width > 500;
    const place = isAcross ? { x: "letter", y: "position" } : { x: "position", y: "letter" };
    return {
      height: 26 + (isAcross ? 26 * positions.length : 19 * commonest.length),
      marginTop: 22,
      marginBottom: 4,
      marginLeft: 38,
      marginRight: 0,
      x: { ...(isAcross ? letters : places), axis: "top" },
      y: isAcross ? places : letters,
      opacity: { type: "identity" },
      marks: [
        Plot.cell(cells, {
          ...place,
          fill: BLUE,
          fillOpacity: shadeOf,
          title: ({ letter, position, answer_share }) =>
            `${nameOf(letter)} comes ${ordinal(position)} in ${percent(answer_share)} of the answers`,
        }),
        Plot.text(cells, {
          ...place,
          text: ({ answer_share }) => (answer_share < 0.005 ? "" : (100 * answer_share).toFixed(0)),
          fill: (cell) => inkOn(shadeOf(cell)),
          fontSize: 11,
          pointerEvents: "none",
        }),
      ],
    };
  };
  const values = cells.map(({ letter, position, answer_share }) => ({
    Letter: data.shown(letter),
    Place: ordinal(position),
    "Percentage of answers": 100 * answer_share,
  }));
  return { draw, values };
}

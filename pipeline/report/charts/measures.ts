// The scored words, by a quick measure and by the guesses that they really take.
import * as Plot from "@observablehq/plot";
import { fixed, printable } from "../../support/text.ts";
import type { Opener, ReportData } from "../data.ts";
import type { Chart } from "../figure.ts";
import { leastBy } from "../statistics.ts";
import { BLUE, ORANGE } from "../svg.ts";
import { guessesAxis, roomFor, thinned } from "./parts.ts";

export function measureChart(
  { openers, shown }: ReportData,
  best: Opener,
  measure: "strength" | "entropy",
  label: string,
): Chart {
  const leader = leastBy(openers, (opener) => -opener[measure]);
  const place = { x: measure, y: "mean" };
  const nameOf = ({ word }: Opener): string => printable(shown(word));
  const title = (opener: Opener): string =>
    `${nameOf(opener)}: ${fixed(opener[measure])} by this measure, ${fixed(opener.mean)} guesses a game`;
  const draw: Chart["draw"] = () => ({
    height: 280,
    marginRight: 16 + 8 * nameOf(leader).length,
    x: {
      label,
      labelArrow: false,
      labelAnchor: "center",
      inset: 8,
      ticks: 5,
      ...roomFor(openers.map((opener) => opener[measure])),
    },
    y: { ...guessesAxis(openers), insetBottom: 24 },
    marks: [
      Plot.dot(thinned(openers), { ...place, r: 3, fill: BLUE, fillOpacity: 0.55, title }),
      Plot.dot([best, leader], { ...place, r: 4, fill: ORANGE, title }),
      // No dot lies below the best word, or to the right of the measure's leader.
      Plot.text([best], { ...place, text: nameOf, dy: 14 }),
      Plot.text(leader === best ? [] : [leader], { ...place, text: nameOf, textAnchor: "start", dx: 9 }),
    ],
  });
  const values = [...new Set([best, leader, ...thinned(openers)])].map((opener) => ({
    Word: shown(opener.word),
    [label]: opener[measure],
    "Guesses a game": opener.mean,
  }));
  return { draw, values };
}

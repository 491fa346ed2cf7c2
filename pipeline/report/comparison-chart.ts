// The chart of `guesswork compare`: a panel for each list and mode, with a bar for each word.

import * as Plot from "@observablehq/plot";
import type { Solution } from "../analysis/score.ts";
import type { Mode } from "../game/colours.ts";
import { mean as average } from "../support/numbers.ts";
import { capitals, fixed, guessesInWords, listed, printable, printedGap } from "../support/text.ts";
import { creditsIn, type Facts, guessLimitIn, tilingIn } from "../warehouse/facts.ts";
import { isAtMost } from "./statistics.ts";
import { BLUE, drawSvg, ORANGE, titledSvg } from "./svg.ts";
import { listsText } from "./wording.ts";

export interface Comparison {
  list: string;
  mode: Mode;
  word: string;
  /** Null only where the word cannot be played at all. */
  mean: number | null;
  /** How far that is above the least mean of a legal word, on this list and in this mode. */
  behind: number | null;
  status: Solution["status"] | "not-legal";
  /** Its place in the list's `opener_scores`; null where that table lacks it. */
  rank: number | null;
}

export interface ComparedRow extends Comparison {
  /** Whether it is legal, but no sure win was found. */
  canLose: boolean;
}

export interface ComparedList {
  name: string;
  facts: Facts;
}

const PANEL = { width: 305, label: 180 };
const LEAST_WIDTH = 640;
const ROW_HEIGHT = 20;

const remarkOn = ({ status, canLose }: ComparedRow): string | undefined =>
  status === "not-legal" ? "not legal" : canLose ? "can lose" : undefined;

/** The words that tie for the least mean, of those that are legal and always win. */
function winnersOf(rows: ComparedRow[]): string[] {
  const sure = rows.filter((row) => !remarkOn(row) && row.mean !== null);
  return sure.filter(({ mean }) => isAtMost(mean ?? 0, sure[0].mean ?? 0)).map(({ word }) => word);
}

function finding(rows: ComparedRow[], lists: ComparedList[], shown: (word: string) => string): string {
  const { mode } = rows[0];
  const winners = lists.map(({ name }) =>
    winnersOf(rows.filter((row) => row.list === name && row.mode === mode)),
  );
  const inMode = rows.some((row) => row.mode !== "normal") ? ` in ${mode} mode` : "";
  const everywhere = winners[0].find((word) => winners.every((own) => own.includes(word)));
  const where = ["", `the list “${lists[0].name}”`, "both lists"][lists.length] ?? "every list";
  if (everywhere) return `Of these first words, ${shown(everywhere)} is the best${inMode} on ${where}`;
  if (winners.some((own) => own.length === 0))
    return `None of these first words is sure to win${inMode} on ${listed(lists.flatMap(({ name }, i) => (winners[i].length > 0 ? [] : `“${name}”`)))}`;
  return `The best first word${inMode} changes with the list: ${listed(lists.map(({ name }, i) => `${shown(winners[i][0])} on “${name}”`))}`;
}

function labelOf(row: ComparedRow): string {
  const [{ mean, behind, status }, remark] = [row, remarkOn(row)];
  if (mean === null) return status === "not-legal" ? "cannot be played" : "no win found";
  const sign = (behind ?? 0) > 0 ? "+" : "−";
  const gap =
    behind === 0
      ? remark
        ? "lowest"
        : "best"
      : sign + fixed(Math.abs(printedGap(mean, mean - (behind ?? 0), 4)), 4);
  return [`${fixed(mean, 4)}${behind === null ? "" : ` (${gap})`}`, ...(remark ? [remark] : [])].join(", ");
}

function sourceOf({ name, facts }: ComparedList): string {
  return (
    `“${name}” has ${listsText(facts)}, with a limit of ${guessesInWords(guessLimitIn(facts))}` +
    `${facts["option.rule"] === "naive" ? " and the naive colouring rule" : ""}.` +
    `${facts["option.answer-weights"] === "prior" ? " Its likelier answers count for more." : ""}`
  );
}

export function comparisonChart(rows: ComparedRow[], lists: ComparedList[]): string {
  const shown = (word: string): string => capitals(word, tilingIn(lists[0].facts).locale);
  const modes = [...new Set(rows.map(({ mode }) => mode))];
  const lagOf = (word: string): number =>
    average(rows.flatMap((row) => (row.word === word && row.behind !== null ? row.behind : []))) || 0;
  const words = [...new Set(rows.map(({ word }) => word))].sort((a, b) => lagOf(a) - lagOf(b));
  const marginLeft = 22 + 9 * Math.max(...words.map((word) => word.length));
  const width = Math.max(marginLeft + PANEL.width * lists.length, LEAST_WIDTH);
  const lengthOf = ({ behind }: ComparedRow): number => Math.max(behind ?? 0, 0);
  const place = { y: "word", x: lengthOf, fx: "list", fy: "mode" };
  const title = finding(rows, lists, shown);
  const panels = lists.flatMap(({ name: list }) => modes.map((mode) => ({ list, mode })));
  const options: Plot.PlotOptions = {
    height: modes.length * (words.length * ROW_HEIGHT + 34),
    marginLeft,
    marginRight: 0,
    marginTop: 0,
    marginBottom: 0,
    x: { axis: null, domain: [0, Math.max(...rows.map(lengthOf)) || 1], insetRight: PANEL.label },
    y: {
      label: null,
      type: "band",
      domain: words,
      tickSize: 0,
      insetTop: 28,
      tickFormat: (word: string) => printable(shown(word)),
    },
    fx: { axis: null, type: "band", domain: lists.map(({ name }) => name), padding: 0.02 },
    fy: { axis: null, domain: modes, padding: 0.02 },
    marks: [
      Plot.text(panels, {
        fx: "list",
        fy: "mode",
        frameAnchor: "top-left",
        dy: 10,
        fontWeight: 700,
        fontSize: 13,
        lineWidth: 21,
        textOverflow: "ellipsis-middle",
        text: ({ list, mode }) => `${printable(list)}, ${mode} mode`,
      }),
      ...[false, true].map((hasRemark) =>
        Plot.barX(
          rows.filter((row) => !!remarkOn(row) === hasRemark),
          { ...place, fill: hasRemark ? ORANGE : BLUE, insetTop: 2, insetBottom: 2 },
        ),
      ),
      Plot.tickX(rows, { ...place, x: 0, strokeOpacity: 0.5 }),
      ...[false, true].map((isBest) =>
        Plot.text(
          rows.filter(({ behind }) => (behind === 0) === isBest),
          { ...place, text: labelOf, textAnchor: "start", dx: 5, fontWeight: isBest ? 700 : 400 },
        ),
      ),
    ],
  };

  const has = (status: ComparedRow["status"]): boolean => rows.some((row) => row.status === status);
  return titledSvg(drawSvg(options, width, title), {
    title,
    subtitle:
      "Guesses a game of Wordle after each first word, for a player who knows the answer list and plays perfectly. " +
      "A bar shows how far the word is behind the best in its panel, so shorter is better.",
    notes: [
      modes.includes("hard") && "In hard mode, each guess must use all the green and yellow letters so far.",
      modes.includes("strict") && "In strict mode, each guess must fit all the colours so far.",
      rows.some(({ canLose }) => canLose) &&
        "A word that can lose has no known way to win every game within the limit, and its games are counted to their end.",
      has("not-legal") &&
        "A word that is not legal on a list is valued as if it were allowed as the first guess.",
      has("upper-bound") && "Some figures come from a quick search, and may be slightly too high.",
    ].filter((note) => note !== false),
    sources: [
      ...lists.map(sourceOf),
      ...new Set(lists.flatMap(({ facts }) => (facts.answers_from === "file" ? [] : creditsIn(facts)))),
    ],
  });
}

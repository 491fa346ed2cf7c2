// The two studies' experiments: the size of the dictionary, and the worth of a green.
import * as Plot from "@observablehq/plot";
import { fixed, grouped, printable } from "../../support/text.ts";
import { STUDY_LENGTH, STUDY_POINTS } from "../claims/monte-carlo.ts";
import type { ReportData } from "../data.ts";
import type { Chart } from "../figure.ts";
import { BLUE, ORANGE } from "../svg.ts";
import { guessesAxis, onLines, textWidth } from "./parts.ts";

const RULE_LINES = [
  { rule: "wordle", name: "The game's colours", key: "━━", stroke: BLUE, strokeDasharray: "none" },
  { rule: "naive", name: "The study's colours", key: "╍╍", stroke: ORANGE, strokeDasharray: "5 3" },
];

export function dictionaryChart({ dictionary_sweep: rows, facts }: ReportData): Chart {
  const place = { x: "dictionary_size", y: "mean" };
  const study =
    facts.length === STUDY_LENGTH
      ? STUDY_POINTS.filter((point) => rows.some((row) => row.dictionary_size === point.dictionary_size))
      : [];
  const tipFor = (name: string) => (row: { dictionary_size: number; mean: number }) =>
    `${name}: ${fixed(row.mean)} guesses on ${grouped(row.dictionary_size)} words`;
  // The lines rise to the right, which leaves that corner free for the key.
  const key = (text: string, line: number, fill: string): Plot.Markish =>
    Plot.text([text], { frameAnchor: "bottom-right", dy: -52 + 16 * line, fill, fontWeight: 700 });
  const draw: Chart["draw"] = () => ({
    height: 270,
    x: { label: "Words in the list", labelArrow: false, labelAnchor: "center", zero: true, ticks: 5 },
    y: guessesAxis([...rows, ...study]),
    marks: [
      RULE_LINES.map(({ rule, name, key: sample, ...look }, i) => {
        const own = rows.filter((row) => row.rule === rule);
        return [
          Plot.line(own, { ...place, ...look }),
          Plot.dot(own, { ...place, fill: look.stroke, r: 3, title: tipFor(name) }),
          key(`${name} ${sample}`, i, look.stroke),
        ];
      }),
      Plot.dot(study, {
        ...place,
        symbol: "diamond2",
        r: 7,
        stroke: "currentColor",
        title: tipFor("The study's result"),
      }),
      study.length > 0 ? key("The study's own results ◇", 2, "currentColor") : null,
    ],
  });
  const values = [...rows, ...study.map((point) => ({ ...point, rule: undefined }))].map(
    ({ rule, dictionary_size, mean }) => ({
      Line: RULE_LINES.find((line) => line.rule === rule)?.name ?? "The study's own results",
      "Words in the list": dictionary_size,
      "Guesses a game": mean,
    }),
  );
  return { draw, values };
}

/** The green weights at which the player takes up a new first word. */
const openerChanges = ({ green_weight_sweep: sweep }: ReportData): ReportData["green_weight_sweep"] =>
  sweep.filter((row, i) => row.opener !== sweep[i - 1]?.opener);

export function greenWeightChart(data: ReportData): Chart {
  const { green_weight_sweep: rows, shown } = data;
  const place = { x: "green_weight", y: "mean" };
  const [least, most] = [rows[0].green_weight, rows[rows.length - 1].green_weight];
  const changes = openerChanges(data).map(({ green_weight, opener }) => ({
    green_weight,
    text: printable(shown(opener)),
    share: (green_weight - least) / (most - least),
  }));
  const [left, last] = [56, changes[changes.length - 1]];
  const draw: Chart["draw"] = (width) => {
    const right = Math.max(textWidth(last.text) + 4 - (1 - last.share) * (width / 2), 20);
    const labels = onLines(
      changes.map((change) => ({ ...change, left: change.share * (width - left - right) })),
    );
    const lines = Math.max(...labels.map(({ line }) => line)) + 1;
    return {
      height: 250 + 15 * lines,
      marginRight: right,
      x: {
        label: "Points for a green, where a yellow scores 1",
        labelArrow: false,
        labelAnchor: "center",
        insetLeft: left - 44,
        ticks: 9,
      },
      y: { ...guessesAxis(rows), insetTop: 14 + 15 * lines },
      marks: [
        labels.map(({ green_weight: x, text, line }) => {
          const above = 15 * (lines - 1 - line);
          return [
            Plot.ruleX([x], { insetTop: above, strokeOpacity: 0.4, strokeDasharray: "2 3" }),
            Plot.text([text], {
              x,
              frameAnchor: "top",
              dy: above,
              dx: 4,
              textAnchor: "start",
            }),
          ];
        }),
        Plot.line(rows, { ...place, stroke: BLUE }),
        Plot.dot(rows, {
          ...place,
          fill: BLUE,
          r: 3.5,
          title: ({ green_weight, mean }) =>
            `With a green worth ${green_weight}: ${fixed(mean)} guesses a game`,
        }),
      ],
    };
  };
  const values = rows.map(({ green_weight, mean, opener }) => ({
    "Points for a green": green_weight,
    "Guesses a game": mean,
    "First word": shown(opener),
  }));
  return { draw, values };
}

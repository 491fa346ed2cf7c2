// A chart in the article: drawn for a desk and for a phone, and as a file that stands alone.
import type * as Plot from "@observablehq/plot";
import { html, Markup, markdownText } from "../support/text.ts";
import { usedSourcesIn } from "../warehouse/facts.ts";
import type { Content } from "./blocks.ts";
import type { ReportData } from "./data.ts";
import { drawSvg, titledSvg } from "./svg.ts";
import { briefCredit, listsText } from "./wording.ts";

/** A chart is drawn again for phones, since scaling it down would shrink its text. */
export const PIXELS = { wide: 680, narrow: 358 };

/** Observable Plot's options for a width in pixels. Colour never carries a meaning alone. */
export type Chart = (width: number) => Plot.PlotOptions;

export interface Picture {
  /** Its anchor on the page, and its file's name. */
  name: string;
  /** States the finding. */
  title: string;
  /** Says how to read it. */
  subtitle: string;
}

/** The picture's file, and the Markdown that shows it. */
export function pictureFile(
  { name, title, subtitle }: Picture,
  svg: string,
  { facts }: ReportData,
): Omit<Content, "html"> {
  // The dictionaries are named already.
  const credits = usedSourcesIn(facts).flatMap(({ role, credit }) =>
    credit && role !== "dictionary" ? briefCredit(credit) : [],
  );
  const sources = [`The lists are ${listsText(facts)}.`, ...credits];
  return {
    markdown: `![${markdownText(title)}](${name}.svg)`,
    files: { [`${name}.svg`]: titledSvg(svg, { title, subtitle, notes: [], sources }) },
  };
}

/** `table` is the exported table that holds its data. */
export function figure(picture: Picture & { table: string; chart: Chart }, data: ReportData): Content {
  const { name, title, subtitle, table, chart } = picture;
  const [wide, narrow] = [PIXELS.wide, PIXELS.narrow].map((width) => drawSvg(chart(width), width, title));
  return {
    ...pictureFile(picture, wide, data),
    html: html`<figure id="${name}"><figcaption><b>${title}</b> ${subtitle} <a class="download" href="${table}.csv">Get the data</a></figcaption>
<div class="wide">${new Markup(wide)}</div><div class="narrow">${new Markup(narrow)}</div></figure>\n`,
  };
}

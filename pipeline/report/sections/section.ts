// A section has a sentence computed from the data, and charts or a table. Its text is plain, and is escaped later.
import type * as Plot from "@observablehq/plot";
import type { TestedClaim } from "../claims/claim.ts";
import type { ReportData } from "../data.ts";
import type { Markup } from "../html.ts";

/** Observable Plot's options. Colour never carries a meaning alone. */
export type Chart = () => Plot.PlotOptions;

export interface Figure {
  /** Its file's name, where the Markdown shows it. */
  name: string;
  caption: string;
  chart: Chart;
}

export interface Section {
  /** Its anchor on the page. */
  id: string;
  title: string;
  sentence: string;
  figures: Figure[];
  /** The exported files that hold its data, without their extensions. */
  data: string[];
  /** What follows its charts on the page. */
  markup?: Markup;
  /** Where it comes in the short version, and what follows its charts there. Without this it is left out. */
  short?: { place: number; table?: string };
}

export type SectionMaker = (data: ReportData, claims: TestedClaim[]) => Section;

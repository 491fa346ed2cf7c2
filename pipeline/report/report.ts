import type { ReportData } from "./data.ts";
import type { Headline } from "./headline.ts";
import type { Section } from "./sections/section.ts";

/** All that the page and the Markdown tell. Its text is plain, and each of them escapes it. */
export interface Report {
  data: ReportData;
  headline: Headline;
  sections: Section[];
}

import type { TestedClaim } from "./claims/claim.ts";
import type { ReportData } from "./data.ts";
import type { Headline } from "./headline.ts";
import type { Sections } from "./sections.ts";

/** All that the page and the Markdown tell. Its text is plain, and each of them escapes it. */
export interface Report {
  data: ReportData;
  headline: Headline;
  sections: Sections;
  claims: TestedClaim[];
}

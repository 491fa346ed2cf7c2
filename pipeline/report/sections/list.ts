import type { TestedClaim } from "../claims/claim.ts";
import type { ReportData } from "../data.ts";
import { ANSWER_SECTIONS } from "./answers.ts";
import { OPENER_SECTIONS } from "./openers.ts";
import { PLAY_SECTIONS } from "./play.ts";
import type { Section } from "./section.ts";
import { verdicts } from "./verdicts.ts";

/** In the order of the page. */
export function sectionsOf(data: ReportData, claims: TestedClaim[]): Section[] {
  return [...OPENER_SECTIONS, ...PLAY_SECTIONS, ...ANSWER_SECTIONS, verdicts].map((make) =>
    make(data, claims),
  );
}

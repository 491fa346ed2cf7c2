import type { ReportData } from "../data.ts";
import type { TestedClaim } from "./claim.ts";
import { MONTE_CARLO_CLAIMS } from "./monte-carlo.ts";
import { bestFirstWord, doubledLetters, greenWorth, threeGreens } from "./strength-measure.ts";
import {
  frequencyHelps,
  medianOfFour,
  openerMattersLittle,
  rareLetters,
  searchDoesBetter,
} from "./strength-player.ts";

const CLAIMS = [
  ...MONTE_CARLO_CLAIMS,
  bestFirstWord,
  greenWorth,
  frequencyHelps,
  medianOfFour,
  doubledLetters,
  threeGreens,
  openerMattersLittle,
  rareLetters,
  searchDoesBetter,
];

export function testClaims(data: ReportData): TestedClaim[] {
  return CLAIMS.map(({ test, ...claim }) => ({ ...claim, ...test(data) }));
}

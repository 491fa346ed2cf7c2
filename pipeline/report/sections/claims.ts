// The note on the studies' claims. A claim that cannot be tested on these lists is left out.
import { counted, grouped, listed } from "../../support/text.ts";
import { bold, fold, type Part, paragraph, smallPrint } from "../blocks.ts";
import type { TestedClaim } from "../claims/claim.ts";

const VERDICTS = { holds: "It holds", partly: "It holds in part", fails: "It fails" };
const TALLIES = {
  holds: ["holds", "hold"],
  partly: ["holds in part", "hold in part"],
  fails: ["fails", "fail"],
};

export function claims(all: TestedClaim[]): Part {
  const tested = all.flatMap(({ verdict, ...claim }) =>
    verdict === "not testable" ? [] : { ...claim, verdict },
  );
  if (tested.length === 0) return undefined;
  const tallies = Object.entries(TALLIES).flatMap(([verdict, [one, many]]) => {
    const { length } = tested.filter((claim) => claim.verdict === verdict);
    return length > 0 ? counted(length, one, many) : [];
  });
  return fold("claims", "The two studies' claims, put to the test", [
    paragraph`Of the studies' claims, ${grouped(tested.length)} can be tested on these lists: ${listed(tallies)}. Those marked M are the
      Monte Carlo study's, and those marked G the Guess Strength study's. A 95% interval is the range in which a figure very likely
      lies, once chance is allowed for. The studies' colours make a repeated letter yellow every time, and the game's colours only as
      often as the answer has it.`,
    ...tested.flatMap(({ id, claim, measured, verdict, method }) => [
      paragraph`${bold(`${id}. ${claim}. ${VERDICTS[verdict]}.`)} ${measured}`,
      smallPrint`${method}`,
    ]),
  ]);
}

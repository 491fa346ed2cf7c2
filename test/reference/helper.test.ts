// The helper on other people's lists.
import { expect, test } from "vitest";
import { simulate } from "../../pipeline/index.ts";
import { testWholeGames } from "../support/helper-page.ts";
import { withDefaultWords } from "../support/project.ts";
import { describeWithData, shared } from "../support/shared.ts";
import { EQUATION_TILES, ORIGINAL, project } from "./lists.ts";

describeWithData("the helper page", () => {
  const spanish = project({ dictionary: shared("languages/es.txt"), locale: "es", until: "report" });
  testWholeGames("Spanish", spanish, { opener: "señor", answer: "árbol" });
  const nerdle = project({
    dictionary: shared("languages/nerdle-mini.txt"),
    alphabet: EQUATION_TILES,
    until: "report",
  });
  testWholeGames("Nerdle", nerdle, { opener: "4*7=28", answer: "12-9=3" });
});

describeWithData("in hard mode, without the answer list", () => {
  test("expected loses at most one of the original answers", async () => {
    const options = { strategy: "expected", mode: "hard", pool: "words", targets: ORIGINAL.answers };
    const [{ failures, mean, games }] = await simulate({ dir: await withDefaultWords(), ...options });
    expect(games).toBe(2315);
    expect(failures).toBeLessThanOrEqual(1);
    expect(mean).toBeLessThanOrEqual(3.62);
  });
});

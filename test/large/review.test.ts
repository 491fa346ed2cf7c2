// A review in a game whose first turn has too many words to play out.
import { expect, test } from "vitest";
import { guesswork } from "../support/cli.ts";
import { built } from "../support/project.ts";

test("with seven tiles, a review keeps to the likeliest words until the turns have cut the pool", async () => {
  const dir = await built({ length: 7, until: "ingest" });
  const { stdout, stderr } = await guesswork(
    dir,
    "review realist picture --answer picture --quiet --format json",
  );
  expect(stderr).toMatch(/^[\d,]+ words fit at turn 1, .* rest on the [\d,]+ likeliest\.\n$/);
  expect(JSON.parse(stdout)[0].words_before).toBeGreaterThan(33_000);
});

import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { simulate } from "../../pipeline/index.ts";
import { built, scalar } from "../support/project.ts";
import { serve } from "../support/server.ts";
import { describeWithData, shared } from "../support/shared.ts";

describeWithData("the real game's history", () => {
  test("from a server, it lets expected play 2025 in at most 3.24 guesses", async () => {
    const { url, close } = await serve((request, response) =>
      response.end(readFileSync(shared(`wordle${request.url}`))),
    );
    const options = {
      dictionary: `${url}/nyt-guesses.txt`,
      history: `${url}/answer-history.json`,
      until: "ingest",
    };
    const dir = await built(options);
    close();
    await built(options, dir);
    expect(await scalar(dir, "select value::double from build_info where key = 'repeat_rate'")).toBe(
      9.5 / 91,
    );
    const [run] = await simulate({
      dir,
      strategy: "expected",
      pool: "words",
      from: "2025-01-01",
      to: "2025-12-31",
    });
    expect(run).toMatchObject({ games: 365, failures: 0 });
    expect(run.mean).toBeLessThanOrEqual(3.24);
  });
});

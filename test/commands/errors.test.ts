// A wrong call gets one clear message, and exit code 2.
import { readFileSync } from "node:fs";
import { beforeAll, expect, test } from "vitest";
import { advise } from "../../pipeline/index.ts";
import { guesswork, launch, refusal, refusalAtExit } from "../support/cli.ts";
import { smallProject, WORDS_FILE, withSmallRankings } from "../support/project.ts";

const dir = smallProject({
  "copy.csv": readFileSync(WORDS_FILE),
  "empty.txt": "",
  "short.txt": "cat\ndog\n",
});
beforeAll(() => withSmallRankings(dir));

test.each([
  ["rank -- crane", /Unknown argument: crane/],
  ["simulate --no-opener", /no --no-opener/],
  ["pipeline --answers 100", /top:100/],
  ["solve --opener crane catch:BGGGG", /turns before --opener/],
  ["solve --tree copy.csv", /the pipeline's --dictionary.*overwritten/],
  ["rank --output copy.csv", /the pipeline's --dictionary.*overwritten/],
  ["solve --tree both.csv --output both.csv", /same file/],
  ["pipeline --colour red", /Unknown argument: colour.*pipeline --help/],
  ["pipeline --dictionary missing.txt", /missing\.txt/],
  ["pipeline --dictionary empty.txt", /empty\.txt/],
  ["pipeline --answers short.txt --length 5", /no word of 5 tiles.*--length/],
  ["pipeline --answers top:0", /top:2500/],
  ["pipeline --green-weight lots", /--green-weight must be a number.*"lots"/],
  ["pipeline --length 11", /from 2 to 10/],
  ["pipeline --locale no!such", /--locale must be a language tag/],
  ["pipeline --digraphs ij,ch", /--digraphs must be .* spaces between/],
  ["pipeline --until lunch", /ingest, pairs, rank/],
  ["sql selekt", /The query failed/],
  ["rank --dir elsewhere", /no warehouse.*guesswork pipeline/],
  ["rank --by luck", /--by must be one of/],
  ["rank --top 1 --top 2", /Give it once/],
  ["rank --word zzzzz", /dictionary lacks zzzzz/],
  ["rank --where nonsense", /nonsense/],
  ["rank --output ranks.xyz", /--format/],
  ["rank --output data/guesswork.duckdb --format csv", /would be overwritten/],
  ["simulate --strategy luck", /--strategy must be one of random/],
  ["simulate --opener cranes", /6 tiles/],
  ["simulate --games 0", /--games must be a whole number/],
  ["simulate --targets short.txt", /The target "cat" has 3 tiles/],
  ["solve --best 1 --opener crane", /Give one of them/],
  ["solve catch:BGGGG --mode hard --opener blimp", /does not allow blimp/],
  ["solve crane:GGGGG", /won already/],
  ["next crane:BYB", /3 colours/],
  ["next catch:BGGGG match:GGGGB", /Turn 2.*rules out the last 6 words/],
  ["next house:GGGGY", /tile 5 \(e\) of turn 1 is green, house would fit/],
  ["play --format json", /guesswork next/],
  ["review crane", /--answer/],
  ["review house crane --answer house", /ended when you played house/],
])("%s", async (call, message) => {
  await expect(guesswork(dir, call)).rejects.toMatchObject({
    name: "UserError",
    message: expect.stringMatching(message),
  });
});

test("a process that refuses a call prints only its message", async () => {
  expect(await refusalAtExit(dir, "juggle")).toMatch(/^guesswork: Unknown command: juggle.*\n$/);
  expect(await refusalAtExit(dir, "sql")).toMatch(/There is no query/);
});

test("the library refuses a misspelt option", async () => {
  await expect(advise({ dir, turn: ["crane:BBBBB"] })).rejects.toThrow(/"turn" is not an option/);
});

test("--debug adds the stack trace, and --quiet keeps notes back", async () => {
  expect((await launch(dir, "rank --by luck --debug").ended).stderr).toMatch(/\n\s+at /);
  expect((await guesswork(dir, "next --quiet")).stderr).toBe("");
});

test("a misspelt command gets a suggestion, and an argument is no flag", async () => {
  expect(await refusal(dir, "slove")).toMatch(/Did you mean solve\?/);
  expect(await refusal(dir, "next --turns crane:BBBBB")).toMatch(/Unknown argument: turns/);
  expect(await refusal(dir, "sql --query x")).toMatch(/Unknown argument: query/);
});

test("the shell can complete commands, flags and their values", async () => {
  const offered = async (...words) =>
    (await guesswork(dir, ["--get-yargs-completions", "guesswork", ...words])).stdout
      .split("\n")
      .map((line) => line.split(":")[0]);
  expect(await offered("")).toContain("solve");
  expect(await offered("solve", "--")).toContain("--opener");
  expect(await offered("rank", "--by", "")).toContain("entropy");
  expect((await guesswork(dir, "completion")).stdout).toMatch(/guesswork --get-yargs-completions/);
});

test("the name of a command can be a flag's value", async () => {
  expect(await refusal(dir, "rank --by entropy --word solve")).toMatch(/The dictionary lacks solve/);
});

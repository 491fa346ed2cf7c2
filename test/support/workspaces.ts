import { readFileSync } from "node:fs";
import { join } from "node:path";
import { InlineRunner } from "../../pipeline/engine/inline.ts";
import { withThreads } from "../../pipeline/engine/threads.ts";
import { lexiconOf } from "../../pipeline/game/lexicon.ts";
import { specOf } from "../../pipeline/game/spec.ts";
import { root } from "./cli.ts";

const compiled = {};

/** The kernels with their assertions, which `npm test` compiles. */
function checkedKernels(cells) {
  compiled[cells] ??= WebAssembly.compile(
    readFileSync(join(root, `node_modules/.cache/kernels/${cells}-checked.wasm`)),
  );
  return compiled[cells];
}

const throughJson = (value) => JSON.parse(JSON.stringify(value ?? null));

/** Runs the kernels with their assertions, and passes every spec, job and result through JSON, as another machine would. */
const strictRunner = {
  inline: new InlineRunner(checkedKernels),
  withWorkspace(spec, request, work) {
    return this.inline.withWorkspace(throughJson(spec), request, (workspace) =>
      work({
        ...workspace,
        run: async (name, input) => throughJson(await workspace.run(name, throughJson(input))),
      }),
    );
  },
};

export const withRunner = (threads, work) =>
  threads === 1 ? work(strictRunner) : withThreads(threads, work);

export const lexiconFor = ({ guesses, rule = "wordle", slurs = [], tiling = {} }) =>
  lexiconOf(
    guesses.map((word) => ({ word, prior: 1 })),
    { rule, tiling, slurs, excluded: new Map() },
  );

/** The lexicon of one of `games`, whose answers count by their weights. */
export function lexiconOfGame({ guesses, pool, rule }, maxGuesses = 6) {
  const weights = new Map(pool.map(({ word, weight }) => [word, weight]));
  const entries = guesses.map((word) => ({
    word,
    prior: weights.get(word) ?? 1,
    isAnswer: weights.has(word),
  }));
  return lexiconOf(entries, {
    rule,
    tiling: {},
    slurs: [],
    excluded: new Map(),
    weighsAnswers: true,
    maxGuesses,
    seed: 1,
  });
}

/** Runs `work` on the workspace of one of `games`. */
export function withWorkspace(game, { mode = "normal", maxGuesses = 6, threads = 1, ...needs }, work) {
  const spec = specOf(lexiconFor(game), game.pool, { mode, maxGuesses });
  return withRunner(threads, (runner) => runner.withWorkspace(spec, needs, work));
}

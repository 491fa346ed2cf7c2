// A program that was written against this release. It is only compiled, never run.
// It has taken the upgrade step for the types of `simulate` that CHANGELOG.md gives.
import type { AdviseOptions, PipelineOptions, SimulateOptions, SolveOptions, StrategyName } from "guesswork";
import { advise, runPipeline, simulate, solve } from "guesswork";

export async function use(
  pipeline: PipelineOptions,
  play: SimulateOptions & { targets?: string },
  search: SolveOptions,
  advice: AdviseOptions,
) {
  const texts: (string | undefined)[] = [
    pipeline.wordColumn,
    play.targets,
    search.tree,
    advice.turns?.join(),
  ];
  const lists: (string | string[] | undefined)[] = [pipeline.dictionary, play.opener, search.opener];
  const [{ strategy }] = await simulate(play);
  const name = strategy as StrategyName | "tree";
  const { suggestions } = await advise({ ...advice, strategy: name === "tree" ? undefined : name });
  const total: number | null = (await solve(search))[0].total_guesses;
  return [texts, lists, suggestions[0].score, total, (await runPipeline(pipeline)).stages[0].ran];
}

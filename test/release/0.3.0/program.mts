// A program that was written against this release. It is only compiled, never run.
import { advise, rank, review, runPipeline, simulate, solve, type Wins } from "guesswork";
import { createGame } from "guesswork/core";

export async function use(dir: string, history: string) {
  await runPipeline({ dir, history, asOf: "2025-06-01", repeatRate: 0.1, refresh: true, replace: true });
  const game = await createGame({ guesses: ["crane", "moist"] });
  const [three]: Wins[] = await solve({ dir, within: 3, best: 2 });
  const { boards = [], suggestions } = await advise({ dir, boards: 2, turns: ["crane:BYBBG/BBBBB"] });
  const [mine] = await rank({ dir, by: "first_green" });
  const { verdict } = await review({ dir, guesses: ["crane"], answer: "crane", date: "2025-06-01" });
  const texts: string[] = [
    three.status,
    boards[0].candidates[0].word,
    suggestions[0].word,
    mine.word,
    verdict,
  ];
  const figures: (number | null)[] = [
    three.wins,
    three.share,
    mine.score,
    (await simulate({ dir, strategy: "expected", from: "2025-01-01", to: "2025-12-31" }))[0].mean,
    (await game.simulate({ boards: 2, games: 10 }))[0].mean,
    (await game.solve({ within: 2 }))[0].share,
  ];
  return [texts, figures];
}

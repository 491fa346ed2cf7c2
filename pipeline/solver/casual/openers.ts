import type { Board } from "../runner.ts";

const COMMON_OPENERS = 12;
/** Fixed, so that `--green-weight` does not change the model. */
const GREEN_WEIGHT = 2.5;

/** The words that the casual player opens with: the strongest of those that it knows well. The board has its pool. */
export async function commonOpeners(board: Board): Promise<string[]> {
  const job = {
    strategy: "weighted-strength",
    greenWeight: GREEN_WEIGHT,
    seed: 0,
    count: COMMON_OPENERS,
  } as const;
  return (await board.run("choose", job)).map(({ guess }) => board.numbering.words[guess]);
}

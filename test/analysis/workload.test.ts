import { expect, test } from "vitest";
import { workloadOf } from "../../pipeline/analysis/search/order.ts";
import { everyNthWord } from "../support/project.ts";
import { withWorkspace } from "../support/workspaces.ts";

const guesses = everyNthWord(25);
const game = { guesses, pool: guesses.slice(0, 200).map((word) => ({ word, weight: 1, prior: 1 })) };
const FULL = { width: 0 };

test("on many threads the slowest openers go first and are cut, and on one the order stays", () =>
  withWorkspace(game, { isClustered: true, cacheBytes: 1 << 20 }, async (workspace) => {
    const alone = await workloadOf(workspace, guesses.slice(0, 300), FULL);
    expect(alone.filter(({ isCut }) => isCut)).toEqual([]);
    expect(alone.slice(-3).flatMap(({ openers }) => openers)).toEqual(guesses.slice(297, 300));

    const crowded = await workloadOf({ ...workspace, threads: 120 }, guesses, FULL);
    const efforts = new Map(crowded.map(({ openers, cost }) => [openers[0], cost]));
    expect(crowded[0]).toMatchObject({ cost: Math.max(...efforts.values()), isCut: true });
    expect(crowded.at(-1).isCut).toBe(false);
    // Few openers are measured by the plain rule, and many by the kernel.
    for (const { openers, cost } of alone) expect(efforts.get(openers[0])).toBeCloseTo(cost, 4);
  }));

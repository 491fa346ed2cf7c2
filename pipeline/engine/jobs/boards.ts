// The jobs that play on several boards at once.

import { placeReaching, runningSums } from "../../support/numbers.ts";
import {
  type BoardStrategyName,
  BoardsPlayer,
  trialsForOneChoice,
  trialsInGames,
} from "../strategies/boards/player.ts";
import { Player } from "../strategies/player.ts";
import { chanceFor } from "../strategies/random.ts";
import type { Choice } from "../strategies/strategy.ts";
import type { Kernel } from "../workspace/kernel.ts";

interface BoardsJob {
  strategy: BoardStrategyName;
  seed: number;
}

/** A strategy's best guesses, where each open board has these answers left. */
export function chooseOnBoards(
  kernel: Kernel,
  {
    strategy,
    seed,
    boards,
    count,
    isFirstTurn,
  }: BoardsJob & { boards: number[][]; count: number; isFirstTurn: boolean },
): Choice[] {
  const player = new BoardsPlayer(
    new Player(kernel, { greenWeight: 0, seed }),
    strategy,
    trialsForOneChoice(boards.flat().length),
  );
  return player[isFirstTurn ? "open" : "choose"](boards, kernel.map.maxGuesses, count, seed);
}

interface GamesJob extends BoardsJob {
  boardCount: number;
  opener: number[];
  /** No two are the same. */
  targets: number[];
  targetWeights: number[];
  firstGame: number;
  games: number;
}

/** A seed of its own for each number. */
const seedFor = (seed: number, number: number): number => Math.floor(chanceFor(seed, number) * 2 ** 32);

/** Draws by weight, without repeats. */
function drawAnswers(
  { boardCount, targets, targetWeights }: GamesJob,
  sums: number[],
  seed: number,
): number[] {
  const places: number[] = [];
  for (let board = 0; board < boardCount; board++) {
    let place = placeReaching(sums, chanceFor(seed, board) * sums[sums.length - 1]);
    if (places.includes(place)) {
      const others = runningSums(targetWeights.map((weight, i) => (places.includes(i) ? 0 : weight)));
      place = placeReaching(others, chanceFor(seed, boardCount + board) * others[others.length - 1]);
    }
    places.push(place);
  }
  return places.map((place) => targets[place]);
}

/** Sampled games, each played to its end. A game's answers follow from the seed and its number alone. */
export function playBoards(kernel: Kernel, job: GamesJob): { answers: number[]; path: number[] }[] {
  const { strategy, opener } = job;
  const player = new Player(kernel, { greenWeight: 0, seed: job.seed }, true);
  const chooser = new BoardsPlayer(player, strategy, trialsInGames(job.boardCount));
  const { answers: all, guessesLeft } = player.start();
  const sums = runningSums(job.targetWeights);
  const firstGroups = opener.length > 0 ? player.split(all, opener[0]) : undefined;
  return Array.from({ length: job.games }, (_, game) => {
    const seed = seedFor(job.seed, job.firstGame + game);
    const answers = drawAnswers(job, sums, seed);
    const path: number[] = [];
    let open = answers.map((answer) => ({ answer, left: all }));
    while (open.length > 0) {
      const boards = open.map(({ left }) => left);
      const turn = path.length;
      const certain = boards.find(({ length }) => length === 1);
      const guess =
        opener[turn] ??
        (certain
          ? player.guessOf[certain[0]]
          : chooser.choose(boards, guessesLeft - turn, 1, seedFor(seed, -1 - turn))[0].guess);
      path.push(guess);
      open = open
        .filter(({ answer }) => player.guessOf[answer] !== guess)
        .map(({ answer, left }) => {
          const groups = (turn === 0 && firstGroups) || player.split(left, guess);
          return { answer, left: groups.get(kernel.pattern(guess, answer)) ?? [] };
        });
    }
    return { answers, path };
  });
}

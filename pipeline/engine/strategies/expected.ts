// The guess with the fewest expected guesses to go. Each guess on a shortlist is played out to the
// end against all the words that fit, with ever shorter lists on the way.
import type { Mode } from "../../game/colours.ts";
import type { Player, Situation } from "./player.ts";
import { type Choice, lowest, type Strategy, TIE } from "./strategy.ts";

/** What a lost game costs on top of its guesses. This is what guards the last turn. */
const lossPenaltyIn = (mode: Mode): number => (mode === "normal" ? 25 : 100);
/** How many guesses are tried at this turn, the next, and so on; one after that. */
const WIDTHS = [16, 3, 2];
/** In hard mode a trap must be avoided turns ahead, by a guess that does not look the best. Few are legal, so more can be tried. */
const CAREFUL = { widths: [32, 6, 3], mostWords: 2000 };
/** From this many words up, playing one guess out is so much work that fewer are tried. */
const MANY_WORDS = 4000;
const WIDTHS_FOR_MANY = [10];
/** A group with less than this share of the weight is estimated, not played out. */
const SLIGHT = 2e-4;

/** Sums over a set of answers, each times its weight. */
interface Outlook {
  guesses: number;
  /** The guesses, plus the penalty for each loss. */
  cost: number;
}

const HOPELESS: Outlook = { guesses: Number.POSITIVE_INFINITY, cost: Number.POSITIVE_INFINITY };

/** A guess's expected guesses to go, itself included, without and with the penalty. */
export interface Forecast extends Outlook {
  guess: number;
}

export class Lookahead {
  private readonly situation: Situation;
  private readonly total: number;
  private readonly widths: number[];
  private readonly lossPenalty: number;

  constructor(
    private readonly player: Player,
    situation: Situation,
  ) {
    const answers = situation.answers.toSorted((a, b) => player.weights[b] - player.weights[a]);
    this.situation = { ...situation, answers };
    this.total = player.weightOf(answers);
    const { mode } = player.game;
    const usual = mode !== "normal" && answers.length <= CAREFUL.mostWords ? CAREFUL.widths : WIDTHS;
    this.widths = answers.length >= MANY_WORDS ? WIDTHS_FOR_MANY : usual;
    this.lossPenalty = lossPenaltyIn(mode);
  }

  /** The `count` best guesses, best first. For more than a shortlist holds, it tries a longer one. */
  best(count: number): Forecast[] {
    const { player, situation, total } = this;
    const [step, { playableCount }] = [this.widths[0], player.game];
    const likeliest = situation.answers.map((answer) => player.guessOf[answer]).find(player.isOffered);
    const tried = new Set<number>();
    let found: Forecast[] = [];
    for (let size = step; found.length < count && size < 2 * playableCount + step; size *= 2) {
      const guesses = new Set(shortlist(player, situation, total, Math.min(size, playableCount)));
      // On the last turn only the likeliest word is right, so it is always tried.
      if (situation.answers.length < MANY_WORDS && likeliest !== undefined) guesses.add(likeliest);
      const untried = [...guesses].filter((guess) => !tried.has(guess));
      if (untried.length === 0) break;
      for (const guess of untried) tried.add(guess);
      found = this.bestOf(untried.filter(player.isOffered), count, found);
    }
    return found;
  }

  private bestOf(guesses: number[], count: number, found: Forecast[]): Forecast[] {
    const { player, situation } = this;
    const candidates = new Set(situation.answers.map((answer) => player.guessOf[answer]));
    const inOrder = (a: Forecast, b: Forecast): number =>
      Math.abs(a.cost - b.cost) > TIE
        ? a.cost - b.cost
        : Number(player.isAvoided(a.guess)) - Number(player.isAvoided(b.guess)) ||
          Number(candidates.has(b.guess)) - Number(candidates.has(a.guess)) ||
          a.guess - b.guess;
    // These are estimates, so a slur that cannot be the answer is never clearly better than the next word.
    const isPointless = (guess: number): boolean =>
      player.isAvoided(guess) || player.split(situation.answers, guess).size === 1;
    let leaders = found;
    for (const guess of guesses) {
      if (!candidates.has(guess) && isPointless(guess)) continue;
      const limit = (leaders[count - 1]?.cost ?? Number.POSITIVE_INFINITY) + 2 * TIE;
      leaders = [...leaders, this.forecast(guess, limit)].sort(inOrder).slice(0, count);
    }
    return leaders;
  }

  /** Gives up, with an infinite cost, once the cost is sure to reach `limit`. */
  forecast(guess: number, limit = Number.POSITIVE_INFINITY): Forecast {
    const { guesses, cost } = this.playOut(this.situation, guess, this.total, limit * this.total);
    return { guess, guesses: guesses / this.total, cost: cost / this.total };
  }

  /** The outlook where the heaviest word takes one guess and the rest take `others` each. */
  private simpleOutlook(answers: readonly number[], total: number, guessesLeft: number, others = 2): Outlook {
    const first = this.player.weights[answers[0]];
    const guesses = first + others * (total - first);
    const lost = guessesLeft === 1 ? total - first : 0;
    return { guesses, cost: guesses + this.lossPenalty * lost };
  }

  private playOut(situation: Situation, guess: number, total: number, limit: number): Outlook {
    const { player } = this;
    const guessesLeft = situation.guessesLeft - 1;
    const sum = { guesses: total, cost: total };
    const open: { pattern: number; answers: number[]; weight: number; floor: Outlook }[] = [];
    for (const [pattern, answers] of player.split(situation.answers, guess)) {
      if (pattern === player.winningPattern) continue;
      const weight = player.weightOf(answers);
      const isSlight = answers.length > 2 && weight < SLIGHT * this.total;
      const floor = this.simpleOutlook(
        answers,
        weight,
        guessesLeft,
        isSlight ? 2 + Math.log2(answers.length - 1) / 8 : 2,
      );
      sum.guesses += floor.guesses;
      sum.cost += floor.cost + (guessesLeft === 0 ? this.lossPenalty * weight : 0);
      if (answers.length > 2 && !isSlight) open.push({ pattern, answers, weight, floor });
    }

    for (const { pattern, answers, weight, floor } of open.sort((a, b) => b.weight - a.weight)) {
      if (sum.cost >= limit) break;
      const room = limit - sum.cost + floor.cost;
      const outlook = player.after(situation, guess, pattern, answers, (next) =>
        this.playOn(next, weight, room),
      );
      sum.guesses += outlook.guesses - floor.guesses;
      sum.cost += outlook.cost - floor.cost;
    }
    return sum.cost < limit ? sum : HOPELESS;
  }

  private playOn(situation: Situation, total: number, limit: number): Outlook {
    const { player } = this;
    const { answers, guessesLeft } = situation;
    const likeliest = player.guessOf[answers[0]];
    if (guessesLeft === 1) return this.playOut(situation, likeliest, total, limit);
    // Nothing beats the likeliest word where it tells all the others apart.
    if (player.tellsAllApart(answers, likeliest)) return this.simpleOutlook(answers, total, guessesLeft);

    const width = this.widths[this.situation.guessesLeft - guessesLeft] ?? 1;
    let best = HOPELESS;
    // With only some words on offer, there may be none that tells these apart.
    const lastResort = player.isOffered(likeliest) ? [] : [likeliest];
    for (const guess of new Set([...lastResort, ...shortlist(player, situation, total, width)])) {
      const outlook = this.playOut(situation, guess, total, Math.min(limit, best.cost));
      if (outlook.cost < best.cost) best = outlook;
    }
    return best;
  }
}

export const choiceOf = ({ guess, cost, guesses }: Forecast): Choice => ({
  guess,
  score: cost,
  toGo: guesses,
});

/** The chance of losing that a choice's score allows for. */
export const riskOf = (score: number, toGo: number, mode: Mode): number =>
  Math.min(Math.max((score - toGo) / lossPenaltyIn(mode), 0), 1);

export const expected: Strategy = {
  title: "Think a few turns ahead",
  aim: "ends the game soonest, on average",
  score: "the guesses to go, plus a penalty for the risk of losing; lower is better",
  choose: (player, situation, count) => new Lookahead(player, situation).best(count).map(choiceOf),
};

// The few guesses that the `expected` strategy plays out, chosen by looking one step ahead.

/** Words are compared in pairs, so only this many of the heaviest are. */
const MOST_COMPARED = 64;
/** The share of the weight that a shortlist must take into account. */
const ENOUGH_WEIGHT = 0.95;
/** The weights are scaled to whole numbers with this sum, which fits the kernel's 16 bits. */
const WHOLE_WEIGHT = 60_000;
/** A word this much lighter than the heaviest does not sway the choice. */
const NEGLIGIBLE = 1 / 2000;
/** From this many words up, only the guesses that pass the screen are looked at: some, and more for each that is wanted. */
const LEAST_TO_SCREEN = 24;
const SCREENED = { least: 256, each: 16 };

export function heaviest(player: Player, answers: readonly number[], total: number): number[] {
  let [count, weight] = [0, 0];
  while (count < answers.length && weight < total * ENOUGH_WEIGHT) weight += player.weights[answers[count++]];
  return answers.slice(0, count);
}

/** For a large set: by entropy, with a bit's credit for a sure win. */
function byEntropy(player: Player, situation: Situation, total: number, count: number): number[] {
  const costs = player.costs(situation, "entropy");
  for (const answer of situation.answers) costs[player.guessOf[answer]] -= player.weights[answer] / total;
  return lowest(costs, count);
}

/** For a small set: by the weight that two guesses would miss, less the weight that this one wins. */
function byMisses(player: Player, situation: Situation, total: number, count: number): number[] {
  const weights = situation.answers.map((answer) =>
    Math.floor((player.weights[answer] / total) * WHOLE_WEIGHT),
  );
  return player.leastMisses(situation, weights, count);
}

/** The situation's answers must come heaviest first. */
function shortlist(player: Player, situation: Situation, total: number, count: number): number[] {
  const heavy = heaviest(player, situation.answers, total);
  const least = player.weights[situation.answers[0]] * NEGLIGIBLE;
  const isLarge = heavy.length > MOST_COMPARED;
  const answers = isLarge
    ? heavy
    : situation.answers.slice(0, MOST_COMPARED).filter((answer) => player.weights[answer] >= least);
  const choose = (among: Situation): number[] =>
    (isLarge ? byEntropy : byMisses)(player, among, total, count);
  if (answers.length < LEAST_TO_SCREEN) return choose({ ...situation, answers });
  const own = Math.min(answers.length, MOST_COMPARED);
  return player.screened({ ...situation, answers }, own, SCREENED.least + SCREENED.each * count, choose);
}

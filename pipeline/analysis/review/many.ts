// Reviews a file of games in one go.

import { checkFamiliar } from "../../game/lexicon.ts";
import { usualLivePool } from "../../game/pools.ts";
import { readDays } from "../../support/dates.ts";
import { withProgress } from "../../support/reporter.ts";
import { type Call, withGuessLimit } from "../call.ts";
import type { Start } from "../openings.ts";
import { findOpenings, openingKey } from "../openings.ts";
import { gamesIn, type Heading, type ListedGame } from "./games-file.ts";
import { type ReviewSettings, reviewPlayed } from "./review.ts";
import { type GameTotals, summaryOf, totalsOf } from "./summary.ts";

export interface ReviewedGame extends GameTotals, Heading {
  game: number;
}

const rulesOf = (game: ListedGame, settings: ReviewSettings): Pick<ReviewSettings, "mode" | "familiar"> => ({
  mode: game.mode ?? settings.mode,
  familiar: game.familiar ?? settings.familiar,
});

/** The first turns of all games with the same rules share one workspace, and its threads. */
async function withOpenings(call: Call, games: ListedGame[], settings: ReviewSettings): Promise<Call> {
  const { lexicon } = call;
  const openings = { ...lexicon.openings };
  const startOf = (game: ListedGame): Start => ({
    poolName: settings.pool ?? usualLivePool(lexicon),
    ...rulesOf(game, settings),
  });
  for (const [key, start] of new Map(
    games.map((game) => [openingKey(lexicon, startOf(game)), startOf(game)]),
  )) {
    checkFamiliar(lexicon, start.familiar);
    const openers = games
      .filter((game) => openingKey(lexicon, startOf(game)) === key)
      .map(({ guesses }) => guesses[0]);
    openings[key] = await findOpenings(call, start, openers);
  }
  return { ...call, lexicon: { ...lexicon, openings } };
}

export async function reviewFile(
  given: Call,
  file: string,
  settings: ReviewSettings & { encoding?: string },
): Promise<{ games: ReviewedGame[]; summary: string }> {
  const { reporter, files, lexicon } = given;
  const games = gamesIn(file, await files.readLines(file, settings.encoding), lexicon);
  // Only a history gives the dates a meaning.
  const dated = games.filter(({ date }) => date && lexicon.history);
  const days = readDays(
    dated.map(({ date, line }) => ({ text: date ?? "", place: `${file}, line ${line}` })),
  );
  const said = new Set<string>();
  const warnOnce = (place: string) => (message: string) => {
    if (said.size < said.add(message).size) reporter.warn(place + message);
  };
  const limited = withGuessLimit({ ...given, reporter: { ...reporter, warn: warnOnce("") } }, settings);

  const reviews = await withProgress(reporter, "review", games.length, async (progress) => {
    const call = settings.exact ? limited : await withOpenings(limited, games, settings);
    const done = [];
    for (const game of games) {
      const own = { ...call, reporter: { ...reporter, warn: warnOnce(`Line ${game.line}: `) } };
      const review = await reviewPlayed(own, game, {
        ...settings,
        ...rulesOf(game, settings),
        date: days[dated.indexOf(game)],
      });
      done.push({ ...totalsOf(review), label: game.label, date: game.date, isWon: review.isWon });
      progress.advance();
    }
    return done;
  });
  return {
    games: reviews.map(({ isWon: _, ...totals }, i) => ({ game: i + 1, ...totals })),
    summary: summaryOf(reviews),
  };
}

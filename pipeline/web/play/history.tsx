// The games that were reviewed in this browser.
import type { VNode } from "preact";
import { lineOf } from "../../analysis/review/games-file.ts";
import { summaryOf } from "../../analysis/review/summary.ts";
import { counted } from "../../support/text.ts";
import { data, knowsFamiliar, lexicon, shown } from "./data.ts";
import type { SharedGame } from "./link.ts";
import type { GameReport } from "./questions.ts";
import { isOfThisList, type Kept, type SavedGame } from "./storage.ts";

const isSame = (a: SharedGame, b: SharedGame): boolean =>
  a.answer === b.answer && a.guesses.join() === b.guesses.join();

/** A game that is reviewed again keeps its place and its date. */
export function remember(
  { change }: Kept,
  game: SharedGame,
  { isWon, guesses_lost, luck }: GameReport,
): void {
  const now = new Date();
  const date = new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
  const fresh = { ...game, listId: data.listId, date, isWon, guesses_lost, luck };
  change(({ games }) => {
    const place = games.findIndex((other) => isSame(other, game));
    return {
      games: place < 0 ? [...games, fresh] : games.with(place, { ...fresh, date: games[place].date }),
    };
  });
}

function download(games: SavedGame[]): void {
  const flag = knowsFamiliar && games.every(({ familiar }) => familiar) ? " --familiar" : "";
  const lines = [
    `# To review these games: guesswork review --file my-games.txt${flag}`,
    ...games.map((game) => `${game.date} ${lineOf(game, lexicon)}`),
  ];
  const href = URL.createObjectURL(new Blob([`${lines.join("\n")}\n`], { type: "text/plain" }));
  Object.assign(document.createElement("a"), { href, download: "my-games.txt" }).click();
}

export function History({ store, onOpen }: { store: Kept; onOpen(game: SharedGame): void }): VNode {
  const games = store.saved.games.filter(isOfThisList);
  const remove = (game: SharedGame): void =>
    store.change((now) => ({ games: now.games.filter((other) => !isSame(other, game)) }));
  return (
    <section class="history" aria-labelledby="history">
      <h2 id="history">Your games</h2>
      {store.problem && <p class="problem">{store.problem}</p>}
      {games.length === 0 ? (
        <p class="soft">
          The games that you review are listed here{store.problem ? "" : ", and kept in this browser"}.
        </p>
      ) : (
        <>
          <p>{summaryOf(games.map((game) => ({ ...game, guesses: game.guesses.length })))}</p>
          <ul>
            {games.toReversed().map((game) => {
              const { guesses, answer, mode, familiar } = game;
              return (
                <li key={`${guesses} ${answer}`}>
                  <button
                    type="button"
                    onClick={() => onOpen({ guesses, answer, mode, familiar: familiar && knowsFamiliar })}
                  >
                    <b>{shown(answer)}</b>{" "}
                    {game.isWon ? counted(guesses.length, "guess", "guesses") : "not won"}{" "}
                    <small>{game.date}</small>
                  </button>
                  <button
                    type="button"
                    aria-label={`Forget the game of ${answer}`}
                    onClick={() => remove(game)}
                  >
                    ✕
                  </button>
                </li>
              );
            })}
          </ul>
          <p class="actions">
            <button type="button" onClick={() => download(games)}>
              Export as a file
            </button>
          </p>
        </>
      )}
    </section>
  );
}

// The games that were reviewed in this browser.

import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { lineOf } from "../../analysis/review/games-file.ts";
import { summaryOf } from "../../analysis/review/summary.ts";
import { counted } from "../../support/text.ts";
import { lexicon, shown } from "../embedded.ts";
import { data, knowsFamiliar } from "./data.ts";
import type { SharedGame } from "./link.ts";
import type { GameReport } from "./questions.ts";
import { useReply } from "./reply.ts";
import type { Saved, SavedGame } from "./storage.ts";
import { byAge, forgetGame, keepGame, keyOf, localDayOf, readSaved } from "./storage.ts";

/** What the solver is asked of a game. Whoever asks it of a saved game asks the same, and so gets the same figures. */
export const questionOf = ({ guesses, answer, mode, familiar, date }: SharedGame): SharedGame => ({
  guesses,
  answer,
  mode,
  familiar: familiar && knowsFamiliar,
  date,
});

/** Keeps a game at once, before it is judged. One that mends another takes its place and its date. */
export function remember(game: SharedGame, mended?: SavedGame): SavedGame {
  const { date = localDayOf(Date.now()), order = Date.now(), listId = data.listId } = mended ?? {};
  const isWon = game.guesses.includes(game.answer) && game.guesses.length <= lexicon.maxGuesses;
  const fresh = { ...game, listId, date, order, isWon };
  keepGame(fresh);
  if (mended && keyOf(mended) !== keyOf(fresh)) forgetGame(mended);
  return fresh;
}

/** Fills in the figures of a kept game. One that was deleted or mended meanwhile is left alone. */
export function keepFigures(judged: SharedGame, { guesses_lost, luck }: GameReport): void {
  for (const game of readSaved().games)
    if (game.luck === undefined && JSON.stringify(questionOf(game)) === JSON.stringify(judged))
      keepGame({ ...game, guesses_lost, luck });
}

function download(): void {
  const lines = [
    "# To review these games: guesswork review --file my-games.txt",
    ...readSaved().games.map(
      (game) => `${game.date} ${lineOf(game, lexicon)} --${questionOf(game).familiar ? "" : "no-"}familiar`,
    ),
  ];
  const href = URL.createObjectURL(new Blob([`${lines.join("\n")}\n`], { type: "text/plain" }));
  Object.assign(document.createElement("a"), { href, download: "my-games.txt" }).click();
}

export function Games({
  saved: { games, problem },
  onOpen,
}: {
  saved: Saved;
  onOpen(game: SavedGame): void;
}): VNode {
  // A deleted game keeps its line, so that it can be brought back and no other slides under the finger.
  const [deleted, setDeleted] = useState<SavedGame[]>([]);
  const kept = new Set(games.map(keyOf));
  const lines = [...games, ...deleted.filter((game) => !kept.has(keyOf(game)))].sort(byAge).reverse();
  const remove = (game: SavedGame): void => {
    setDeleted([...deleted.filter((other) => keyOf(other) !== keyOf(game)), game]);
    forgetGame(game);
  };
  const judged = games.flatMap(({ guesses, guesses_lost, luck, ...game }) =>
    guesses_lost === undefined || luck === undefined
      ? []
      : { ...game, guesses: guesses.length, guesses_lost, luck },
  );
  // Its review was left before it had ended.
  const waiting = games.find(({ luck }) => luck === undefined);
  const { result } = useReply("review", waiting && questionOf(waiting));
  useEffect(() => waiting && result && keepFigures(questionOf(waiting), result), [result]);

  return (
    <section class="history" aria-labelledby="history">
      <h2 id="history">Your games</h2>
      {problem && <p class="problem">{problem}</p>}
      <p class="summary">
        {judged.length > 0 && !waiting
          ? summaryOf(judged)
          : `The games that you review are listed here${problem ? "" : ", and kept in this browser"}.`}
      </p>
      <p class="actions">
        <button type="button" disabled={games.length === 0} onClick={download}>
          Export as a file
        </button>
      </p>
      <ul>
        {lines.map((game) => {
          const [isKept, { guesses, answer }] = [kept.has(keyOf(game)), game];
          return (
            <li key={keyOf(game)}>
              <button type="button" onClick={() => (isKept ? onOpen(game) : keepGame(game))}>
                <b>{shown(answer)}</b>{" "}
                {!isKept
                  ? "was deleted. Undo"
                  : game.isWon
                    ? counted(guesses.length, "guess", "guesses")
                    : "not won"}{" "}
                {isKept && <small>{game.date}</small>}
              </button>
              <button
                type="button"
                aria-label={`Forget the game of ${answer}`}
                disabled={!isKept}
                onClick={() => remove(game)}
              >
                ✕
              </button>
            </li>
          );
        })}
      </ul>
    </section>
  );
}

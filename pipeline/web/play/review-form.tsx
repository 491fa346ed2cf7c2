// "Review my game": entering a game that is over.
import type { VNode } from "preact";
import { Board, BoardActions, type Rows, reopenLast } from "./board.tsx";
import { shown, turnOf } from "./data.ts";
import { Keyboard } from "./keyboard.tsx";
import type { Game } from "./link.ts";
import { Check, RuleSettings, rulesOf } from "./settings.tsx";
import type { Store } from "./storage.ts";
import { Tiles } from "./tiles.tsx";
import { type Typing, useTyping } from "./typing.ts";
import { WordField } from "./word-field.tsx";
import { MOST_ROWS, type Row } from "./words.ts";

interface Props {
  game: Rows;
  /** Undefined for a game that was won, and empty until the answer of a lost one is typed. */
  answer: string | undefined;
  setAnswer(answer: string | undefined): void;
  store: Store;
  onReview(game: Game): void;
}

export function ReviewForm({ game, answer, setAnswer, store, onReview }: Props): VNode {
  const { rows, place } = game;
  const isForAnswer = answer === "" && place === rows.length && rows.length > 0;
  const canType = place < rows.length || (!answer && rows.length < MOST_ROWS) || isForAnswer;

  const submit = (): void => {
    const guesses = rows.map(({ word }) => word);
    const hidden = answer ?? guesses.at(-1);
    const winner = guesses.indexOf(hidden ?? "");
    if (guesses.length === 0) typing.say("Type your guesses first.");
    else if (typing.text !== "" || !hidden)
      typing.say(hidden ? "Finish the word that you are typing, or delete it." : "Type the answer first.");
    else if (winner >= 0 && winner < guesses.length - 1)
      typing.say(`The game ended when you played ${shown(hidden)}. Remove the guesses after it.`);
    else onReview({ guesses, answer: hidden, ...rulesOf(store.saved) });
  };
  const put = (added: Row[]): void => {
    if (added[0].word === "")
      typing.say(
        "A share grid has no letters. Type the words that you played, and the colours follow from them.",
      );
    else if (isForAnswer) {
      setAnswer(added[0].word);
      document.getElementById("submit")?.focus();
    } else
      game.set(
        rows.toSpliced(place, added.length, ...added.map(({ word }) => ({ word }))).slice(0, MOST_ROWS),
      );
  };
  const typing: Typing = useTyping({
    onWord: (word) => put([{ word }]),
    onRows: put,
    onEmptyEnter: submit,
    onEmptyBackspace: () => (answer ? setAnswer("") : isForAnswer || reopenLast(game, typing)),
  });
  const instruction = isForAnswer
    ? "Now type the answer."
    : rows.length === 0 &&
      "Type your guesses in order. You need not colour them, since the colours follow from the answer.";

  return (
    <div>
      <Board game={game} typing={canType && !isForAnswer ? typing : undefined} />
      <Check isOn={answer !== undefined} onChange={(isLost) => setAnswer(isLost ? "" : undefined)}>
        My last guess was not the answer
      </Check>
      {(isForAnswer || answer) && (
        <ul class="board" aria-label="The answer">
          <li>
            <small>The answer was:</small>
            {answer ? (
              <Tiles turn={turnOf(answer, [])} />
            ) : (
              <WordField typing={typing} label="The answer" takesFocus />
            )}
            <span class="tools">
              {answer && (
                <button type="button" aria-label="Edit the answer" onClick={() => setAnswer("")}>
                  Edit
                </button>
              )}
            </span>
          </li>
        </ul>
      )}
      <p class={typing.message ? "problem" : "soft"} aria-live="polite">
        {typing.message || instruction}
      </p>
      <p class="actions">
        <button type="button" class="main" id="submit" onClick={submit}>
          Review
        </button>
      </p>
      <Keyboard typing={typing} isOff={!canType} />
      <BoardActions game={game} typing={typing} clearLabel="Clear" />
      <RuleSettings store={store} />
    </div>
  );
}

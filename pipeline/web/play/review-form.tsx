// "Review my game": entering a game that is over.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { playedGame } from "../../analysis/review/played.ts";
import { GREEN, patternText } from "../../game/colours.ts";
import { messageOf } from "../../support/errors.ts";
import { colouredWord, dictionary, lexicon, shown } from "./data.ts";
import { backUp, Grid, GridActions, type Rows } from "./grid.tsx";
import { Keyboard } from "./keyboard.tsx";
import type { SharedGame } from "./link.ts";
import { Check, RuleSettings, rulesOf } from "./settings.tsx";
import type { Kept } from "./storage.ts";
import { Tiles } from "./tiles.tsx";
import { type Typing, useTyping } from "./typing.ts";
import { WordField } from "./word-field.tsx";
import { MOST_ROWS, type TypedRow } from "./words.ts";

interface Props {
  game: Rows;
  /** Undefined for a game that was won, and empty until the answer of a lost one is typed. */
  answer: string | undefined;
  setAnswer(answer: string | undefined): void;
  store: Kept;
  onReview(game: SharedGame): void;
}

export function ReviewForm({ game, answer, setAnswer, store, onReview }: Props): VNode {
  const { rows, place } = game;
  const [wantsAnswer, setWantsAnswer] = useState(answer === "" && rows.length > 0);
  const [doubted, setDoubted] = useState<string>();
  const isForAnswer = answer !== undefined && wantsAnswer && place === rows.length;
  const isForGuess = !isForAnswer && place < MOST_ROWS;
  const askForAnswer = (message = ""): void => {
    setAnswer("");
    setWantsAnswer(true);
    typing.set("", message);
  };

  const submit = (): void => {
    const last = rows.at(-1);
    const hidden = answer ?? (last?.colours?.some((colour) => colour !== GREEN) ? "" : last?.word);
    if (!last) typing.say("Type your guesses first.");
    else if (typing.text !== "") typing.say("Finish the word that you are typing, or delete it.");
    else if (!hidden) askForAnswer("Your last guess did not win, so type the answer first.");
    else if (!dictionary.has(hidden) && doubted !== hidden) {
      setDoubted(hidden);
      typing.say(
        `The answer ${shown(hidden)} is not in this page's dictionary. Check it, or press Review again if it is right.`,
      );
    } else {
      const parts = rows.map(({ word, colours }) => (colours ? `${word}:${patternText(colours)}` : word));
      try {
        onReview({ ...playedGame(parts, hidden, lexicon), ...rulesOf(store.saved) });
      } catch (error) {
        typing.say(messageOf(error));
      }
    }
  };
  const put = (added: TypedRow[]): void => {
    if (added[0].word === "")
      typing.say(
        "A share grid has no letters. Type the words that you played, and the colours follow from them.",
      );
    else if (isForAnswer) {
      setAnswer(added[0].word);
      setWantsAnswer(false);
      document.getElementById("submit")?.focus();
    } else game.set(rows.toSpliced(place, added.length, ...added).slice(0, MOST_ROWS));
  };
  const typing: Typing = useTyping({
    onWord: (word) => put([{ word }]),
    onRows: put,
    onEmptyEnter: submit,
    onEmptyBackspace: () => (isForAnswer ? setWantsAnswer(false) : backUp(game, typing)),
  });
  const tick = (isLost: boolean): void => {
    setAnswer(isLost ? "" : undefined);
    setWantsAnswer(isLost && rows.length > 0);
  };
  const instruction = isForAnswer
    ? "Now type the answer."
    : rows.length === 0 &&
      "Type your guesses in order. You need not colour them, since the colours follow from the answer.";

  return (
    <div>
      <Grid game={game} typing={typing} isOpen={isForGuess} />
      {isForAnswer && (
        <button type="button" class="quiet" onClick={() => setWantsAnswer(false)}>
          Add another guess
        </button>
      )}
      <Check isOn={answer !== undefined} onChange={tick}>
        My last guess was not the answer
      </Check>
      {answer !== undefined && (
        <ul class="board" aria-label="The answer">
          <li>
            <small>The answer was:</small>
            {isForAnswer ? (
              <WordField typing={typing} label="The answer" takesFocus />
            ) : (
              <Tiles turn={colouredWord(answer, [])} />
            )}
            <span class="tools">
              {!isForAnswer && (
                <button
                  type="button"
                  aria-label={`${answer ? "Edit" : "Type"} the answer`}
                  onClick={() => askForAnswer()}
                >
                  {answer ? "Edit" : "Type"}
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
      <Keyboard typing={typing} isOff={!isForGuess && !isForAnswer} />
      <GridActions game={game} typing={typing} clearLabel="Clear" onClear={() => tick(false)} />
      <RuleSettings store={store} />
    </div>
  );
}

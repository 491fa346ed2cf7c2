// "Review my game": entering a game that is over.

import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { playedGame } from "../../analysis/review/played.ts";
import { GREEN, patternText } from "../../game/colours.ts";
import { messageOf } from "../../support/errors.ts";
import { colouredWord, dictionary, lexicon, shown } from "./data.ts";
import { askToEndEdit, backUp, Grid, GridActions, type Rows, unlistedRemark, useStageEnd } from "./grid.tsx";
import { Keyboard } from "./keyboard.tsx";
import type { SharedGame } from "./link.ts";
import { Check, type OnRule, RuleSettings, rulesOf } from "./settings.tsx";
import type { Saved, SavedGame } from "./storage.ts";
import { Tiles } from "./tiles.tsx";
import { type Typing, useTyping } from "./typing.ts";
import { WordField } from "./word-field.tsx";
import { MOST_ROWS, type TypedRow } from "./words.ts";

interface Props {
  game: Rows;
  /** Undefined for a game that was won, and empty until the answer of a lost one is typed. */
  answer: string | undefined;
  setAnswer(answer: string | undefined): void;
  saved: Saved;
  /** Takes a change of the settings, where it is not to be kept for later games. */
  onRule?: OnRule;
  /** The kept game that a review will replace. */
  mended?: SavedGame;
  /** What follows the settings. */
  children: ComponentChildren;
  onReview(game: SharedGame): void;
}

export function ReviewForm({
  game,
  answer,
  setAnswer,
  saved,
  onRule,
  mended,
  onReview,
  children,
}: Props): VNode {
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
    else if (place < rows.length) askToEndEdit(game, typing);
    else if (!hidden) askForAnswer("Your last guess did not win, so type the answer first.");
    else if (!dictionary.has(hidden) && doubted !== hidden) {
      setDoubted(hidden);
      typing.say(
        `The answer ${shown(hidden)} is not in this page's dictionary. Check it, or press Review again if it is right.`,
      );
    } else {
      const parts = rows.map(({ word, colours }) => (colours ? `${word}:${patternText(colours)}` : word));
      try {
        onReview({ ...playedGame(parts, hidden, lexicon), ...rulesOf(saved) });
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
      document.getElementById("submit")?.focus({ preventScroll: true });
    } else game.set(rows.toSpliced(place, added.length, ...added).slice(0, MOST_ROWS));
  };
  const typing: Typing = useTyping({
    onWord: (word) => put([{ word }]),
    onRows: put,
    // Players press Enter after every word, so it must not end the game.
    onEmptyEnter() {},
    onEmptyBackspace: () => (isForAnswer ? setWantsAnswer(false) : backUp(game, typing)),
  });
  useStageEnd(isForAnswer, []);
  const tick = (isLost: boolean): void => {
    setAnswer(isLost ? "" : undefined);
    setWantsAnswer(isLost && rows.length > 0);
  };
  const remark = [
    isForAnswer && "Now type the answer.",
    rows.length === 0 &&
      "Type your guesses in order. You need not colour them, since the colours follow from the answer.",
    mended && `Review replaces your game of ${shown(mended.answer)}. For another game, press Clear.`,
    unlistedRemark(rows),
    !!answer && "Press Review, or type another guess.",
    "Type your next guess, or press Review after the last one.",
  ].find(Boolean);

  return (
    <div class="columns">
      <div class="deck">
        <div class="stage">
          <Grid game={game} typing={typing} isOpen={isForGuess} />
          {answer !== undefined && (
            <ul class="board answer" aria-label="The answer">
              <li>
                <small>
                  The answer was:
                  {isForAnswer && (
                    <button type="button" class="quiet" onClick={() => setWantsAnswer(false)}>
                      Add another guess
                    </button>
                  )}
                </small>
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
        </div>
        <div class="message" role="status">
          <span class={typing.message ? "problem" : "soft"}>{typing.message || remark}</span>
        </div>
        <div class="actions">
          <Check isOn={answer !== undefined} onChange={tick}>
            My last guess was not the answer
          </Check>
          <button type="button" class="main" id="submit" onClick={submit}>
            Review
          </button>
        </div>
        <Keyboard typing={typing} isOff={!isForGuess && !isForAnswer} />
        <GridActions game={game} typing={typing} clearLabel="Clear" onClear={() => tick(false)} />
      </div>
      <div>
        <RuleSettings saved={saved} onRule={onRule} />
        {children}
      </div>
    </div>
  );
}

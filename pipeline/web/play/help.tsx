// "Help me now": a game in progress.

import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { GREEN, GREY, isLegal, type Turn } from "../../game/colours.ts";
import { isWin } from "../../game/turns.ts";
import { counted, inWords, listed } from "../../support/text.ts";
import { colouredWord, dictionary, lexicon, shown } from "./data.ts";
import { askToEndEdit, backUp, Grid, GridActions, type Rows, unlistedRemark, useStageEnd } from "./grid.tsx";
import { BestGuesses, LikeliestWords } from "./hints.tsx";
import { Keyboard } from "./keyboard.tsx";
import { Check, RuleSettings, rulesOf } from "./settings.tsx";
import { outcomeOf, Suspects, statusText } from "./status.tsx";
import type { Saved } from "./storage.ts";
import { keepSetting } from "./storage.ts";
import { Legend } from "./tiles.tsx";
import { type Typing, useTyping } from "./typing.ts";
import type { TypedRow } from "./words.ts";

/** A letter that was green in this place before must be green again. */
function startingColours(word: string, before: Turn[]): number[] {
  return colouredWord(word, []).guess.map((tile, i) =>
    before.some(({ guess, colours }) => guess[i] === tile && colours[i] === GREEN) ? GREEN : GREY,
  );
}

/** A row keeps its colours when its word is mended, apart from the greens that only followed from its old letters. */
function coloursAfterEdit(row: TypedRow, word: string, before: Turn[]): number[] {
  const [old, fresh] = [row.word, word].map((own) => startingColours(own, before));
  return fresh.map((colour, i) =>
    row.colours && row.colours[i] !== (old[i] ?? GREY) ? row.colours[i] : row.word ? colour : GREY,
  );
}

const focusLastRow = (): void =>
  [...document.querySelectorAll(".board fieldset")]
    .at(-1)
    ?.querySelector("button")
    ?.focus({ preventScroll: true });

const HIDDEN = { words: false, guesses: false };

interface Props {
  game: Rows;
  saved: Saved;
  onReview(guesses: string[], isWon: boolean): void;
}

export function Help({ game, saved, onReview }: Props): VNode {
  const [{ rows, place }, { maxGuesses }] = [game, lexicon];
  const [asked, setAsked] = useState(HIDDEN);
  // Until its tiles are touched, a new row's grey is no claim.
  const [untouched, setUntouched] = useState<string>();
  const isUncoloured = untouched === JSON.stringify(rows);

  const wordless = rows.findIndex(({ word }) => word === "");
  const turns = rows
    .slice(0, wordless < 0 ? undefined : wordless)
    .map(({ word, colours = [] }) => colouredWord(word, colours));
  const refused = saved.refused.filter((word) => dictionary.has(word));
  const standing = { ...rulesOf(saved), turns, refused };
  const outcome = useMemo(() => outcomeOf(standing), [JSON.stringify([rows, refused])]);
  const isSolved = turns.some(isWin) && outcome.candidates.length > 0;
  const isOver = isSolved || turns.length >= maxGuesses;
  const hasHints = !isOver && outcome.candidates.length > 0;
  const canType = place < rows.length || (!turns.some(isWin) && rows.length < maxGuesses);

  const show = (next: TypedRow[], isFresh = false): void => {
    if (next.length > maxGuesses) {
      typing.say(
        `That would make ${counted(next.length, "guess", "guesses")}, and the game allows ${inWords(maxGuesses)}.`,
      );
      return;
    }
    game.set(next);
    setUntouched(isFresh ? JSON.stringify(next) : undefined);
    if (!saved.keepsHints) setAsked(HIDDEN);
  };
  const put = (added: TypedRow[], at = place): void => {
    const coloured = added.map(({ word, colours }, i) => ({
      word,
      colours:
        colours ??
        (rows[at + i]
          ? coloursAfterEdit(rows[at + i], word, turns.slice(0, at + i))
          : startingColours(word, turns)),
    }));
    // A share grid colours the words that are there, and words that are pasted after the end begin a new game.
    if (added[0].word === "") show(coloured.map((row, i) => ({ ...row, word: rows[i]?.word ?? "" })));
    else if (!canType)
      show(added.map(({ word, colours }) => ({ word, colours: colours ?? startingColours(word, []) })));
    else show(rows.toSpliced(at, added.length, ...coloured), !added.at(-1)?.colours && at === rows.length);
  };
  const typing: Typing = useTyping({
    onWord: (word) => put([{ word }]),
    onRows: put,
    onColours(colours) {
      const isWanted = place === rows.length && place > 0;
      if (isWanted) game.set(rows.with(place - 1, { ...rows[place - 1], colours }));
      return isWanted;
    },
    onEmptyEnter: focusLastRow,
    onEmptyBackspace: () => backUp(game, typing),
  });
  const play = (word: string): void => {
    typing.set("");
    put([{ word }], turns.length);
    // The button that was pressed may be gone, and the tiles come next.
    requestAnimationFrame(focusLastRow);
  };
  useLayoutEffect(() => {
    if (document.activeElement !== document.body) return;
    // After the last guess the tiles come first, as it may have won.
    if (isUncoloured && !isSolved) focusLastRow();
    else document.querySelector<HTMLElement>(".deck .main")?.focus({ preventScroll: true });
  }, [isOver]);
  useStageEnd(asked.words || asked.guesses, [rows.length]);
  const colour = (at: number, position: number, to?: number): void => {
    const { word, colours = [] } = rows[at];
    game.set(rows.with(at, { word, colours: colours.with(position, to ?? (colours[position] + 1) % 3) }));
  };
  const setRefused = (words: string[]): void => {
    game.onUndo(() => keepSetting("refused", saved.refused));
    keepSetting("refused", words);
  };

  const illegal = turns.findLastIndex(
    ({ guess }, at) => !isLegal(guess, turns.slice(0, at), standing.mode, lexicon.rule),
  );
  const remark = [
    wordless >= 0 && `A share grid has no letters. Type the word of guess ${wordless + 1}.`,
    illegal >= 0 && `Hard mode does not allow ${shown(turns[illegal].word)}.`,
    unlistedRemark(rows),
    isUncoloured &&
      !isSolved &&
      `Tap its tiles until they match your game.${outcome.slips.length > 0 ? " If they do, a marked tile is wrong." : ""}`,
  ].find(Boolean);
  const toggle = (part: keyof typeof HIDDEN, label: string): VNode => (
    <button
      type="button"
      disabled={!hasHints}
      aria-expanded={hasHints && asked[part]}
      onClick={() => setAsked({ ...asked, [part]: !asked[part] })}
    >
      {hasHints && asked[part] ? "Hide" : "Show"} {label}
    </button>
  );
  const guesses = turns.slice(0, turns.findIndex(isWin) + 1 || undefined).map(({ word }) => word);

  return (
    <div class="columns">
      <div class="deck">
        <div class="stage">
          <Grid game={game} typing={typing} isOpen={canType} slips={outcome.slips} onTile={colour} />
          <div class="aid">
            {hasHints && (asked.words || asked.guesses) ? (
              <div class="hints">
                <div>{asked.words && <LikeliestWords candidates={outcome.candidates} onPlay={play} />}</div>
                <div>
                  {asked.guesses && (
                    <BestGuesses
                      standing={standing}
                      onPlay={play}
                      onRefused={(word) => setRefused([...saved.refused, word])}
                    />
                  )}
                </div>
              </div>
            ) : rows.length === 0 ? (
              <p class="soft">
                Type your first guess. Then tap its tiles until their colours match your game.
              </p>
            ) : (
              <Suspects
                slips={outcome.slips}
                turns={turns}
                onFix={(slip) => colour(slip.turn, slip.position, slip.colour)}
              />
            )}
          </div>
        </div>
        <div class="message" role="status">
          <span class="status">{statusText(outcome, turns, isUncoloured)}</span>{" "}
          <span class={typing.message ? "problem" : "soft"}>{typing.message || remark}</span>
        </div>
        {isOver ? (
          <p class="actions">
            <button
              type="button"
              class="main"
              onClick={() =>
                place < turns.length ? askToEndEdit(game, typing) : onReview(guesses, isSolved)
              }
            >
              Review this game
            </button>
          </p>
        ) : (
          <p class="actions toggles">
            {toggle("words", "the words")}
            {toggle("guesses", "the best guesses")}
          </p>
        )}
        <Keyboard typing={typing} isOff={!canType} />
        <GridActions game={game} typing={typing} clearLabel="New game" />
      </div>
      <div>
        <Legend />
        <RuleSettings saved={saved} />
        <Check isOn={saved.keepsHints} onChange={(isOn) => keepSetting("keepsHints", isOn)}>
          Keep the hints open <small>Otherwise they are hidden again after each guess.</small>
        </Check>
        <p class="refused">
          <button
            type="button"
            class="quiet"
            disabled={refused.length === 0}
            onClick={() => setRefused(saved.refused.filter((word) => !refused.includes(word)))}
          >
            Allow again
          </button>
          <small>
            Words that your game refused: {listed(refused.map(shown).reverse(), 8) || "none so far"}.
          </small>
        </p>
        <p class="soft keys">
          On a keyboard: type a word and press Enter. The arrow keys then move along its tiles, and the space
          bar changes a colour.
        </p>
      </div>
    </div>
  );
}

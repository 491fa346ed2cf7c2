// "Help me now": a game in progress.
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { GREEN, GREY, isLegal, type Turn } from "../../game/colours.ts";
import { isWin } from "../../game/turns.ts";
import { listed } from "../../support/text.ts";
import { colouredWord, dictionary, lexicon, shown } from "./data.ts";
import { backUp, Grid, GridActions, type Rows } from "./grid.tsx";
import { BestGuesses, LikeliestWords } from "./hints.tsx";
import { Keyboard } from "./keyboard.tsx";
import { Check, RuleSettings, rulesOf } from "./settings.tsx";
import { outcomeOf, Status } from "./status.tsx";
import type { Kept } from "./storage.ts";
import { Legend } from "./tiles.tsx";
import { type Typing, useTyping } from "./typing.ts";
import { MOST_ROWS, type TypedRow } from "./words.ts";

/** A letter that was green in this place before must be green again. */
function startingColours(word: string, before: Turn[]): number[] {
  return colouredWord(word, []).guess.map((tile, i) =>
    before.some(({ guess, colours }) => guess[i] === tile && colours[i] === GREEN) ? GREEN : GREY,
  );
}

const focusLastRow = (): void =>
  document.querySelector<HTMLElement>(".board li:nth-last-child(2) button.tile")?.focus();

interface Props {
  game: Rows;
  store: Kept;
  onReview(guesses: string[], isWon: boolean): void;
}

export function Help({ game, store, onReview }: Props): VNode {
  const [{ rows, place }, { saved, change }] = [game, store];
  const [asked, setAsked] = useState({ words: false, guesses: false });
  const [uncoloured, setUncoloured] = useState<TypedRow>();
  const wordless = rows.findIndex(({ word }) => word === "");
  const turns = rows
    .slice(0, wordless < 0 ? undefined : wordless)
    .map(({ word, colours = [] }) => colouredWord(word, colours));
  const refused = saved.refused.filter((word) => dictionary.has(word));
  const standing = { ...rulesOf(saved), turns, refused };
  const outcome = useMemo(() => outcomeOf(standing), [rows, saved.refused]);
  const isSolved = turns.some(isWin) && outcome.candidates.length > 0;
  const hasHints = !isSolved && outcome.candidates.length > 0;
  const canType = place < rows.length || (!turns.some(isWin) && rows.length < MOST_ROWS);

  const show = (next: TypedRow[], fresh?: TypedRow): void => {
    game.set(next.slice(0, MOST_ROWS));
    setUncoloured(fresh);
    if (!saved.keepsHints) setAsked({ words: false, guesses: false });
  };
  const put = (added: TypedRow[], at = place): void => {
    const coloured = added.map(({ word, colours }, i) => ({
      word,
      colours: colours ?? rows[at + i]?.colours ?? startingColours(word, turns),
    }));
    // A share grid colours the words that are there, and words that are pasted after a win begin a new game.
    if (added[0].word === "") show(coloured.map((row, i) => ({ ...row, word: rows[i]?.word ?? "" })));
    else if (!canType)
      show(added.map(({ word, colours }) => ({ word, colours: colours ?? startingColours(word, []) })));
    else
      show(
        rows.toSpliced(at, added.length, ...coloured),
        added.at(-1)?.colours || at < rows.length ? undefined : coloured.at(-1),
      );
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
    if (document.activeElement === document.body) document.querySelector<HTMLElement>(".side .main")?.focus();
  }, [isSolved]);
  const colour = (at: number, position: number, to?: number): void => {
    const { word, colours = [] } = rows[at];
    game.set(rows.with(at, { word, colours: colours.with(position, to ?? (colours[position] + 1) % 3) }));
  };
  const isUncoloured = !!uncoloured && rows.includes(uncoloured);
  const remarkOn = (at: number): string | false =>
    !!turns[at] &&
    !isLegal(turns[at].guess, turns.slice(0, at), standing.mode, lexicon.rule) &&
    "Hard mode does not allow this word.";
  const toggle = (part: "words" | "guesses", label: string): VNode => (
    <button
      type="button"
      aria-expanded={asked[part]}
      onClick={() => setAsked({ ...asked, [part]: !asked[part] })}
    >
      {asked[part] ? "Hide" : "Show"} {label}
    </button>
  );
  const instruction = [
    wordless >= 0 && `A share grid has no letters. Type the word of guess ${wordless + 1}.`,
    rows.length === 0 && "Type your first guess. Then tap its tiles until their colours match your game.",
    isUncoloured && place === rows.length && "Now tap its tiles until their colours match your game.",
  ].find(Boolean);

  return (
    <div class="columns">
      <div class="top">
        <Grid
          game={game}
          typing={typing}
          isOpen={canType}
          slip={isUncoloured ? undefined : outcome.slip}
          onTile={colour}
          remarkOn={remarkOn}
        />
        <p class={typing.message ? "problem" : "soft"} aria-live="polite">
          {typing.message || instruction}
        </p>
      </div>
      <div class="side">
        <div class="status" role="status">
          <Status
            outcome={outcome}
            turns={turns}
            isUncoloured={isUncoloured}
            onFix={(slip) => colour(slip.turn, slip.position, slip.colour)}
          />
        </div>
        <p class="actions">
          {hasHints && [toggle("words", "the words"), toggle("guesses", "the best guesses")]}
          {(isSolved || turns.length >= lexicon.maxGuesses) && (
            <button
              type="button"
              class="main"
              onClick={() =>
                onReview(
                  turns.slice(0, turns.findIndex(isWin) + 1 || undefined).map(({ word }) => word),
                  isSolved,
                )
              }
            >
              Review this game
            </button>
          )}
        </p>
        {hasHints && asked.words && <LikeliestWords candidates={outcome.candidates} onPlay={play} />}
        {hasHints && asked.guesses && (
          <BestGuesses
            standing={standing}
            onPlay={play}
            onRefused={(word) => change((now) => ({ refused: [...now.refused, word] }))}
          />
        )}
        {refused.length > 0 && (
          <p class="soft">
            Left out, as your game refused {refused.length > 1 ? "them" : "it"}:{" "}
            {listed(refused.map(shown), 8)}.{" "}
            <button
              type="button"
              class="quiet"
              onClick={() =>
                change((now) => ({ refused: now.refused.filter((word) => !refused.includes(word)) }))
              }
            >
              Allow again
            </button>
          </p>
        )}
      </div>
      <Keyboard typing={typing} isOff={!canType} />
      <div>
        <GridActions game={game} typing={typing} clearLabel="New game" />
        <Legend />
        <RuleSettings store={store} />
        <Check isOn={saved.keepsHints} onChange={(keepsHints) => change(() => ({ keepsHints }))}>
          Keep the hints open <small>Otherwise they are hidden again after each guess.</small>
        </Check>
        <p class="soft keys">
          On a keyboard: type a word and press Enter. The arrow keys then move along its tiles, and the space
          bar changes a colour.
        </p>
      </div>
    </div>
  );
}

// The rows of a game, with the one that is being typed among them.

import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Slip } from "../../game/slips.ts";
import { colouredWord, dictionary, shown } from "./data.ts";
import { colourText, POSITIONS, Tiles, tileClass } from "./tiles.tsx";
import type { Typing } from "./typing.ts";
import { WordField } from "./word-field.tsx";
import type { TypedRow } from "./words.ts";

export interface Rows {
  rows: TypedRow[];
  /** The row whose word is being typed: one that is edited, one that lacks its word, or else a new one. */
  place: number;
  set(rows: TypedRow[], isOtherGame?: boolean): void;
  edit(place: number): void;
  /** Adds a step that Undo takes back, beside those of `set`. */
  onUndo(takeBack: () => void): void;
  undo?(): void;
}

const textOf = (rows: TypedRow[]): string => rows.map(({ word, colours }) => `${word} ${colours}`).join();

/** `restoreRest` puts back, as it is now, whatever else belongs to the rows' game. */
export function useRows(rows: TypedRow[], keep: (rows: TypedRow[]) => void, restoreRest: () => void): Rows {
  const [steps, setSteps] = useState<(() => void)[]>([]);
  const [edited, edit] = useState(-1);
  const written = useRef(textOf(rows));
  // Undo must not write old rows over those that another tab has entered since.
  useLayoutEffect(() => {
    if (written.current !== textOf(rows)) setSteps([]);
    written.current = textOf(rows);
  }, [textOf(rows)]);
  const write = (next: TypedRow[]): void => {
    written.current = textOf(next);
    keep(next);
  };
  const wordless = rows.findIndex(({ word }) => word === "");
  const onUndo = (takeBack: () => void): void => setSteps((earlier) => [...earlier, takeBack]);
  const undo = (): void => {
    steps.at(-1)?.();
    setSteps(steps.slice(0, -1));
    edit(-1);
  };
  return {
    rows,
    // Another tab may have taken the edited row away.
    place: [edited, wordless].find((place) => place >= 0 && place < rows.length) ?? rows.length,
    set(next, isOtherGame = next.length === 0) {
      onUndo(() => {
        write(rows);
        if (isOtherGame) restoreRest();
      });
      write(next);
      edit(-1);
    },
    edit,
    onUndo,
    undo: steps.length > 0 ? undo : undefined,
  };
}

/** A row is blank while it is edited, so a review would take a word that cannot be seen. */
export const askToEndEdit = ({ place }: Rows, typing: Typing): void =>
  typing.say(`Type the new word for guess ${place + 1}, or press Keep.`);

/** Backspace in an empty row goes back into the word before it, which keeps its colours. */
export function backUp({ rows, place, set, edit }: Rows, typing: Typing): void {
  if (place === rows.length - 1) set(rows.slice(0, -1));
  else if (place < rows.length) edit(-1);
  else if (place > 0) {
    edit(place - 1);
    typing.set(
      colouredWord(rows[place - 1].word, [])
        .guess.slice(0, -1)
        .join(""),
    );
  }
}

interface ColouringProps {
  row: TypedRow;
  number: number;
  /** The tiles that may be wrong. */
  suspects: number[];
  onTile(position: number): void;
}

/** A row is one stop for the Tab key, and the arrow keys move along it. */
function Colouring({ row: { word, colours = [] }, number, suspects, onTile }: ColouringProps): VNode {
  const [stop, setStop] = useState(0);
  const { guess } = colouredWord(word, colours);
  const move = (event: KeyboardEvent, position: number): void => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!step) return;
    event.preventDefault();
    ((event.target as Element).parentElement?.children[position + step] as HTMLElement | undefined)?.focus();
  };
  return (
    <fieldset class="tiles" aria-label={`Guess ${number}: ${word || "no word yet"}`}>
      {POSITIONS.map((position) => (
        <button
          key={position}
          type="button"
          class={`${tileClass(colours[position])}${suspects.includes(position) ? " suspect" : ""}`}
          tabIndex={position === stop ? 0 : -1}
          aria-label={`${shown(guess[position] ?? "")}, letter ${position + 1}: ${colourText(colours[position])}${suspects.includes(position) ? ". May be wrong" : ""}`}
          onFocus={() => setStop(position)}
          onKeyDown={(event) => move(event, position)}
          onClick={() => onTile(position)}
        >
          {shown(guess[position] ?? "")}
        </button>
      ))}
    </fieldset>
  );
}

interface Props {
  game: Rows;
  typing: Typing;
  /** Whether a row is being typed. */
  isOpen: boolean;
  slips?: Slip[];
  /** Left out where the tiles cannot be coloured. */
  onTile?(place: number, position: number): void;
}

export function Grid({ game, typing, isOpen, slips = [], onTile }: Props): VNode {
  const { rows, place: typed } = game;
  const places = Array.from({ length: Math.max(rows.length, isOpen ? typed + 1 : 0) }, (_, place) => place);
  const board = useRef<HTMLOListElement>(null);
  // Only a board with more rows than its stage has to scroll. The page itself stays where it is.
  useLayoutEffect(() => {
    const stage = board.current?.parentElement;
    if (stage && typed === rows.length)
      stage.scrollTop = (board.current?.offsetHeight ?? 0) - stage.clientHeight;
  }, [places.length]);
  const edit = (place: number): void => {
    typing.set("");
    game.edit(place);
  };
  const tilesOf = (row: TypedRow | undefined, place: number): VNode => {
    if (isOpen && place === typed)
      return <WordField typing={typing} label={`Word of guess ${place + 1}`} colours={row?.colours} />;
    if (!row || !onTile) return <Tiles turn={colouredWord(row?.word ?? "", row?.colours ?? [])} />;
    const suspects = slips.flatMap(({ turn, position }) => (turn === place ? position : []));
    return (
      <Colouring
        row={row}
        number={place + 1}
        suspects={suspects}
        onTile={(position) => onTile(place, position)}
      />
    );
  };
  return (
    <ol ref={board} class={POSITIONS.length > 8 ? "board long" : "board"} aria-label="Your guesses">
      {places.map((place) => {
        const row = rows.at(place);
        const isSettled = !!row?.word && !(isOpen && place === typed);
        return (
          <li key={place}>
            {tilesOf(row, place)}
            <span class="tools">
              {row?.word && (
                <button
                  type="button"
                  aria-label={`${isSettled ? "Edit" : "Keep"} guess ${place + 1}`}
                  onClick={() => edit(isSettled ? place : -1)}
                >
                  {isSettled ? "Edit" : "Keep"}
                </button>
              )}
              {row && (
                <button
                  type="button"
                  aria-label={`Remove guess ${place + 1}`}
                  onClick={() => game.set(rows.toSpliced(place, 1))}
                >
                  ✕
                </button>
              )}
            </span>
          </li>
        );
      })}
    </ol>
  );
}

/** Scrolls the stage to its end whenever something that the player has asked for appears there. */
export function useStageEnd(isWanted: boolean, occasions: unknown[]): void {
  useLayoutEffect(() => {
    const stage = document.querySelector(".stage");
    if (stage && isWanted) stage.scrollTop = stage.scrollHeight;
  }, [isWanted, ...occasions]);
}

/** What there is to say of a row whose word the dictionary lacks. */
export function unlistedRemark(rows: TypedRow[]): string | undefined {
  const unlisted = rows.findLast(({ word }) => word && !dictionary.has(word));
  return unlisted && `${shown(unlisted.word)} is not in this page's dictionary.`;
}

export function GridActions({
  game,
  typing,
  clearLabel,
  onClear,
}: {
  game: Rows;
  typing: Typing;
  clearLabel: string;
  onClear?(): void;
}): VNode {
  const clear = (): void => {
    game.set([]);
    onClear?.();
    typing.set("");
  };
  return (
    <p class="actions">
      <button type="button" class="repeats" disabled={!game.undo} onClick={game.undo}>
        Undo
      </button>
      <button
        type="button"
        disabled={game.rows.length === 0 && typing.text === "" && !onClear}
        onClick={clear}
      >
        {clearLabel}
      </button>
    </p>
  );
}

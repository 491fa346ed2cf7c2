// The word that is being typed, whether on a real keyboard or on the drawn one.
import { useLayoutEffect, useState } from "preact/hooks";
import { messageOf } from "../../support/errors.ts";
import { counted } from "../../support/text.ts";
import { alphabet, lexicon } from "./data.ts";
import { checkedWord, coloursAlone, rowsIn, strayTileText, type TypedRow, typedTiles } from "./words.ts";

const LONGEST_MESSAGE = 200;
/** A last letter may be the first half of a tile, so such a game waits for Enter. */
const WAITS_FOR_ENTER = (lexicon.tiling.digraphs ?? []).length > 0;

export interface Listeners {
  onWord(word: string): void;
  onRows(rows: TypedRow[]): void;
  /** Takes the colours of the last row, and says whether there was one. */
  onColours?(colours: number[]): boolean;
  /** These keys mean something else where nothing is typed yet. */
  onEmptyEnter(): void;
  onEmptyBackspace(): void;
}

export interface Typing {
  text: string;
  message: string;
  set(text: string, message?: string): void;
  say(message: string): void;
  type(text: string): void;
  enter(): void;
  backspace(): void;
}

export function useTyping(listeners: Listeners): Typing {
  const [{ text, message }, setState] = useState({ text: "", message: "" });
  const set = (next: string, said = ""): void => setState({ text: next, message: said });
  const isTakenAsColours = (typed: string): boolean => {
    const colours = coloursAlone(typed);
    return !!colours && !!listeners.onColours?.(colours);
  };
  const finish = (typed: string): void => {
    set("");
    if (!isTakenAsColours(typed)) listeners.onWord(checkedWord(typed));
  };
  const type = (typed: string): void => {
    const tiles = typedTiles(typed);
    const stray = tiles.find(
      (tile) =>
        !alphabet.has(tile) && !(WAITS_FOR_ENTER && [...alphabet].some((own) => own.startsWith(tile))),
    );
    if (stray) set(text, strayTileText(stray));
    else if (tiles.length > lexicon.length) set(text);
    else if (tiles.length === lexicon.length && !WAITS_FOR_ENTER) finish(typed.replace(/\s/g, ""));
    else set(typed.replace(/\s/g, ""));
  };
  const trying = (work: () => void, lead = ""): void => {
    try {
      work();
    } catch (error) {
      const cause = messageOf(error);
      set(
        text,
        lead + (cause.length > LONGEST_MESSAGE ? `${cause.slice(0, 60)}…${cause.slice(-90)}` : cause),
      );
    }
  };
  const paste = (pasted: string): void => {
    if (typedTiles(text + pasted).length < lexicon.length) type(text + pasted);
    else if (isTakenAsColours(pasted)) set("");
    else {
      trying(() => {
        const rows = rowsIn(pasted);
        set("");
        listeners.onRows(rows);
      }, "That paste was not used. ");
    }
  };
  useLayoutEffect(() => {
    const onPaste = (event: ClipboardEvent): void => {
      event.preventDefault();
      paste(event.clipboardData?.getData("text") ?? "");
    };
    document.addEventListener("paste", onPaste);
    return () => document.removeEventListener("paste", onPaste);
  });
  return {
    text,
    message,
    set,
    say: (said) => setState((state) => ({ ...state, message: said })),
    // A phone's keyboard inserts its clipboard as if it were typed.
    type: (typed) =>
      typedTiles(typed).length > lexicon.length + 1 ? paste(typed.slice(text.length)) : type(typed),
    enter() {
      if (text === "") listeners.onEmptyEnter();
      else if (typedTiles(text).length === lexicon.length) trying(() => finish(text));
      else set(text, `A word has ${counted(lexicon.length, "letter")} here.`);
    },
    backspace: () =>
      text === "" ? listeners.onEmptyBackspace() : set(typedTiles(text).slice(0, -1).join("")),
  };
}

// What the browser keeps. Every page of a host shares it, so each game records the list that it was reviewed on.
import { useState } from "preact/hooks";
import * as v from "valibot";
import { MODES } from "../../game/colours.ts";
import { data, dictionary } from "./data.ts";

/** Raise it only together with a migration from each earlier version. */
const FORMAT_VERSION = 1;
const KEY = "guesswork";

const SAVED_GAME = v.object({
  listId: v.string(),
  /** The day of the review, such as 2026-01-31. */
  date: v.string(),
  guesses: v.array(v.string()),
  answer: v.string(),
  mode: v.picklist(MODES),
  familiar: v.boolean(),
  isWon: v.boolean(),
  guesses_lost: v.number(),
  luck: v.number(),
});
const SAVED = v.object({
  formatVersion: v.literal(FORMAT_VERSION),
  games: v.optional(v.array(SAVED_GAME), []),
  isHard: v.optional(v.boolean(), false),
  offersAll: v.optional(v.boolean(), false),
  keepsHints: v.optional(v.boolean(), false),
  refused: v.optional(v.array(v.string()), []),
});
export type SavedGame = v.InferOutput<typeof SAVED_GAME>;
export type Saved = v.InferOutput<typeof SAVED>;

export interface Kept {
  saved: Saved;
  /** Why nothing is being kept, if that is so. */
  problem?: string;
  change(by: (saved: Saved) => Partial<Saved>): void;
}

const NO_STORAGE =
  "This browser does not let the page keep anything, so your games last only until you close it. Export them to keep them.";
const UNREADABLE =
  "This browser holds games that this page cannot read, perhaps from a newer Guesswork. They are left as they are, and new games last only until you close the page.";

/** What cannot be read is never written over. */
function read(fallback: Saved): Omit<Kept, "change"> {
  try {
    const text = localStorage.getItem(KEY);
    return { saved: text === null ? fallback : v.parse(SAVED, JSON.parse(text)) };
  } catch (error) {
    return {
      saved: fallback,
      problem: error instanceof SyntaxError || v.isValiError(error) ? UNREADABLE : NO_STORAGE,
    };
  }
}

export function useStore(): Kept {
  const [state, setState] = useState(() => read(v.parse(SAVED, { formatVersion: FORMAT_VERSION })));
  const change: Kept["change"] = (by) =>
    setState((before) => {
      // Another tab may have added a game meanwhile.
      const { saved: latest, problem } = before.problem ? before : read(before.saved);
      const saved = { ...latest, ...by(latest) };
      try {
        if (!problem) localStorage.setItem(KEY, JSON.stringify(saved));
        return { saved, problem };
      } catch {
        return { saved, problem: NO_STORAGE };
      }
    });
  return { ...state, change };
}

/** A game still belongs here after the dictionary has gained or lost some words. */
export const isOfThisList = ({ listId, guesses, answer }: SavedGame): boolean =>
  listId === data.listId || [...guesses, answer].every((word) => dictionary.has(word));

/** State that outlasts a reload, since a phone may drop the tab while its owner is in the game's own. */
export function useTabState<T>(name: string, initial: T): [T, (value: T) => void] {
  const key = `${KEY}.${FORMAT_VERSION}.${data.listId}.${name}`;
  const [value, setValue] = useState<T>(() => {
    try {
      return JSON.parse(sessionStorage.getItem(key) ?? "null") ?? initial;
    } catch {
      return initial;
    }
  });
  const keep = (next: T): void => {
    setValue(next);
    try {
      sessionStorage.setItem(key, JSON.stringify(next ?? null));
    } catch {
      // The page works the same, and only forgets on a reload.
    }
  };
  return [value, keep];
}

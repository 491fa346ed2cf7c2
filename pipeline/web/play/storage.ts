// What the browser keeps. Each game and each setting has a key of its own, so that two tabs never write over each other's.
// Every page of a host shares it, so each game records the list that it was reviewed on.

import { useLayoutEffect, useState } from "preact/hooks";
import * as v from "valibot";
import { MODES } from "../../game/colours.ts";
import { data, dictionary } from "./data.ts";
import type { TypedRow } from "./words.ts";

/** Raise it only together with a migration from each earlier version. */
const FORMAT_VERSION = 2;
/** It holds the version, and begins every other key. */
const ROOT = "guesswork";
/** A game that is played across midnight is still the same game. */
const LONGEST_PAUSE_MS = 2 * 3600_000;

const SAVED_GAME = v.object({
  listId: v.string(),
  /** The day of the review, such as 2026-01-31, and a number that puts that day's games in order. */
  date: v.string(),
  order: v.optional(v.number(), 0),
  guesses: v.array(v.string()),
  answer: v.string(),
  mode: v.picklist(MODES),
  familiar: v.boolean(),
  isWon: v.boolean(),
  /** A game is kept before it has been judged, so these may still be missing. */
  guesses_lost: v.optional(v.number()),
  luck: v.optional(v.number()),
});

const SETTINGS = v.object({
  isHard: v.optional(v.boolean(), false),
  offersAll: v.optional(v.boolean(), false),
  keepsHints: v.optional(v.boolean(), false),
  refused: v.optional(v.array(v.string()), []),
});

const PLAYING = v.object({
  changedAt: v.number(),
  rows: v.array(v.object({ word: v.string(), colours: v.optional(v.array(v.picklist([0, 1, 2]))) })),
  /** The key of the game that these rows were last reviewed as. */
  reviewedAs: v.optional(v.string()),
});

/** Version 1 had everything under the one key. */
const VERSION_1 = v.object({
  formatVersion: v.literal(1),
  games: v.optional(v.array(SAVED_GAME), []),
  ...SETTINGS.entries,
});

export type SavedGame = v.InferOutput<typeof SAVED_GAME>;
export type Preferences = v.InferOutput<typeof SETTINGS>;

export interface Playing {
  rows: TypedRow[];
  reviewedAs?: string;
}

export interface Saved extends Preferences {
  /** Those of this page's list, oldest first. */
  games: SavedGame[];
  playing: Playing;
  /** Why nothing is being kept, if that is so. */
  problem?: string;
}

const NO_STORAGE =
  "This browser does not let the page keep anything, so your games last only until you close it. Export them to keep them.";
const UNREADABLE =
  "This browser holds games that this page cannot read, perhaps from a newer Guesswork. They are left as they are, and new games last only until you close the page.";

let problem: string | undefined;
/** What could not be written lasts as long as the page. */
const unwritten = new Map<string, string | undefined>();
const listeners = new Set<() => void>();

export const localDayOf = (time: number): string =>
  new Date(time - new Date(time).getTimezoneOffset() * 60_000).toJSON().slice(0, 10);

/** The same words on another day are another game. */
export const keyOf = ({ listId, date, guesses, answer }: SavedGame): string =>
  `game.${listId} ${date} ${guesses.join(" ")} ${answer}`;

function put(name: string, value: unknown): void {
  const [key, text] = [name ? `${ROOT}.${name}` : ROOT, JSON.stringify(value)];
  try {
    if (!problem && text === undefined) localStorage.removeItem(key);
    else if (!problem) localStorage.setItem(key, text);
  } catch {
    problem = NO_STORAGE;
  }
  if (problem) unwritten.set(key, text);
}

function parsed<Schema extends v.GenericSchema>(
  schema: Schema,
  text?: string | null,
): v.InferOutput<Schema> | undefined {
  try {
    return v.parse(schema, JSON.parse(text ?? ""));
  } catch {
    return undefined;
  }
}

/** The version goes last, so that an upgrade which is cut short loses nothing. What cannot be read is never written over. */
function upgrade(): void {
  const root = localStorage.getItem(ROOT);
  if (problem || parsed(v.object({ formatVersion: v.literal(FORMAT_VERSION) }), root)) return;
  const old = parsed(VERSION_1, root);
  if (old) {
    for (const [order, game] of old.games.entries()) put(keyOf(game), { ...game, order });
    for (const name of Object.keys(SETTINGS.entries)) put(`setting.${name}`, old[name as keyof Preferences]);
  } else if (root !== null) problem = UNREADABLE;
  put("", { formatVersion: FORMAT_VERSION });
}

function storedTexts(): [string, string | undefined][] {
  try {
    upgrade();
    return problem === UNREADABLE ? [] : Object.entries(localStorage);
  } catch {
    problem = NO_STORAGE;
    return [];
  }
}

/** A game still belongs here after the dictionary has gained or lost some words. */
const isOfThisList = ({ listId, guesses, answer }: SavedGame): boolean =>
  listId === data.listId || [...guesses, answer].every((word) => dictionary.has(word));

export function readSaved(): Saved {
  const texts = new Map([...storedTexts(), ...unwritten]);
  const settings = Object.entries(SETTINGS.entries).map(([name, schema]) => [
    name,
    parsed(schema, texts.get(`${ROOT}.setting.${name}`)),
  ]);
  const games = [...texts].flatMap(
    ([key, text]) => (key.startsWith(`${ROOT}.game.`) && parsed(SAVED_GAME, text)) || [],
  );
  const playing = parsed(PLAYING, texts.get(`${ROOT}.playing.${data.listId}`));
  const isCurrent =
    playing &&
    (localDayOf(playing.changedAt) === localDayOf(Date.now()) ||
      Date.now() - playing.changedAt < LONGEST_PAUSE_MS);
  return {
    ...v.parse(SETTINGS, Object.fromEntries(settings)),
    games: games.filter(isOfThisList).sort(byAge),
    playing: isCurrent ? playing : { rows: [] },
    problem,
  };
}

export const byAge = (a: SavedGame, b: SavedGame): number =>
  a.date.localeCompare(b.date) || a.order - b.order;

function keep(name: string, value: unknown): void {
  put(name, value);
  for (const listener of listeners) listener();
}

export const keepGame = (game: SavedGame): void => keep(keyOf(game), game);
export const forgetGame = (game: SavedGame): void => keep(keyOf(game), undefined);
export const keepSetting = <Name extends keyof Preferences>(name: Name, value: Preferences[Name]): void =>
  keep(`setting.${name}`, value);
export const keepPlaying = (playing: Playing): void =>
  keep(`playing.${data.listId}`, { ...playing, changedAt: Date.now() });

/** A tab that was asleep has missed the changes that others made, so it reads again when it wakes. */
const OCCASIONS = ["storage", "pageshow", "visibilitychange"];

export function useSaved(): Saved {
  const [saved, setSaved] = useState(readSaved);
  useLayoutEffect(() => {
    const read = (): void => setSaved(readSaved());
    listeners.add(read);
    for (const occasion of OCCASIONS) addEventListener(occasion, read);
  }, []);
  return saved;
}

/** State that outlasts a reload, but is this tab's own. */
export function useTabState<T>(name: string, initial: T): [T, (value: T) => void] {
  const key = `${ROOT}.1.${data.listId}.${name}`;
  const [value, setValue] = useState<T>(() => {
    try {
      return JSON.parse(sessionStorage.getItem(key) ?? "null") ?? initial;
    } catch {
      return initial;
    }
  });
  const keepHere = (next: T): void => {
    setValue(next);
    try {
      sessionStorage.setItem(key, JSON.stringify(next ?? null));
    } catch {
      // The page works the same, and only forgets on a reload.
    }
  };
  return [value, keepHere];
}

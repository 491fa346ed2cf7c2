// Reads a build's inputs, settles the word length, and gives words with the same tiles one spelling.

import {
  byCodePoint,
  MAX_LENGTH,
  MIN_LENGTH,
  needsRespelling,
  respeller,
  type Tiling,
  tilerFor,
} from "../game/tiles.ts";
import { readShortWords } from "../sources/defaults.ts";
import { readWordCounts, readWordList } from "../sources/index.ts";
import type { Reading, WordCounts, WordList } from "../sources/types.ts";
import { HAS_CAPITAL } from "../sources/words/losses.ts";
import { optionText, UserError } from "../support/errors.ts";
import { sum } from "../support/numbers.ts";
import { counted, grouped, listed } from "../support/text.ts";
import type { Input } from "./inputs.ts";
import { readOptionsFor } from "./inputs.ts";
import type { Build } from "./stage.ts";

const USUAL_LENGTH = 5;
/** A list with this share of its words at one length was made for a game, and its other words are slips. */
const GAME_LIST_SHARE = 0.8;
/** Beside this many times as many words of another length, a few of five tiles may be slips too. */
const DOUBTFUL = { ratio: 5, fewerThan: 100 };

export interface ListFile extends WordList {
  input: Input;
  /** Its words of the game's length. */
  kept: string[];
}

export interface Vocabulary {
  length: number;
  lists: ListFile[];
  frequencies: WordCounts & { input: Input };
}

interface SortedFile {
  input: Input;
  list: WordList;
  /** Its words by their number of tiles. */
  groups: Map<number, string[]>;
}

function byLength(words: readonly string[], tiling: Tiling): Map<number, string[]> {
  const groups = new Map<number, string[]>();
  const { count } = tilerFor(tiling);
  for (const word of words) {
    const length = count(word);
    const group = groups.get(length);
    if (group) group.push(word);
    else groups.set(length, [word]);
  }
  return groups;
}

/** How many of a role's words have each length, commonest first. */
function lengthsIn(files: SortedFile[], role: Input["role"]): [length: number, words: number][] {
  const counts = new Map<number, number>();
  for (const { input, groups } of files)
    for (const [length, words] of input.role === role ? groups : [])
      counts.set(length, (counts.get(length) ?? 0) + words.length);
  return [...counts].sort((a, b) => b[1] - a[1]);
}

/** The length of nearly all the dictionary, or else of nearly all the answers. A general dictionary gets five. */
function chooseLength(files: SortedFile[]): number {
  let doubt: string | undefined;
  for (const role of ["dictionary", "answers"] as const) {
    const lengths = lengthsIn(files, role);
    if (lengths.length === 0) continue;
    const [[length, count], total] = [lengths[0], sum(lengths.map(([, words]) => words))];
    const most = `The ${role} file has ${grouped(count)} of its ${counted(total, "word")} at ${counted(length, "tile")}`;
    if (count >= total * GAME_LIST_SHARE) {
      if (length >= MIN_LENGTH && length <= MAX_LENGTH) return length;
      throw new UserError(
        `${most}. Guesswork plays lengths from ${MIN_LENGTH} to ${MAX_LENGTH}: give it a list with such words.`,
      );
    }
    const usual = new Map(lengths).get(USUAL_LENGTH) ?? 0;
    const areFew = usual < DOUBTFUL.fewerThan && usual * DOUBTFUL.ratio <= count;
    if (length !== USUAL_LENGTH && (count * 2 > total || areFew))
      doubt = `${most}, and ${grouped(usual)} at ${USUAL_LENGTH}. Name the game's length, as in ${optionText("length")} ${length}.`;
  }
  if (doubt) throw new UserError(doubt);
  return USUAL_LENGTH;
}

export function tell(
  { reporter }: Build<"ingest">,
  input: Input,
  { read, merged, rejected, notes }: Reading,
  kept: number,
): void {
  const otherLengths = read - merged - rejected.length - kept;
  const counts = `read ${grouped(read)}, kept ${grouped(kept)}, merged ${grouped(merged)}, rejected ${grouped(rejected.length)}`;
  reporter.note(
    `  ${input.name} (${input.role}): ${counts}${otherLengths > 0 ? `, ${grouped(otherLengths)} of other lengths` : ""}`,
  );
  for (const note of notes) reporter.warn(`  ${note}`);
}

/** Adds to a list's rejections each word for which there is a reason. */
function reject({ words, lines, rejected }: WordList, reasonFor: (word: string) => string | false): string[] {
  return words.filter((text, i) => {
    const reason = reasonFor(text);
    return reason && rejected.push({ line: lines[i], text, reason });
  });
}

function wordsOfLength(
  { input, list, groups }: SortedFile,
  length: number,
  build: Build<"ingest">,
): string[] {
  const { settings, reporter } = build;
  const kept = groups.get(length);
  if (!kept) {
    const lengths = listed([...groups.keys()].sort((a, b) => a - b).map(String), 12);
    throw new UserError(
      `${input.path} has no word of ${length} tiles, only of ${lengths}. Choose a length with ${optionText("length")}.`,
    );
  }
  // A general dictionary has words of all lengths, and names and phrases. In a game's list, each is a slip.
  const isGeneral = input.role === "dictionary" && kept.length < list.words.length * GAME_LIST_SHARE;
  if (!isGeneral) {
    reject(list, (word) => {
      const tiles = tilerFor(settings).count(word);
      return tiles !== length && `has ${counted(tiles, "tile")}, not ${length}`;
    });
  }
  tell(build, input, list, kept.length);
  const slips = isGeneral ? [] : list.rejected.filter(({ text, reason }) => text && reason !== HAS_CAPITAL);
  if (slips.length > 0) {
    const named = slips.map(({ text, line }) => `${text} (line ${line})`);
    reporter.warn(`  ${input.name}: left out, as they are not words of ${length} tiles: ${listed(named, 8)}`);
  }
  return kept;
}

/** The game cannot tell país from pais once accents are folded. An answer's spelling wins, and then the commoner one. */
function withOneSpelling(
  { length, lists, frequencies }: Vocabulary,
  { settings, reporter }: Build<"ingest">,
): Vocabulary {
  const countOf = (word: string): number => frequencies.counts.get(word) ?? 0;
  const wordsIn = (role: Input["role"]): string[] =>
    lists.flatMap(({ input, kept }) => (input.role === role ? kept : []));
  const inOrder = (role: Input["role"]): string[] =>
    wordsIn(role).sort((a, b) => countOf(b) - countOf(a) || byCodePoint(a, b));
  if (
    !needsRespelling(
      lists.flatMap(({ kept }) => kept),
      settings,
    )
  )
    return { length, lists, frequencies };
  const respelt = respeller([...inOrder("answers"), ...inOrder("dictionary")], settings);

  const counts = new Map<string, number | null>();
  for (const [written, count] of frequencies.counts) {
    const earlier = counts.get(respelt(written)) ?? null;
    counts.set(respelt(written), count === null ? earlier : count + (earlier ?? 0));
  }
  const merged = lists.map((list) => {
    const own = new Set(list.kept);
    const twins = reject(
      list,
      (word) =>
        own.has(word) &&
        respelt(word) !== word &&
        `has the same tiles as ${respelt(word)}, and is played as that`,
    );
    if (twins.length > 0) {
      reporter.warn(
        `  ${list.input.name}: ${twins[0]} and ${respelt(twins[0])} have the same tiles, so they are one word, spelt ${respelt(twins[0])}. ` +
          `In all, ${counted(twins.length, "such spelling")} went to the rejected table. ` +
          `Give ${optionText("frequencies")} to keep the commoner spelling, or list a letter in ${optionText("alphabet")} to keep it apart.`,
      );
    }
    return { ...list, kept: [...new Set(list.kept.map(respelt))] };
  });
  return { length, lists: merged, frequencies: { ...frequencies, counts } };
}

/** Nineteen in twenty of a default dictionary's words are too long to be a word of the game, or the stem of one. */
function readDefaultDictionary(input: Input, length: number, build: Build<"ingest">): ListFile {
  const list = readShortWords(input.path, length);
  const kept = list.words.filter((word) => word.length === length);
  tell(build, input, list, kept.length);
  return { ...list, input, kept };
}

/** Reading them is most of a small build, so a program that makes several reads them once. */
let defaultCounts: WordCounts | undefined;

export async function readVocabulary(build: Build<"ingest">): Promise<Vocabulary> {
  const { inputs, settings, reporter } = build;
  const wordLists = inputs.filter(({ role }) => !["frequencies", "history", "levels"].includes(role));
  const isTilePerLetter = !settings.alphabet && settings.digraphs.length === 0;
  const files: SortedFile[] = [];
  for (const input of wordLists.filter(({ isDefault }) => !(isDefault && isTilePerLetter))) {
    const list = await readWordList(input.path, readOptionsFor(input, settings, reporter));
    files.push({ input, list, groups: byLength(list.words, settings) });
  }
  const length = settings.length ?? chooseLength(files);
  const lists = wordLists.map((input) => {
    const file = files.find((one) => one.input === input);
    if (!file) return readDefaultDictionary(input, length, build);
    return { ...file.list, input, kept: wordsOfLength(file, length, build) };
  });

  const [input] = inputs.filter(({ role }) => role === "frequencies");
  const readCounts = (): Promise<WordCounts> =>
    readWordCounts(input.path, readOptionsFor(input, settings, reporter));
  if (input.isDefault) defaultCounts ??= await readCounts();
  const frequencies = (input.isDefault && defaultCounts) || (await readCounts());
  tell(build, input, frequencies, frequencies.counts.size);
  return withOneSpelling({ length, lists, frequencies: { ...frequencies, input } }, build);
}

export function wordsFor(role: Input["role"], { lists }: Vocabulary): Set<string> {
  return new Set(lists.flatMap(({ input, kept }) => (input.role === role ? kept : [])));
}

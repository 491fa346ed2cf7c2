// Reads a build's inputs, settles the word length, and gives words with the same tiles one spelling.
import { UserError } from "../errors.ts";
import {
  byCodePoint,
  MAX_LENGTH,
  MIN_LENGTH,
  needsRespelling,
  respeller,
  type Tiling,
  tilerFor,
  tilesOf,
} from "../rules/tiles.ts";
import { readShortWords } from "../sources/defaults.ts";
import { readWordCounts, readWordList } from "../sources/index.ts";
import type { Reading, ReadOptions, WordCounts, WordList } from "../sources/types.ts";
import { counted, grouped, listed } from "../text.ts";
import type { Input } from "./inputs.ts";
import type { Build } from "./stage.ts";

export type Ingest = Build<"ingest">;

const USUAL_LENGTH = 5;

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

/** The one length of the dictionaries, or else of the answers. */
function chooseLength(files: SortedFile[]): number {
  for (const role of ["dictionary", "answers"]) {
    const lengths = new Set(
      files.flatMap(({ input, groups }) => (input.role === role ? [...groups.keys()] : [])),
    );
    if (lengths.size !== 1) continue;
    const [length] = lengths;
    if (length >= MIN_LENGTH && length <= MAX_LENGTH) return length;
    throw new UserError(
      `The ${role} file has only words of ${counted(length, "tile")}. ` +
        `Guesswork plays lengths from ${MIN_LENGTH} to ${MAX_LENGTH}: give it a list with such words.`,
    );
  }
  return USUAL_LENGTH;
}

function tell(
  { reporter }: Ingest,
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

/** The user's flags describe the user's files; the default data is English, in a known form. */
function readOptionsFor(input: Input, { settings, reporter }: Ingest): ReadOptions {
  const { alphabet, digraphs, lowercaseOnly } = settings;
  if (input.isDefault)
    return { encoding: "utf-8", ...(input.role === "dictionary" && { alphabet, digraphs }) };
  const progress: ReadOptions["progress"] = (label, total) => reporter.progress(label, total);
  return { ...settings, lowercaseOnly: lowercaseOnly && input.role === "dictionary", progress };
}

/** Adds to a list's rejections each word for which there is a reason. */
function reject({ words, lines, rejected }: WordList, reasonFor: (word: string) => string | false): string[] {
  return words.filter((text, i) => {
    const reason = reasonFor(text);
    return reason && rejected.push({ line: lines[i], text, reason });
  });
}

function wordsOfLength({ input, list, groups }: SortedFile, length: number, build: Ingest): string[] {
  const { settings, reporter } = build;
  const kept = groups.get(length);
  if (!kept) {
    const lengths = listed([...groups.keys()].sort((a, b) => a - b).map(String), 12);
    throw new UserError(
      `${input.path} has no word of ${length} tiles, only of ${lengths}. Choose a length with --length.`,
    );
  }
  // A dictionary is expected to have words of all lengths. In any other list, one is likely to be a slip.
  const slips =
    input.role === "dictionary"
      ? []
      : reject(list, (word) => {
          const tiles = tilesOf(word, settings).length;
          return tiles !== length && `has ${counted(tiles, "tile")}, not ${length}`;
        });
  tell(build, input, list, kept.length);
  if (slips.length > 0)
    reporter.warn(`  ${input.name}: left out, as they do not have ${length} tiles: ${listed(slips, 8)}`);
  const [commonest, { length: count }] = [...groups].reduce((best, group) =>
    group[1].length > best[1].length ? group : best,
  );
  if (commonest !== length && count * 2 > list.words.length && settings.length === undefined) {
    reporter.warn(
      `  Most words in ${input.name} have ${commonest} tiles. To play those, add --length ${commonest}.`,
    );
  }
  return kept;
}

/** The game cannot tell país from pais once accents are folded. An answer's spelling wins, and then the commoner one. */
function withOneSpelling(
  { length, lists, frequencies }: Vocabulary,
  { settings, reporter }: Ingest,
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
          "Give --frequencies to keep the commoner spelling, or list a letter in --alphabet to keep it apart.",
      );
    }
    return { ...list, kept: [...new Set(list.kept.map(respelt))] };
  });
  return { length, lists: merged, frequencies: { ...frequencies, counts } };
}

/** Nineteen in twenty of a default dictionary's words are too long to be a word of the game, or the stem of one. */
function readDefaultDictionary(input: Input, length: number, build: Ingest): ListFile {
  const list = readShortWords(input.path, length);
  const kept = list.words.filter((word) => word.length === length);
  tell(build, input, list, kept.length);
  return { ...list, input, kept };
}

export async function readVocabulary(build: Ingest): Promise<Vocabulary> {
  const { inputs, settings } = build;
  const wordLists = inputs.filter(({ role }) => role !== "frequencies" && role !== "levels");
  const isTilePerLetter = !settings.alphabet && settings.digraphs.length === 0;
  const files: SortedFile[] = [];
  for (const input of wordLists.filter(({ isDefault }) => !(isDefault && isTilePerLetter))) {
    const list = await readWordList(input.path, readOptionsFor(input, build));
    files.push({ input, list, groups: byLength(list.words, settings) });
  }
  const length = settings.length ?? chooseLength(files);
  const lists = wordLists.map((input) => {
    const file = files.find((one) => one.input === input);
    if (!file) return readDefaultDictionary(input, length, build);
    return { ...file.list, input, kept: wordsOfLength(file, length, build) };
  });

  const [input] = inputs.filter(({ role }) => role === "frequencies");
  const frequencies = await readWordCounts(input.path, readOptionsFor(input, build));
  tell(build, input, frequencies, frequencies.counts.size);
  return withOneSpelling({ length, lists, frequencies: { ...frequencies, input } }, build);
}

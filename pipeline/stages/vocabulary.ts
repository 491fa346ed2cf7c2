// Reads a build's inputs, and settles the word length.
import { UserError } from "../errors.ts";
import { MAX_LENGTH, MIN_LENGTH, tilesOf } from "../rules/tiles.ts";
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

function byLength(words: readonly string[]): Map<number, string[]> {
  const groups = new Map<number, string[]>();
  for (const word of words) {
    const { length } = tilesOf(word);
    const group = groups.get(length);
    if (group) group.push(word);
    else groups.set(length, [word]);
  }
  return groups;
}

/** The one length of the dictionaries, or else of the answers. */
function chooseLength(lists: { input: Input; groups: Map<number, string[]> }[]): number {
  for (const role of ["dictionary", "answers"]) {
    const lengths = new Set(
      lists.flatMap(({ input, groups }) => (input.role === role ? [...groups.keys()] : [])),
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

function commonestLength(groups: Map<number, string[]>): [number, string[]] {
  return [...groups].reduce((best, group) => (group[1].length > best[1].length ? group : best));
}

function tally({ read, merged, rejected }: Reading, kept: number): string {
  const otherLengths = read - merged - rejected.length - kept;
  const counts = `read ${grouped(read)}, kept ${grouped(kept)}, merged ${grouped(merged)}, rejected ${grouped(rejected.length)}`;
  return otherLengths > 0 ? `${counts}, ${grouped(otherLengths)} of other lengths` : counts;
}

/** The user's flags describe the user's files; the default data is English, in a known form. */
function readOptionsFor(input: Input, { settings }: Ingest): ReadOptions {
  const { alphabet, locale, wordColumn, frequencyColumn, lowercaseOnly } = settings;
  if (input.isDefault) return input.role === "dictionary" ? { alphabet } : {};
  return {
    alphabet,
    locale,
    wordColumn,
    frequencyColumn,
    lowercaseOnly: lowercaseOnly && input.role === "dictionary",
  };
}

export async function readVocabulary(build: Ingest): Promise<Vocabulary> {
  const { inputs, settings, reporter } = build;
  const tell = (input: Input, reading: Reading, kept: number): void => {
    reporter.note(`  ${input.name} (${input.role}): ${tally(reading, kept)}`);
    for (const note of reading.notes) reporter.warn(`  ${note}`);
  };

  const files = [];
  for (const input of inputs.filter(({ role }) => role !== "frequencies")) {
    const list = await readWordList(input.path, readOptionsFor(input, build));
    files.push({ input, list, groups: byLength(list.words) });
  }
  const length = settings.length ?? chooseLength(files);

  const lists = files.map(({ input, list, groups }): ListFile => {
    const kept = groups.get(length) ?? [];
    const [commonest, { length: count }] = commonestLength(groups);
    if (kept.length === 0) {
      const lengths = listed([...groups.keys()].sort((a, b) => a - b).map(String), 12);
      throw new UserError(
        `${input.path} has no word of ${length} tiles, only of ${lengths}. Choose a length with --length.`,
      );
    }
    tell(input, list, kept.length);
    if (commonest !== length && count * 2 > list.words.length && settings.length === undefined) {
      reporter.warn(
        `  Most words in ${input.name} have ${commonest} tiles. To play those, add --length ${commonest}.`,
      );
    }
    return { ...list, input, kept };
  });

  const [input] = inputs.filter(({ role }) => role === "frequencies");
  const frequencies = await readWordCounts(input.path, readOptionsFor(input, build));
  tell(input, frequencies, frequencies.counts.size);
  return { length, lists, frequencies: { ...frequencies, input } };
}

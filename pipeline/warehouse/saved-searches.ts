// Finished openers, kept as JSON Lines under data/searches/ so that a search can resume.
// A header says what was searched, and in which version the lines after it are. Each of those is one opener's result.

import { appendFileSync, existsSync, mkdirSync, readdirSync, readFileSync, renameSync } from "node:fs";
import { join } from "node:path";
import {
  type Finding,
  impossibleAmong,
  NO_STORE,
  type Question,
  type SavedSearch,
  type Store,
} from "../analysis/store.ts";
import type { Workspace } from "../engine/runner.ts";
import { REPORTED_MODES } from "../game/colours.ts";
import { MOST_GUESSES } from "../game/lexicon.ts";
import { type GameSpec, isWeighted } from "../game/spec.ts";
import { tilesOf } from "../game/tiles.ts";
import { messageOf, optionText, UserError } from "../support/errors.ts";
import { hashText, shortHash } from "../support/node/hash.ts";
import type { Reporter } from "../support/reporter.ts";
import { checkFormatVersion, firstEditedInVersion1, VERSIONS } from "./upgrades.ts";

const PLAIN_TILING = {};

/** All of a spec that a total depends on, and the search's width, which is zero for a full one. */
interface SearchKey extends Pick<GameSpec, "rule" | "mode" | "maxGuesses"> {
  /** A hash of the guesses and the answers. */
  lists: string;
  width: number;
  /** For the most wins within so many guesses. */
  within?: number;
  /** A hash of the answers' weights, unless those are all one. */
  weights?: string;
  /** For the mean of random play, a hash of its opener and targets. */
  randomPlay?: string;
}

function keyOf(spec: GameSpec, question: Question): SearchKey {
  const { guesses, answers, tiling, rule, mode, maxGuesses } = spec;
  const isAnswer = new Set(answers);
  // Tiles are spelt out only where they are not the word's letters, so other lists keep the hash that they had.
  const lineOf = (word: string): string => {
    const tiles = tilesOf(word, tiling);
    const isPlain = tiles.join("") === word && tiles.length === tilesOf(word, PLAIN_TILING).length;
    return `${isPlain ? word : [word, ...tiles].join(" ")} ${Number(isAnswer.has(word))}\n`;
  };
  const lists = hashText(guesses.map(lineOf).join(""));
  const weights = isWeighted(spec) ? { weights: shortHash(spec.weights) } : {};
  const asked = "width" in question ? question : { width: 0, randomPlay: shortHash(question.randomPlay) };
  return { lists, rule, mode, maxGuesses, ...asked, ...weights };
}

function isFinding(record: Record<string, unknown>): record is Finding {
  const isNumbered = record.total === null || Number.isInteger(record.total ?? record.atLeast);
  return typeof record.guess === "string" && isNumbered;
}

function textOf(path: string): string {
  try {
    return readFileSync(path, "utf8");
  } catch (error) {
    throw new UserError(`Cannot read the saved search ${path}. Make it readable, or move it.`, {
      cause: error,
    });
  }
}

function readRecords(path: string): Record<string, unknown>[] {
  const records = textOf(path)
    .split("\n")
    .flatMap((line): Record<string, unknown>[] => {
      try {
        return [{ ...JSON.parse(line.trim()) }];
      } catch {
        // A kill or a full disk cut this line short. Its opener is searched again.
        return [];
      }
    });
  for (const { formatVersion = VERSIONS.savedSearch } of records)
    checkFormatVersion(path, formatVersion, VERSIONS.savedSearch);
  return records;
}

/** How many of the records, from the start, are of version 1. A file goes on in today's version under a new header. */
function oldRecordsIn(records: Record<string, unknown>[]): number {
  if (Number(records[0]?.formatVersion) !== 1) return 0;
  const next = records.findIndex(({ formatVersion }) => formatVersion === VERSIONS.savedSearch);
  return next < 0 ? records.length : next;
}

const claimOf = (finding: Finding): string => {
  if (!("total" in finding)) return `${finding.guess} takes at least ${finding.atLeast} guesses in all`;
  return `${finding.guess} ${finding.total === null ? "has no sure win" : `takes ${finding.total} guesses in all`}`;
};

function nameEnding({ mode, maxGuesses, width, within, weights, randomPlay }: SearchKey): string {
  const asked = randomPlay
    ? ["random", randomPlay]
    : [mode, maxGuesses, within ? `within${within}` : width || "full"];
  return `-${[...asked, ...(weights ? ["weights", weights] : [])].join("-")}.jsonl`;
}

const nameOf = (key: SearchKey): string => `${key.lists.slice(0, 20)}-${key.rule}${nameEnding(key)}`;
const namesIn = (folder: string): string[] => (existsSync(folder) ? readdirSync(folder) : []);
const widthIn = (name: string): number => Number(/-(\d+)(-weights-\w+)?\.jsonl$/.exec(name)?.[1] ?? 0);

/** The widths at which the game has been searched, with zero for a full search. */
function savedWidths(folder: string, spec: GameSpec, within?: number): number[] {
  const names = namesIn(folder);
  const key = names.length > 0 && keyOf(spec, { width: 0, within });
  return names
    .flatMap((name) => (key && name === nameOf({ ...key, width: widthIn(name) }) ? widthIn(name) : []))
    .sort((a, b) => a - b);
}

class SearchFile implements SavedSearch {
  private readonly key: SearchKey;
  private readonly path: string;
  private readonly added: Finding[] = [];
  private canSave = true;
  private hasHeader = false;

  constructor(
    private readonly folder: string,
    spec: GameSpec,
    question: Question,
    private readonly reporter: Reporter,
  ) {
    this.key = keyOf(spec, question);
    this.path = join(folder, nameOf(this.key));
  }

  async read(workspace: Workspace): Promise<Finding[]> {
    const records = existsSync(this.path) ? readRecords(this.path) : [];
    const fault = await this.faultIn(records, workspace);
    if (!fault) return records.filter(isFinding);
    throw this.refusal(fault);
  }

  refusalOf(finding: Finding): Error {
    return this.refusal(`it says that ${claimOf(finding)}, which its strategy does not bear out`);
  }

  add(findings: readonly Finding[]): void {
    for (const finding of findings) this.added.push(finding);
    this.append(findings);
  }

  async mend(workspace: Workspace): Promise<void> {
    if (!this.canSave || !existsSync(this.path) || !(await this.faultIn(readRecords(this.path), workspace)))
      return;
    const aside = `${this.path}.${hashText(textOf(this.path)).slice(0, 8)}.faulty`;
    renameSync(this.path, aside);
    this.append(this.added);
    this.reporter.warn(`The saved search was edited or damaged, so it was moved to ${aside}.`);
  }

  private refusal(fault: string): UserError {
    const orFresh = `, or run \`guesswork solve\` for that guess with ${optionText("fresh")}, which sets it aside and searches again`;
    return new UserError(
      `The saved search ${this.path} was edited or damaged: ${fault}. Move the file away${this.key.randomPlay ? "" : orFresh}.`,
    );
  }

  /** Each write begins a line, so that it cannot run into one that was cut short. */
  private append(findings: readonly Finding[]): void {
    if (!this.canSave) return;
    const header = JSON.stringify({ formatVersion: VERSIONS.savedSearch, ...this.key });
    const lines = findings
      .map((finding) => `\n${JSON.stringify({ ...finding, seal: this.sealOf(finding) })}`)
      .join("");
    try {
      mkdirSync(this.folder, { recursive: true });
      const exists = existsSync(this.path);
      this.hasHeader = exists && (this.hasHeader || textOf(this.path).includes(header));
      appendFileSync(this.path, this.hasHeader ? lines : `${exists ? "\n" : ""}${header}${lines}`);
    } catch (error) {
      // A search that cannot be saved is still worth its result.
      this.canSave = false;
      this.reporter.warn(
        `Cannot save to ${this.path}, so this search will not resume (${messageOf(error)}).`,
      );
    }
  }

  /** Shows an edit by hand, or a line from another search. */
  private sealOf(finding: Finding): string {
    const value = "total" in finding ? [finding.total] : finding.atLeast;
    return hashText(JSON.stringify([this.key, finding.guess, value, !!finding.inPassing])).slice(0, 8);
  }

  private async faultIn(
    records: Record<string, unknown>[],
    workspace: Workspace,
  ): Promise<string | undefined> {
    const isForeign = (record: Record<string, unknown>): boolean =>
      "lists" in record && Object.entries(this.key).some(([name, value]) => record[name] !== value);
    if (records.some(isForeign)) return "it is the record of another search";
    const old = oldRecordsIn(records);
    const recent: (Finding & { seal?: unknown })[] = records.slice(old).filter(isFinding);
    const edited =
      firstEditedInVersion1(records.slice(0, old).filter(isFinding), this.key) ??
      recent.find((finding) => finding.seal !== this.sealOf(finding));
    if (this.key.randomPlay || this.key.within)
      return edited && `its figure for ${edited.guess} is not what the run wrote`;
    if (edited) return `it says that ${claimOf(edited)}, which is not what the search wrote`;
    const impossible = await impossibleAmong(records.filter(isFinding), workspace);
    return impossible && `it says that ${claimOf(impossible)}, which cannot be so`;
  }
}

/** The store of a project folder. Only a build adds a cache to it. */
export const storeIn = (folder: string): Store => ({
  ...NO_STORE,
  savedSearch: (spec, question, reporter) => new SearchFile(folder, spec, question, reporter),
  savedWidths: (spec, within) => savedWidths(folder, spec, within),
});

/** Changes whenever a search that the pipeline may take in has found out something new, in whatever order. */
export function findingsHash(folder: string, maxGuesses: number): string {
  const taken = new RegExp(
    `-(${REPORTED_MODES.join("|")})-(${maxGuesses}|${MOST_GUESSES})-\\w+(-weights-\\w+)?\\.jsonl$`,
  );
  const files = namesIn(folder).filter((name) => taken.test(name));
  const lines = files.flatMap((name) =>
    textOf(join(folder, name))
      .split("\n")
      .map((line) => `${name} ${line}`),
  );
  return hashText([...new Set(lines)].sort().join("\n"));
}

// Finished openers, kept as JSON Lines under data/searches/ so that a search can resume.
// A file's first line says what was searched, and each later line is one opener's result.
import { appendFileSync, existsSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { hashText } from "../build/fingerprint.ts";
import { UserError } from "../errors.ts";
import type { Rule } from "../game/feedback.ts";
import { GUESS_LIMIT, type Lexicon } from "../game/lexicon.ts";
import type { Mode } from "../game/modes.ts";

const FORMAT_VERSION = 1;

export interface SearchKey {
  /** A hash of the guesses and the answers. */
  lists: string;
  rule: Rule;
  mode: Mode;
  maxGuesses: number;
  /** Zero for a full search. */
  width: number;
}

/**
 * A total, which is null where there is no win; or only a lower bound on it. Which totals a search
 * for the best finds `inPassing` depends on its threads, so they serve to resume and are not reported.
 */
export type Finding = { guess: string; inPassing?: true } & ({ total: number | null } | { atLeast: number });

/** The modes whose proofs the pipeline takes in. */
export const REPORTED_MODES: Mode[] = ["normal", "hard"];

export function listsHash({ entries }: Lexicon): string {
  return hashText(entries.map(({ word, isAnswer }) => `${word} ${Number(isAnswer)}\n`).join(""));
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

function readFindings(path: string): Finding[] {
  const records = textOf(path)
    .split("\n")
    .flatMap((line): Record<string, unknown>[] => {
      try {
        return [{ ...JSON.parse(line) }];
      } catch {
        // A kill or a full disk cut this line short. Its opener is searched again.
        return [];
      }
    });
  const foreign = records.find(
    ({ formatVersion }) => formatVersion !== undefined && formatVersion !== FORMAT_VERSION,
  );
  if (foreign) {
    throw new UserError(
      `${path} has format version ${foreign.formatVersion}. Upgrade Guesswork, or move the file.`,
    );
  }
  return records.filter(isFinding);
}

function nameEnding({ rule, mode, maxGuesses, width }: Omit<SearchKey, "lists">): string {
  return `-${rule}-${mode}-${maxGuesses}-${width || "full"}.jsonl`;
}

export class SavedSearch {
  readonly path: string;
  private readonly header: string;

  constructor(
    private readonly folder: string,
    { lists, rule, mode, maxGuesses, width }: SearchKey,
  ) {
    this.path = join(folder, lists.slice(0, 20) + nameEnding({ rule, mode, maxGuesses, width }));
    this.header = JSON.stringify({ formatVersion: FORMAT_VERSION, lists, rule, mode, maxGuesses, width });
  }

  read(): Finding[] {
    return existsSync(this.path) ? readFindings(this.path) : [];
  }

  /** Each write begins a line, so that it cannot run into one that was cut short. */
  add(findings: readonly Finding[]): void {
    mkdirSync(this.folder, { recursive: true });
    const lines = findings.map((finding) => `\n${JSON.stringify(finding)}`).join("");
    appendFileSync(this.path, existsSync(this.path) ? lines : this.header + lines);
  }
}

/** Changes whenever a search that the pipeline takes in has found out something new, in whatever order. */
export function findingsHash(folder: string, rule: Rule): string {
  const endings = REPORTED_MODES.map((mode) => nameEnding({ rule, mode, maxGuesses: GUESS_LIMIT, width: 0 }));
  const files = (existsSync(folder) ? readdirSync(folder) : []).filter((name) =>
    endings.some((ending) => name.endsWith(ending)),
  );
  const findings = files.flatMap((name) =>
    readFindings(join(folder, name)).map((finding) => `${name} ${JSON.stringify(finding)}`),
  );
  return hashText([...new Set(findings)].sort().join("\n"));
}

// Finished openers, kept as JSON Lines under data/searches/ so that a search can resume.
// A file's first line says what was searched, and each later line is one opener's result.
import { appendFileSync, existsSync, mkdirSync, readdirSync, readFileSync, renameSync } from "node:fs";
import { join } from "node:path";
import { hashText } from "../build/fingerprint.ts";
import * as check from "../checks.ts";
import { UserError } from "../errors.ts";
import type { Rule } from "../game/feedback.ts";
import { GUESS_LIMIT, type Lexicon } from "../game/lexicon.ts";
import type { Mode } from "../game/modes.ts";
import type { Game } from "./engine.ts";
import { quickBounds } from "./solver.ts";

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
  for (const { formatVersion = FORMAT_VERSION } of records)
    check.formatVersion(path, formatVersion, FORMAT_VERSION);
  return records;
}

const claimOf = (finding: Finding): string => {
  if (!("total" in finding)) return `${finding.guess} takes at least ${finding.atLeast} guesses in all`;
  return `${finding.guess} ${finding.total === null ? "has no sure win" : `takes ${finding.total} guesses in all`}`;
};

function nameEnding({ rule, mode, maxGuesses, width }: Omit<SearchKey, "lists">): string {
  return `-${rule}-${mode}-${maxGuesses}-${width || "full"}.jsonl`;
}

export class SavedSearch {
  readonly path: string;
  private readonly header: SearchKey & { formatVersion: number };

  constructor(
    private readonly folder: string,
    { lists, rule, mode, maxGuesses, width }: SearchKey,
  ) {
    this.path = join(folder, lists.slice(0, 20) + nameEnding({ rule, mode, maxGuesses, width }));
    this.header = { formatVersion: FORMAT_VERSION, lists, rule, mode, maxGuesses, width };
  }

  /** What was saved. It is refused where a quick check on the game shows it to be wrong. */
  async read(game: Game): Promise<Finding[]> {
    const records = existsSync(this.path) ? readRecords(this.path) : [];
    const fault = await this.faultIn(records, game);
    if (!fault) return records.filter(isFinding);
    const { mode, maxGuesses, width } = this.header;
    const flags = `--mode ${mode} --max-guesses ${maxGuesses}${width ? ` --width ${width}` : ""}`;
    throw new UserError(
      `The saved search ${this.path} was edited or damaged: ${fault}. ` +
        `Run \`guesswork solve ${flags} --fresh\` to set it aside and search again, or move it away.`,
    );
  }

  /** Each write begins a line, so that it cannot run into one that was cut short. */
  add(findings: readonly Finding[]): void {
    mkdirSync(this.folder, { recursive: true });
    const lines = findings
      .map((finding) => `\n${JSON.stringify({ ...finding, seal: this.sealOf(finding) })}`)
      .join("");
    appendFileSync(this.path, existsSync(this.path) ? lines : JSON.stringify(this.header) + lines);
  }

  /** Where the file has a fault, starts it again with `findings`, and returns where the old one went. */
  async replaceIfFaulty(findings: readonly Finding[], game: Game): Promise<string | undefined> {
    if (!existsSync(this.path) || !(await this.faultIn(readRecords(this.path), game))) return undefined;
    const aside = `${this.path}.${hashText(textOf(this.path)).slice(0, 8)}.faulty`;
    renameSync(this.path, aside);
    this.add(findings);
    return aside;
  }

  /** Shows an edit by hand, or a line from another search. The first release's lines have none. */
  private sealOf(finding: Finding): string {
    const value = "total" in finding ? [finding.total] : finding.atLeast;
    return hashText(JSON.stringify([this.header, finding.guess, value])).slice(0, 8);
  }

  private async faultIn(records: Record<string, unknown>[], game: Game): Promise<string | undefined> {
    const { formatVersion: _, ...key } = this.header;
    const isForeign = (record: Record<string, unknown>): boolean =>
      "lists" in record && Object.entries(key).some(([name, value]) => record[name] !== value);
    if (records.some(isForeign)) return "it is the record of another search";
    const findings = records.filter(isFinding);
    if (findings.length === 0) return undefined;

    const { poolSize } = game.kernel().board;
    const floors = new Map(
      (await quickBounds(game, key.maxGuesses)).map(({ guess, bound }) => [guess, bound]),
    );
    const totals = new Map(
      findings.flatMap((one) => ("total" in one ? [[one.guess, one.total] as const] : [])),
    );
    const isImpossible = (finding: Finding & { seal?: string }): boolean => {
      if (finding.seal !== undefined && finding.seal !== this.sealOf(finding)) return true;
      const [total, most] = [totals.get(finding.guess), poolSize * key.maxGuesses];
      if (!("total" in finding)) return finding.atLeast > (total ?? most + 1);
      const least = floors.get(finding.guess) ?? 2 * poolSize;
      return finding.total !== total || (total !== null && (total < least || total > most));
    };
    const impossible = findings.find(isImpossible);
    return impossible && `it says that ${claimOf(impossible)}, which cannot be so`;
  }
}

/** Changes whenever a search that the pipeline takes in has found out something new, in whatever order. */
export function findingsHash(folder: string, rule: Rule): string {
  const endings = REPORTED_MODES.map((mode) => nameEnding({ rule, mode, maxGuesses: GUESS_LIMIT, width: 0 }));
  const files = (existsSync(folder) ? readdirSync(folder) : []).filter((name) =>
    endings.some((ending) => name.endsWith(ending)),
  );
  const findings = files.flatMap((name) =>
    readRecords(join(folder, name)).map((finding) => `${name} ${JSON.stringify(finding)}`),
  );
  return hashText([...new Set(findings)].sort().join("\n"));
}

// The conversation behind `guesswork play`.

import {
  ADVISE_OPTIONS,
  type Advice,
  type AdviceSettings,
  adviceAfterRows,
  type Suggestion,
  tellWordsLeft,
} from "../analysis/advise.ts";
import type { Call } from "../analysis/call.ts";
import { withGuessLimit } from "../analysis/call.ts";
import { warnIfUnlisted } from "../analysis/warnings.ts";
import { type Row, rowOf, rowText, turnsOn } from "../game/boards.ts";
import { isLegal, patternText, type Turn } from "../game/colours.ts";
import { type Lexicon, playedWord, spellingOf } from "../game/lexicon.ts";
import { foldWord, tilesOf } from "../game/tiles.ts";
import type { TypedTurn } from "../game/turns.ts";
import { isBareWord, isColours, rowsAnnounced, shareGridIn, typedTurns } from "../game/turns.ts";
import { UserError } from "../support/errors.ts";
import { SWITCH, wholeNumber, withDefault } from "../support/options.ts";
import { reporterFrom } from "../support/reporter.ts";
import { counted, guessesInWords, listed, printable } from "../support/text.ts";
import { withCall } from "./call.ts";
import type { ProjectSettings } from "./project.ts";

export const PLAY_OPTIONS = {
  ...ADVISE_OPTIONS,
  top: withDefault(wholeNumber(1), 3, "How many guesses to suggest"),
  candidates: withDefault(SWITCH, false, "List the words that still fit at every turn"),
};

export interface Screen {
  /** One word's turn on each board that was still open. */
  tilesOf(turns: (Turn | undefined)[]): string;
  say(text: string): void;
  /** Undefined once the input has ended. */
  ask(prompt: string): Promise<string | undefined>;
}

const HELP = [
  "Enter the word that you played, then its colours:",
  "G green, Y yellow, B grey (or . - x); or 2, 1, 0; or pasted squares.",
  "Colours alone mean that you played the first suggestion.",
  "Also: undo, list, help, quit, or a pasted share grid.",
];

const HELP_ON_BOARDS = [
  ...HELP.slice(0, -1),
  "Put a / between the boards, and leave a solved board's place empty.",
  "Also: undo, list, help or quit.",
];

const QUIT = /^(quit|exit|q)$/i;
const UNDO = /^(undo|u)$/i;
const FEW_WORDS = 8;
const MOST_LISTED = 100;

function withChance({ word, probability }: Suggestion): string {
  if (probability === 0) return `${word} (cannot be the answer)`;
  return `${word} (${probability < 0.001 ? "<0.1" : (100 * probability).toFixed(1)}%)`;
}

const couldBe = (words: Suggestion[]): string => `Could be: ${listed(words.map(withChance), MOST_LISTED)}`;

class Dialogue {
  private readonly rows: Row[] = [];
  /** The advice before each turn and after the last, so that undo is instant. */
  private readonly advice: Advice[] = [];
  private readonly call: Call;
  private readonly lexicon: Lexicon;
  private hasQuit = false;

  constructor(
    call: Call,
    private readonly settings: AdviceSettings,
    private readonly screen: Screen,
  ) {
    const say = (text: string): void => this.say(text);
    this.call = { ...call, reporter: reporterFrom({ note: say, warn: say }) };
    this.lexicon = call.lexicon;
  }

  async run(): Promise<void> {
    await this.adviseAfter([]);
    this.help();
    for (const turn of typedTurns(this.settings.turns, this.lexicon)) await this.add(turn);
    this.show();

    // A word whose colours are still to come.
    let word: string | undefined;
    while (!this.current.isSolved && !this.hasQuit) {
      const prompt = word ? `Colours of ${printable(word)}> ` : `Turn ${this.rows.length + 1}> `;
      const line = (await this.screen.ask(prompt))?.trim();
      if (line === undefined || QUIT.test(line)) return;
      await this.retrying(async () => {
        word = await this.hear(line, word);
      });
    }
  }

  private get current(): Advice {
    return this.advice[this.rows.length];
  }

  private help(): void {
    for (const line of this.settings.boards ? HELP_ON_BOARDS : HELP) this.say(line);
  }

  /** Here `--candidates` lists the words beside the suggestions, not in their place. */
  private async adviseAfter(rows: Row[]): Promise<void> {
    this.advice.push(await adviceAfterRows(this.call, rows, { ...this.settings, candidates: false }));
  }

  /** Acts on a line, and returns the word that awaits its colours, if any. */
  private async hear(line: string, word: string | undefined): Promise<string | undefined> {
    if (UNDO.test(line)) {
      if (!word) this.undo();
      return undefined;
    }
    if (/^(help|\?|)$/i.test(line)) this.help();
    else if (/^list$/i.test(line)) this.list();
    else if (rowsAnnounced(line) && !this.settings.boards) {
      await this.takeShareGrid(rowsAnnounced(line) ?? 0);
      return undefined;
    } else if (!word && this.isLoneWord(line)) return playedWord(line, this.lexicon);
    else {
      const [{ word: suggested }] = this.current.suggestions;
      if (
        !word &&
        this.rows.length === 0 &&
        !this.settings.boards &&
        shareGridIn(line, this.lexicon.length).length > 0 &&
        isColours(line, this.lexicon.length)
      )
        this.say(
          `Those are taken as the colours of ${suggested}. If they begin a share grid, paste it with its first line, such as "Wordle 1,010 4/6".`,
        );
      for (const turn of this.turnsIn(line, word ?? suggested)) await this.add(turn);
      this.show();
      return undefined;
    }
    return word;
  }

  /** A share grid is a whole game's colours, so it takes the place of any turns so far. */
  private async takeShareGrid(count: number): Promise<void> {
    const { lexicon, screen, rows } = this;
    const grid: number[][] = [];
    while (grid.length < count) {
      const line = (await screen.ask(""))?.trim();
      if (line === "") continue;
      const [row] = shareGridIn(line ?? "", lexicon.length);
      if (!row)
        throw new UserError(
          `The share grid should have ${counted(count, "row")} of ${lexicon.length} squares, and row ${grid.length + 1} is not one.`,
        );
      grid.push(row);
    }
    this.say(
      "That is a share grid, which has the colours but not the words. Enter the word of each row, or undo.",
    );
    rows.length = 0;
    this.advice.length = 1;
    while (rows.length < grid.length && !this.current.isSolved) {
      const colours = patternText(grid[rows.length]);
      const line = (await screen.ask(`Word of row ${rows.length + 1} (${colours})> `))?.trim();
      if (line === undefined || QUIT.test(line)) this.hasQuit = true;
      if (line === undefined || this.hasQuit) return;
      if (UNDO.test(line) && rows.length === 0) break;
      if (UNDO.test(line)) this.undo();
      else if (/^(help|\?)$/i.test(line))
        this.say("Enter the word that got these colours, or undo, or quit.");
      // Games add a link or a hashtag below the grid.
      else if (!/^(https?:|www\.|#|$)/.test(line))
        await this.retrying(() => this.add([playedWord(line, lexicon), colours]));
    }
    this.show();
  }

  private async retrying(work: () => Promise<unknown>): Promise<void> {
    try {
      await work();
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      this.say(`${error.message} Try again, or undo.`);
    }
  }

  /** A line such as "12101" could be colours too, so the dictionary decides. */
  private isLoneWord(line: string): boolean {
    return this.isListed(line) || (!/[\s:]/.test(line) && !this.hasOnlyColours(line));
  }

  private hasOnlyColours(line: string): boolean {
    const { lexicon, settings } = this;
    if (!settings.boards) return isColours(line, lexicon.length);
    const [first = ""] = line.split("/").filter((place) => place.trim());
    const [start] = first.trim().split(/\s+/);
    return isColours(first, lexicon.length) || (isColours(start, lexicon.length) && !this.isListed(start));
  }

  private isListed(text: string): boolean {
    return this.lexicon.words.includes(spellingOf(foldWord(text, this.lexicon.tiling.locale), this.lexicon));
  }

  private turnsIn(line: string, word: string): TypedTurn[] {
    const { lexicon } = this;
    if (this.hasOnlyColours(line) || !/[\s:]/.test(line)) return [[word, line]];
    // Colours may have spaces between them, so a line is several turns only if it cannot be one.
    const rest = line.split(/\s+/).slice(1).join("");
    const areSeveral = this.settings.boards
      ? line
          .split(/\s+/)
          .filter((part) => /^[^:]+:(?!\w+_square)/.test(part) && isBareWord(part.split(":")[0], lexicon))
          .length > 1
      : rest.length > 2 * lexicon.length && !isColours(rest, lexicon.length);
    return typedTurns(areSeveral ? line.split(/\s+/) : [line], lexicon);
  }

  /** Keeps the turn only if some word fits it, on each board. */
  private async add(typed: TypedTurn): Promise<void> {
    const { lexicon, rows, settings } = this;
    const row = rowOf(typed, rows, settings.boards ?? 1, lexicon);
    await this.adviseAfter([...rows, row]);
    warnIfUnlisted(row.word, this.call);
    if (!isLegal(tilesOf(row.word, lexicon.tiling), turnsOn(0, rows), settings.mode, lexicon.rule)) {
      this.say(`${row.word} is illegal in ${settings.mode} mode. It is played all the same.`);
    }
    rows.push(row);
  }

  private undo(): void {
    const row = this.rows.pop();
    this.say(row ? `Took back ${rowText(row)}.` : "There is nothing to undo.");
    if (!row) return;
    this.advice.pop();
    this.show();
  }

  private list(): void {
    const { boards, candidates } = this.current;
    if (!boards) this.say(couldBe(candidates));
    for (const [i, board] of boards?.entries() ?? [])
      if (!board.isSolved) this.say(`Board ${i + 1}: ${couldBe(board.candidates)}`);
  }

  private show(): void {
    const { current, rows, screen, settings } = this;
    screen.say("");
    for (const { turns } of rows) screen.say(`  ${screen.tilesOf(turns)}`);
    if (current.isSolved) {
      this.say(`Solved in ${counted(rows.length, "guess", "guesses")}.`);
      return;
    }
    const limit = withGuessLimit(this.call, settings).lexicon.maxGuesses;
    if (rows.length === limit) this.say(`You have used all ${guessesInWords(limit)}. You can play on.`);
    const areListed = (words: Suggestion[]): boolean => settings.candidates || words.length <= FEW_WORDS;
    tellWordsLeft(this.call, rows, current, settings, (words) =>
      current.boards && areListed(words) ? ` ${couldBe(words)}` : "",
    );
    if (!current.boards && areListed(current.candidates)) this.list();
    const [best, ...others] = current.suggestions.map(withChance);
    this.say(`Try ${best}${others.length > 0 ? `; or ${others.join(", ")}` : ""}`);
  }

  private say(text: string): void {
    this.screen.say(printable(text));
  }
}

export const play = (project: ProjectSettings, settings: AdviceSettings, screen: Screen): Promise<void> =>
  withCall(project, (call) => new Dialogue(call, settings, screen).run());

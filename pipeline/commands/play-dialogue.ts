import { UserError } from "../errors.ts";
import { reporterFrom } from "../reporter.ts";
import { patternText, type Turn } from "../rules/colours.ts";
import { type Lexicon, playedWord, spellingOf } from "../rules/lexicon.ts";
import { isLegal } from "../rules/modes.ts";
import { foldWord, tilesOf } from "../rules/tiles.ts";
import { parseColours, parseTurn, turnOf, turnText } from "../rules/turns.ts";
import {
  type Advice,
  type AdviceSettings,
  adviceAfter,
  type Suggestion,
  tellWordsLeft,
} from "../solver/advise.ts";
import type { Call } from "../solver/call.ts";
import { warnIfUnlisted } from "../solver/warnings.ts";
import { counted, guessesInWords, listed, printable } from "../text.ts";

export interface Screen {
  isColoured: boolean;
  say(text: string): void;
  /** Undefined once the input has ended. */
  ask(prompt: string): Promise<string | undefined>;
}

const HELP = [
  "Enter the word that you played, then its colours:",
  "G green, Y yellow, B grey; or 2, 1, 0; or pasted squares.",
  "Colours alone mean that you played the first suggestion.",
  "Also: undo, list, help, quit.",
];

/** Grey, yellow and green, as terminal styles. */
const TILE_STYLES = ["1;97;100", "1;30;43", "1;30;42"];
const FEW_WORDS = 8;
const MOST_LISTED = 100;

function withChance({ word, probability }: Suggestion): string {
  if (probability === 0) return `${word} (cannot be the answer)`;
  return `${word} (${probability < 0.001 ? "<0.1" : (100 * probability).toFixed(1)}%)`;
}

/** The conversation behind `guesswork play`. */
export class Dialogue {
  private readonly turns: Turn[] = [];
  /** The advice before each turn and after the last, so that undo is instant. */
  private readonly advice: Advice[] = [];
  private readonly call: Call;
  private readonly lexicon: Lexicon;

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
    for (const line of HELP) this.say(line);
    await this.adviseAfter([]);
    for (const turn of this.settings.turns) await this.add(parseTurn(turn, this.lexicon));
    this.show();

    // A word whose colours are still to come.
    let word: string | undefined;
    while (!this.current.isSolved) {
      const prompt = word ? `Colours of ${printable(word)}> ` : `Turn ${this.turns.length + 1}> `;
      const line = (await this.screen.ask(prompt))?.trim();
      if (line === undefined || /^(quit|exit|q)$/i.test(line)) return;
      try {
        word = await this.hear(line, word);
      } catch (error) {
        if (!(error instanceof UserError)) throw error;
        this.say(`${error.message} Try again, or undo.`);
      }
    }
  }

  private get current(): Advice {
    return this.advice[this.turns.length];
  }

  /** Here `--candidates` lists the words beside the suggestions, not in their place. */
  private async adviseAfter(turns: Turn[]): Promise<void> {
    this.advice.push(await adviceAfter(this.call, turns, { ...this.settings, candidates: false }));
  }

  /** Acts on a line, and returns the word that awaits its colours, if any. */
  private async hear(line: string, word: string | undefined): Promise<string | undefined> {
    if (/^(undo|u)$/i.test(line)) {
      if (!word) this.undo();
      return undefined;
    }
    if (/^(help|\?|)$/i.test(line)) for (const help of HELP) this.say(help);
    else if (/^list$/i.test(line)) this.list();
    else if (!word && this.isLoneWord(line)) return playedWord(line, this.lexicon);
    else {
      await this.add(this.turnIn(line, word ?? this.current.suggestions[0].word));
      this.show();
      return undefined;
    }
    return word;
  }

  private isColours(line: string): boolean {
    try {
      return parseColours(line, this.lexicon.length).length > 0;
    } catch {
      return false;
    }
  }

  /** A line such as "12101" could be colours too, so the dictionary decides. */
  private isLoneWord(line: string): boolean {
    const folded = foldWord(line, this.lexicon.tiling.locale);
    if (this.lexicon.words.includes(spellingOf(folded, this.lexicon))) return true;
    return !/[\s:]/.test(line) && !this.isColours(line);
  }

  private turnIn(line: string, word: string): Turn {
    if (this.isColours(line) || !/[\s:]/.test(line)) {
      return turnOf(word, line, this.lexicon);
    }
    const [first, ...rest] = line.split(/\s+/);
    const isSpaced =
      rest.length > 0 &&
      (!first.includes(":") || tilesOf(first, this.lexicon.tiling).length === this.lexicon.length);
    return parseTurn(isSpaced ? `${first}:${rest.join(" ").replace(/^:/, "")}` : line, this.lexicon);
  }

  /** Keeps the turn only if some word fits it. */
  private async add(turn: Turn): Promise<void> {
    const { lexicon, turns, settings } = this;
    await this.adviseAfter([...turns, turn]);
    warnIfUnlisted(turn.word, this.call);
    if (!isLegal(turn.guess, turns, settings.mode, lexicon.rule)) {
      this.say(`${turn.word} is illegal in ${settings.mode} mode. It is played all the same.`);
    }
    turns.push(turn);
  }

  private undo(): void {
    const turn = this.turns.pop();
    this.say(turn ? `Took back ${turnText(turn)}.` : "There is nothing to undo.");
    if (!turn) return;
    this.advice.pop();
    this.show();
  }

  private list(): void {
    this.say(`Could be: ${listed(this.current.candidates.map(withChance), MOST_LISTED)}`);
  }

  private show(): void {
    const { current, turns, screen } = this;
    screen.say("");
    for (const { word, guess, colours } of turns) {
      const tiles = guess.map(printable);
      const painted = tiles.map((tile, i) => `\x1b[${TILE_STYLES[colours[i]]}m ${tile} \x1b[0m`).join("");
      // The letters are there too, for those who cannot tell the colours apart.
      screen.say(`  ${screen.isColoured ? painted : printable(word)}  ${patternText(colours)}`);
    }
    if (current.isSolved) {
      this.say(`Solved in ${counted(turns.length, "guess", "guesses")}.`);
      return;
    }
    const limit = this.settings.maxGuesses ?? this.call.lexicon.maxGuesses;
    if (turns.length === limit) this.say(`You have used all ${guessesInWords(limit)}. You can play on.`);
    tellWordsLeft(this.call, current, this.settings);
    if (this.settings.candidates || current.candidates.length <= FEW_WORDS) this.list();
    const [best, ...others] = current.suggestions.map(withChance);
    this.say(`Try ${best}${others.length > 0 ? `; or ${others.join(", ")}` : ""}`);
  }

  private say(text: string): void {
    this.screen.say(printable(text));
  }
}

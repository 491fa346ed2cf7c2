// What the page asks of the solver. It runs in the worker, and calls what the command line calls.

import { ADVISE_OPTIONS, adviceAfter, type Suggestion } from "../../analysis/advise.ts";
import type { Call } from "../../analysis/call.ts";
import type { PlayedGame } from "../../analysis/review/played.ts";
import { REVIEW_OPTIONS, reviewPlayed } from "../../analysis/review/review.ts";
import type { ReviewedTurn } from "../../analysis/review/summary.ts";
import { type GameTotals, totalsOf, verdictOn } from "../../analysis/review/summary.ts";
import { riskOf } from "../../engine/strategies/expected.ts";
import { fitting } from "../../game/candidates.ts";
import type { Mode } from "../../game/colours.ts";
import { colours, patternCode, type Turn } from "../../game/colours.ts";
import { lexiconWithout, wordsOf } from "../../game/lexicon.ts";
import { turnAgainst } from "../../game/turns.ts";
import { settingsOf } from "../../support/options.ts";
import { capitals } from "../../support/text.ts";

const SUGGESTIONS = 5;

export interface Rules {
  mode: Mode;
  familiar: boolean;
}

export interface Standing extends Rules {
  turns: Turn[];
  /** Words that the player's game does not have. */
  refused: string[];
}

export interface Tip extends Suggestion {
  toGo: number;
  risk: number;
}

export interface TurnReport extends ReviewedTurn {
  played: Turn;
  /** The sizes of the groups into which the guess split the words, largest first. */
  groups: number[];
  /** The likeliest of the words that it left. */
  left: string[];
}

export interface GameReport extends GameTotals {
  turns: TurnReport[];
  isWon: boolean;
  verdict: string;
  warnings: string[];
}

async function tips(call: Call, standing: Standing): Promise<Tip[]> {
  const { turns, mode, familiar, refused } = standing;
  const ask = async (asked: Call, top: number): Promise<Tip[]> => {
    const { suggestions, toGo } = await adviceAfter(
      asked,
      turns,
      settingsOf(ADVISE_OPTIONS, { mode, familiar, top }),
    );
    return suggestions.map((one, i) => ({
      ...one,
      toGo: toGo[i] ?? one.score,
      risk: riskOf(one.score, toGo[i] ?? one.score, mode),
    }));
  };
  if (turns.length > 0) return ask({ ...call, lexicon: lexiconWithout(call.lexicon, refused) }, SUGGESTIONS);
  // A few words fewer hardly change the first turn, which would take seconds to work out again.
  const stored = (await ask(call, 2 * SUGGESTIONS)).filter(({ word }) => !refused.includes(word));
  return stored.length > 0
    ? stored.slice(0, SUGGESTIONS)
    : ask({ ...call, lexicon: lexiconWithout(call.lexicon, refused) }, SUGGESTIONS);
}

async function review(
  given: Call,
  { guesses, answer, mode, familiar, date }: PlayedGame & Rules & { date?: string },
): Promise<GameReport> {
  const { lexicon } = given;
  const warnings: string[] = [];
  const call = {
    ...given,
    reporter: { ...given.reporter, warn: (message: string) => warnings.push(message) },
  };
  const found = await reviewPlayed(
    call,
    { guesses, answer },
    settingsOf(REVIEW_OPTIONS, { mode, familiar, date }),
  );
  const turns = found.turns.map((turn, i): TurnReport => {
    const played = turnAgainst(turn.guess, answer, lexicon);
    const { pool } = found.details[i];
    const sizes = new Map<number, number>();
    for (const { tiles } of pool) {
      const code = patternCode(colours(played.guess, tiles, lexicon.rule));
      sizes.set(code, (sizes.get(code) ?? 0) + 1);
    }
    const left = fitting(pool, [played], lexicon.rule).toSorted((a, b) => b.weight - a.weight);
    return {
      ...turn,
      played,
      groups: [...sizes.values()].sort((a, b) => b - a),
      left: wordsOf(left)
        .filter((word) => !lexicon.slurs.includes(word))
        .slice(0, 6),
    };
  });
  const verdict = verdictOn(found, (word) => capitals(word, lexicon.tiling.locale));
  return { ...totalsOf(found), turns, isWon: found.isWon, verdict, warnings };
}

export const QUESTIONS = { tips, review };
export type HelperQuestion = keyof typeof QUESTIONS;
export type HelperInput<Name extends HelperQuestion> = Parameters<(typeof QUESTIONS)[Name]>[1];
export type HelperResult<Name extends HelperQuestion> = Awaited<ReturnType<(typeof QUESTIONS)[Name]>>;

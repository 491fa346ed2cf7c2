// What `solve` says beside its rows: which question it answers, what it resumes, and why a row has no total.

import type { Mode } from "../game/colours.ts";
import type { GameSpec } from "../game/spec.ts";
import { optionText } from "../support/errors.ts";
import { hearsNotes, type Reporter } from "../support/reporter.ts";
import { counted, grouped, listed } from "../support/text.ts";
import { isFullOfTraps } from "./effort.ts";
import type { Score, Solution } from "./score.ts";
import { otherPairsOf } from "./search/best-pairs.ts";
import type { Finding } from "./store.ts";

/** Each explanation takes a second search, so a long table gets none. */
const MOST_ROWS_TO_EXPLAIN = 10;

interface Asked {
  opener: string[];
  pairs: boolean;
  all: boolean;
  mode: Mode;
  maxGuesses: number;
  weights: string;
}

export function noteQuestion(
  { opener, pairs, all, mode, weights, within, isMidGame }: Asked & { within?: number; isMidGame?: boolean },
  reporter: Reporter,
): void {
  const what = pairs ? "fixed pair" : isMidGame ? "next guess" : "first word";
  const [each, best] = within
    ? [`How often can each ${what} win`, `Which ${what} wins most often`].map(
        (start) => `${start} within ${counted(within, "guess", "guesses")}`,
      )
    : [`How many guesses does each ${what} need`, `Which ${what} needs the fewest guesses`];
  const question = opener.length > 0 || all ? each : best;
  const counting = weights === "prior" ? ", and likelier answers count for more" : "";
  reporter.note(
    `${question} in ${mode} mode, if you know the list of answers and play perfectly${counting}?`,
  );
}

export function noteResuming(known: Finding[], { pairs }: Asked, spec: GameSpec, reporter: Reporter): void {
  const saved = new Set(known.map(({ guess }) => guess));
  const summaries = spec.guesses.filter((word) => saved.delete(otherPairsOf(word))).length;
  const what = pairs
    ? `the saved pairs of ${counted(summaries, "word")}`
    : counted(saved.size, "saved opener");
  if (pairs ? summaries : saved.size)
    reporter.note(`Resuming with ${what}; ${optionText("fresh")} ignores what is saved.`);
}

export function warnOfGaps(
  solutions: Solution[],
  { opener, pairs, maxGuesses, width }: Asked & { width: number },
  reporter: Reporter,
): void {
  const winless = solutions
    .filter(({ status, mean }) => status === "upper-bound" && mean === null)
    .map(({ guess }) => guess);
  if (winless.length > 0) {
    reporter.warn(
      `The narrow search found no win within ${maxGuesses} guesses for ${listed(winless, 8)}. ` +
        `That is no proof: raise ${optionText("width")}, or leave it out.`,
    );
  }
  if (opener.length > 0) return;
  if (solutions.length === 0 || solutions[0].status === "unsolvable") {
    const within = counted(maxGuesses, "guess", "guesses");
    reporter.warn(
      width > 0
        ? `The narrow search found no pair that always wins within ${within}. Raise ${optionText("width")} or ${optionText("maxGuesses")}.`
        : `No ${pairs ? "pair" : "guess"} always wins within ${within}. Raise ${optionText("maxGuesses")}.`,
    );
  }
}

/** The openers that hard or strict mode leaves without a sure win, if anyone is there to be told why. */
export function openersToExplain(
  solutions: Solution[],
  { opener, mode }: Asked,
  spec: GameSpec,
  reporter: Reporter,
): string[] {
  const trapped = solutions.filter(({ status }) => status === "unsolvable").map(({ guess }) => guess);
  if (mode === "normal" || trapped.length === 0 || !hearsNotes(reporter) || isFullOfTraps(spec)) return [];
  if (opener.length > 0 && solutions.length <= MOST_ROWS_TO_EXPLAIN) return trapped;
  reporter.note(
    `There is no sure win in ${mode} mode for ${listed(trapped, 5)}. ` +
      `To see why, give at most ${MOST_ROWS_TO_EXPLAIN} words to ${optionText("opener")}.`,
  );
  return [];
}

export function noteTraps(scores: Score[], { mode, maxGuesses, weights }: Asked, reporter: Reporter): void {
  for (const { word: opener, total, mean, failures, trapped: blamed } of scores) {
    if (!blamed || total === null || mean === null) continue;
    const { words: trapped, family } = blamed;
    const words = listed(trapped, 12);
    const cause = family
      ? `It can fall into the trap ${family} (${words}), where the legal guesses test too few words at a time.`
      : `It can leave ${words}, with too few guesses to find ${trapped.length > 1 ? "each of them" : "it"}.`;
    const inAll = weights === "equal" ? ` (${grouped(total)} guesses in all)` : "";
    reporter.note(
      `In ${mode} mode, ${opener} cannot always win within ${counted(maxGuesses, "guess", "guesses")}. ${cause} ` +
        `If games may run past the limit, its least mean is ${mean.toFixed(4)}${inAll}, with ${counted(failures ?? 0, "game")} over the limit.`,
    );
  }
}

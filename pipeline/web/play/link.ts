// A link holds a game in its fragment, which a browser never sends. It is encoded, so that the link itself spoils nothing.

import { gameIn, lineOf } from "../../analysis/review/games-file.ts";
import type { PlayedGame } from "../../analysis/review/played.ts";
import { messageOf, UserError } from "../../support/errors.ts";
import { knowsFamiliar, lexicon } from "./data.ts";
import type { Rules } from "./questions.ts";
import { checkedWord, MOST_ROWS } from "./words.ts";

/** Links are kept for good, so a change of their form needs a new version, beside this one. */
const FORMAT_VERSION = 1;

/** Only a game of the player's own has a date. */
export type SharedGame = PlayedGame & Rules & { date?: string };

export function linkTo(game: SharedGame): string {
  const bytes = new TextEncoder().encode(lineOf(game, lexicon));
  const code = btoa(String.fromCharCode(...bytes))
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replaceAll("=", "");
  return `${location.href.split("#")[0]}#game=${FORMAT_VERSION}.${code}.${game.familiar ? "f" : "a"}`;
}

/** The last letter also shows that the link is whole, since a shorter code could be another game. */
function gameOf(fragment: string): SharedGame {
  const [, version, code, offered] = /^#game=(\d+)(?:\.([\w-]+)\.([fa])$)?/.exec(fragment) ?? [];
  if (Number(version) > FORMAT_VERSION) throw new UserError("It was made by a newer version of this page.");
  if (!code) throw new UserError("Part of it may have been cut off.");
  const bytes = Uint8Array.from(atob(code.replaceAll("-", "+").replaceAll("_", "/")), (byte) =>
    byte.charCodeAt(0),
  );
  const {
    guesses,
    answer,
    mode = "normal",
  } = gameIn(new TextDecoder("utf-8", { fatal: true }).decode(bytes), lexicon);
  if (guesses.length > MOST_ROWS) throw new UserError(`It has more than ${MOST_ROWS} guesses.`);
  return {
    guesses: guesses.map(checkedWord),
    answer: checkedWord(answer),
    mode,
    familiar: offered === "f" && knowsFamiliar,
  };
}

/** The game in the page's address, or why there is none. An address without a fragment gives nothing. */
export function linkedGame(): { game?: SharedGame; problem?: string } | undefined {
  if (location.hash.length <= 1) return undefined;
  try {
    return { game: gameOf(location.hash) };
  } catch (error) {
    const cause =
      error instanceof UserError ? messageOf(error) : "Part of it may have been cut off or changed.";
    return { problem: `This link holds no game that this page can show. ${cause}` };
  }
}

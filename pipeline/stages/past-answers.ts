// Reads the history of a build, and spells its answers as the game does.

import type { AnswerHistory } from "../game/history.ts";
import { repeatRateOf } from "../game/history.ts";
import { respeller, tilerFor } from "../game/tiles.ts";
import { readHistory } from "../sources/history.ts";
import type { Rejection } from "../sources/types.ts";
import { dayAfter, daysBetween, dayText } from "../support/dates.ts";
import { optionText, UserError } from "../support/errors.ts";
import { counted, finePercent, listed } from "../support/text.ts";
import type { Input } from "./inputs.ts";
import { readOptionsFor } from "./inputs.ts";
import type { Build } from "./stage.ts";
import { tell } from "./vocabulary.ts";

export interface PastAnswers {
  history: AnswerHistory;
  input: Input;
  rejected: Rejection[];
}

export async function readPastAnswers(
  guesses: readonly string[],
  length: number,
  build: Build<"ingest">,
): Promise<PastAnswers | undefined> {
  const { inputs, settings, reporter } = build;
  const input = inputs.find(({ role }) => role === "history");
  if (!input) return undefined;
  const list = await readHistory(input.path, readOptionsFor(input, settings, reporter));
  for (const { answer, place } of list.days) {
    const tiles = tilerFor(settings).count(answer);
    if (tiles !== length)
      throw new UserError(
        `${place}: ${answer} has ${counted(tiles, "tile")}, and this game's words have ${length}. Mend it, or check ${optionText("length")}.`,
      );
  }
  tell(build, input, list, list.days.length);

  const [first, last] = [list.days[0].date, list.days[list.days.length - 1].date];
  const { asOf = dayAfter(last), repeatRate: givenRate } = settings;
  const known = list.days.filter(({ date }) => date < asOf);
  if (known.length === 0)
    throw new UserError(
      `${input.path} begins on ${first}, so it has no answer before ${optionText("asOf")} ${asOf}. Give a later day.`,
    );
  const respelt = respeller([...guesses, ...known.map(({ answer }) => answer)], settings);
  const days = known.map(({ date, answer }) => ({ date, answer: respelt(answer) }));
  const dictionary = new Set(guesses);
  const added = [...new Set(days.map(({ answer }) => answer))].filter((word) => !dictionary.has(word));
  const history = { asOf, days, givenRate, added };

  const missing = daysBetween(first, asOf) - days.length;
  if (missing > 0)
    reporter.warn(
      `  ${input.name} has no answer for ${counted(missing, "day")} between ${first} and ${asOf}.`,
    );
  if (added.length > 0)
    reporter.warn(
      `  Added ${counted(added.length, "past answer")} that the dictionary lacks: ${listed(added, 8)}`,
    );
  reporter.note(
    `  As of ${dayText(asOf)}, the chance of a repeat is ${givenRate === undefined ? "estimated at " : ""}${finePercent(repeatRateOf(history))}`,
  );
  return { history, input, rejected: list.rejected };
}

// A reviewed game, turn by turn.

import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { NOTICEABLE } from "../../analysis/review/summary.ts";
import { counted, grouped, listed } from "../../support/text.ts";
import { shown } from "./data.ts";
import { Thinking } from "./hints.tsx";
import { keepFigures } from "./history.tsx";
import { linkTo, type SharedGame } from "./link.ts";
import type { TurnReport } from "./questions.ts";
import { useReply } from "./reply.ts";
import { Tiles } from "./tiles.tsx";

/** More groups than this are too thin to see, and are drawn as one. */
const MOST_BARS = 40;

const guessesText = (amount: number): string => `${Math.abs(amount).toFixed(2)} guesses`;

function costText({ guesses_lost, best_guess, guess }: TurnReport, isWin: boolean): string {
  if (guesses_lost < NOTICEABLE)
    return best_guess === guess ? "Nothing. This was the best guess." : "Next to nothing.";
  return `${guessesText(guesses_lost)}.${isWin ? " It won, but on average the best guess finishes sooner." : ""}`;
}

function luckText({ luck }: TurnReport): string {
  if (Math.abs(luck) < NOTICEABLE) return "Neither good nor bad.";
  return luck > 0
    ? `Good. The colours saved you ${guessesText(luck)}.`
    : `Bad. The colours cost you ${guessesText(luck)}.`;
}

function Split({ turn: { groups, words_before, words_after } }: { turn: TurnReport }): VNode {
  const yours = groups.indexOf(words_after);
  const bars = [...groups.keys()].filter((place) => place < MOST_BARS || place === yours);
  const rest = words_before - bars.reduce((sum, place) => sum + groups[place], 0);
  const where =
    groups.length === 1
      ? ""
      : yours === 0
        ? groups[1] === groups[0]
          ? ""
          : ", which was the largest"
        : `, and the largest had ${grouped(groups[0])}`;
  return (
    <figure>
      <div class="split" aria-hidden="true">
        {bars.map((place) => (
          <span key={place} class={place === yours ? "yours" : ""} style={{ flexGrow: groups[place] }} />
        ))}
        {rest > 0 && <span class="rest" style={{ flexGrow: rest }} />}
      </div>
      <figcaption>
        {groups.length === 1
          ? "All the words would have given it the same colours, so it told you nothing."
          : `Its colours split the ${grouped(words_before)} words into ${grouped(groups.length)} groups. Yours, the tall one, had ${grouped(words_after)}${where}.`}
      </figcaption>
    </figure>
  );
}

function TurnCard({ turn, answer }: { turn: TurnReport; answer: string }): VNode {
  const { words_after: after, left } = turn;
  const isWin = turn.guess === answer;
  return (
    <li>
      <h3>Guess {turn.turn}</h3>
      <Tiles turn={turn.played} />
      <dl>
        <dt>Words left</dt>
        <dd>
          {isWin
            ? "None. You found it."
            : `${grouped(after)}${left.length === 0 ? "" : after > left.length ? ", such as " : ": "}${listed(left.slice(0, after > left.length ? 3 : undefined).map(shown))}.`}
        </dd>
        <dt>Best guess</dt>
        <dd>{shown(turn.best_guess)}</dd>
        <dt>Your choice cost</dt>
        <dd>{costText(turn, isWin)}</dd>
        <dt>Luck</dt>
        <dd>{luckText(turn)}</dd>
      </dl>
      {turn.words_before > 1 && <Split turn={turn} />}
    </li>
  );
}

function Share({ game }: { game: SharedGame }): VNode {
  const [said, say] = useState("");
  const field = useRef<HTMLInputElement>(null);
  const link = linkTo(game);
  const copy = async (): Promise<void> => {
    field.current?.select();
    try {
      await navigator.clipboard.writeText(link);
      say("Copied.");
    } catch {
      say("The link is selected, for you to copy.");
    }
  };
  return (
    <div class="share">
      <label for="link">A link to this review</label>
      <input ref={field} id="link" type="text" readOnly value={link} />
      <button type="button" onClick={copy}>
        Copy the link
      </button>
      <p class="soft">
        <span class="said" role="status">
          {said}
        </span>{" "}
        It warns of the spoiler before it shows the game.
        {location.protocol === "file:" &&
          " This page is a file on your device, so others can open the link only if you put the page on the web."}
      </p>
    </div>
  );
}

interface Props {
  game: SharedGame;
  /** Left out for someone else's game, or one that was deleted. */
  onEdit?(): void;
  onClose(): void;
  /** What follows the report. It waits until that has come, so that it is never pushed away. */
  children: ComponentChildren;
}

export function ReviewReport({ game, onEdit, onClose, children }: Props): VNode {
  const { result: report, error } = useReply("review", game);
  const heading = useRef<HTMLHeadingElement>(null);
  // The focus does not wait for the report, since the keyboard may have moved on by then.
  useLayoutEffect(() => heading.current?.focus({ preventScroll: true }), [game]);
  useLayoutEffect(() => {
    if (report) keepFigures(game, report);
  }, [report]);
  const outcome = report?.isWon
    ? `${shown(game.answer)} in ${counted(game.guesses.length, "guess", "guesses")}`
    : `The answer was ${shown(game.answer)}`;
  return (
    <div class="columns">
      <div class="report">
        <div class="offer">
          <h2 ref={heading} tabIndex={-1}>
            {report ? outcome : "Your review"}
          </h2>
          <button type="button" class="edit" disabled={!onEdit} onClick={onEdit}>
            Edit
          </button>
        </div>
        {!report && <Thinking error={error}>Reviewing each guess…</Thinking>}
        {report && (
          <>
            <p class="soft">
              Each guess is compared with the best {game.familiar && "familiar "}word
              {game.mode !== "normal" && ` that ${game.mode} mode allows`}. Its cost is how many more guesses
              it needs than that word, on average. Luck is how much better or worse its colours were than it
              could expect.
            </p>
            <ol class="turns">
              {report.turns.map((turn) => (
                <TurnCard key={turn.turn} turn={turn} answer={game.answer} />
              ))}
            </ol>
            <section class="verdict" aria-labelledby="verdict">
              <h3 id="verdict">The verdict</h3>
              <p>{report.verdict}</p>
              {report.warnings.map((warning) => (
                <p key={warning} class="soft">
                  {warning}
                </p>
              ))}
            </section>
            <Share game={game} />
          </>
        )}
        {(report || error) && (
          <p class="actions">
            <button type="button" class="main" onClick={onClose}>
              Review another game
            </button>
          </p>
        )}
      </div>
      {(report || error) && children}
    </div>
  );
}

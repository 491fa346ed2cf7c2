// The words that are left and the best next guesses. Neither is in the page until the player asks for it.

import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import type { Suggestion } from "../../analysis/words-left.ts";
import { chanceText, counted } from "../../support/text.ts";
import { lexicon } from "../embedded.ts";
import { colouredWord, shown } from "./data.ts";
import type { Standing, Tip } from "./questions.ts";
import { useReply } from "./reply.ts";
import { Tiles } from "./tiles.tsx";

const FEW_WORDS = 12;
const MOST_WORDS = 200;
/** A smaller risk is not worth a warning. */
const LEAST_RISK = 0.005;

const isPolite = ({ word }: Suggestion): boolean => !lexicon.slurs.includes(word);
const NOT_SHOWN = "Slurs are not shown.";

export function Thinking({ error, children }: { error?: string; children: ComponentChildren }): VNode {
  return error ? (
    <p class="problem" role="alert">
      That could not be worked out. {error}
    </p>
  ) : (
    <p class="thinking">{children}</p>
  );
}

export function LikeliestWords({
  candidates,
  onPlay,
}: {
  candidates: Suggestion[];
  onPlay(word: string): void;
}): VNode {
  const [showsAll, setShowsAll] = useState(false);
  const polite = candidates.filter(isPolite);
  const [count, likeliest] = [polite.length, polite.slice(0, MOST_WORDS)];
  const words = showsAll ? likeliest : likeliest.slice(0, FEW_WORDS);
  return (
    <section aria-labelledby="likeliest">
      <h3 id="likeliest">Likeliest words</h3>
      <ul class="words">
        {words.map(({ word, probability }) => (
          <li key={word}>
            <button type="button" onClick={() => onPlay(word)}>
              <b>{shown(word)}</b> <small>{chanceText(probability)}</small>
            </button>
          </li>
        ))}
      </ul>
      {words.length < likeliest.length ? (
        <button type="button" class="quiet" onClick={() => setShowsAll(true)}>
          Show {count > likeliest.length ? "the likeliest" : "all"} {likeliest.length}
        </button>
      ) : (
        count > words.length && (
          <p class="soft">
            There are {counted(count - words.length, "more word")}, none likelier than these.
          </p>
        )
      )}
      <p class="soft">
        Each has its chance of being the answer. Tap one to play it. {count < candidates.length && NOT_SHOWN}
      </p>
    </section>
  );
}

function outlookOf({ probability, toGo, risk }: Tip, isLastTurn: boolean): string {
  if (probability === 1) return "This is the only word that fits.";
  const chance =
    probability > 0
      ? `Its chance is ${chanceText(probability)}.`
      : "It cannot be the answer, but it tells the words apart.";
  if (isLastTurn) return chance;
  return `${chance} Expect ${toGo.toFixed(2)} more guesses, counting this one${risk >= LEAST_RISK ? `, with a ${chanceText(risk)} risk of losing` : ""}.`;
}

interface Props {
  standing: Standing;
  onPlay(word: string): void;
  onRefused(word: string): void;
}

export function BestGuesses({ standing, onPlay, onRefused }: Props): VNode {
  const { result, error } = useReply("tips", standing);
  const tips = result?.filter(isPolite);
  return (
    <section aria-labelledby="best" aria-busy={!tips && !error}>
      <h3 id="best">Best next guesses</h3>
      {!tips && <Thinking error={error}>Working them out…</Thinking>}
      <p class="unseen" role="status">
        {tips?.[0] && `The best is ${tips[0].word}.`}
      </p>
      {tips?.length === 0 && <p class="soft">{NOT_SHOWN}</p>}
      <ol class="tips">
        {tips?.map((tip) => (
          <li key={tip.word}>
            <div class="offer">
              <Tiles turn={colouredWord(tip.word, [])} isSmall />
              <button type="button" aria-label={`Play ${tip.word}`} onClick={() => onPlay(tip.word)}>
                Play
              </button>
            </div>
            <p>{outlookOf(tip, standing.turns.length === lexicon.maxGuesses - 1)}</p>
            <button
              type="button"
              class="quiet"
              aria-label={`The game refused this word: ${tip.word}`}
              onClick={() => onRefused(tip.word)}
            >
              The game refused this word
            </button>
          </li>
        ))}
      </ol>
    </section>
  );
}

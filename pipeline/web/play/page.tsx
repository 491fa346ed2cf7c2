// The helper's entry point: its two views, and the link that may have opened it.

import { render, type VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { dayText } from "../../support/dates.ts";
import { counted } from "../../support/text.ts";
import { data, lexicon } from "./data.ts";
import { useRows } from "./grid.tsx";
import { Help } from "./help.tsx";
import { History, remember } from "./history.tsx";
import { forgetLink, linkedGame, type SharedGame } from "./link.ts";
import { ReviewForm } from "./review-form.tsx";
import { ReviewReport } from "./review-report.tsx";
import { rulesOf } from "./settings.tsx";
import { useStore, useTabState } from "./storage.ts";

const VIEWS = { help: "Help me now", review: "Review my game" };
type View = keyof typeof VIEWS;

function LinkNotice({
  problem,
  onShow,
  onLeave,
}: {
  problem?: string;
  onShow(): void;
  onLeave(): void;
}): VNode {
  return (
    <div class="notice" role="alert">
      <h2>{problem ? "This link does not work" : "Spoiler ahead"}</h2>
      <p>
        {problem ??
          "This link holds someone's game, with its answer. If you have not played that puzzle yet, you may want to do so first."}
      </p>
      <p class="actions">
        {!problem && (
          <button type="button" class="main" onClick={onShow}>
            Show the game
          </button>
        )}
        <button type="button" onClick={onLeave}>
          {problem ? "Go to the helper" : "Not now"}
        </button>
      </p>
    </div>
  );
}

function Page(): VNode {
  const store = useStore();
  const [view, setView] = useTabState<View>("view", "help");
  const [playing, entered] = [useRows("playing"), useRows("entered")];
  const [answer, setAnswer] = useTabState<string | undefined>("answer", undefined);
  const [link, setLink] = useState(linkedGame);
  // Someone else's game is shown, but not counted among the player's own.
  const [open, setOpen] = useTabState<{ game: SharedGame; isOwn: boolean } | undefined>("open", undefined);
  useEffect(() => addEventListener("hashchange", () => setLink(linkedGame())), []);

  const go = (to: View, game?: SharedGame, isOwn = true): void => {
    if (link) forgetLink();
    setLink(undefined);
    setView(to);
    setOpen(game && { game, isOwn });
  };
  const reviewPlayed = (guesses: string[], isWon: boolean): void => {
    entered.set(guesses.map((word) => ({ word })));
    setAnswer(isWon ? undefined : "");
    go(
      "review",
      isWon ? { guesses, answer: guesses[guesses.length - 1], ...rulesOf(store.saved) } : undefined,
    );
  };
  const startAfresh = (): void => {
    entered.set([]);
    setAnswer(undefined);
    go("review");
  };

  const content = (): VNode => {
    if (link)
      return (
        <LinkNotice
          problem={link.problem}
          onShow={() => go("review", link.game, false)}
          onLeave={() => go("help")}
        />
      );
    if (view === "help") return <Help game={playing} store={store} onReview={reviewPlayed} />;
    return (
      <div class="columns review">
        {open ? (
          <ReviewReport
            game={open.game}
            onReviewed={(report) => open.isOwn && remember(store, open.game, report)}
            onClose={startAfresh}
          />
        ) : (
          <ReviewForm
            game={entered}
            answer={answer}
            setAnswer={setAnswer}
            store={store}
            onReview={(game) => go("review", game)}
          />
        )}
        <History store={store} onOpen={(game) => go("review", game)} />
      </div>
    );
  };
  return (
    <>
      <header>
        <h1>Guesswork</h1>
        <nav aria-label="Views">
          {(Object.keys(VIEWS) as View[]).map((name) => (
            <button
              key={name}
              class="view"
              type="button"
              aria-current={!link && name === view ? "page" : undefined}
              onClick={() => go(name)}
            >
              {VIEWS[name]}
            </button>
          ))}
        </nav>
      </header>
      <main>
        {!link && !open && <h2 class="unseen">{VIEWS[view]}</h2>}
        {content()}
      </main>
      <footer class="soft">
        <p>
          This page knows {counted(lexicon.words.length, "word")}.{" "}
          {lexicon.hasOwnAnswers
            ? "It knows which of them can be the answer."
            : "It does not know your game's answers, so it takes common words to be likelier than rare ones."}{" "}
          {lexicon.history && `It allows for the answers before ${dayText(lexicon.history.asOf)}. `}
          It works offline, and sends nothing anywhere.
        </p>
        <p>{data.credits.join(" ")}</p>
      </footer>
    </>
  );
}

document.addEventListener("click", keepFocusNearby, { capture: true });
render(<Page />, document.getElementById("app") as HTMLElement);

const FOCUSABLE = "input[type=text], button:not(:disabled, [tabindex='-1'])";

/** A button that goes away when it is pressed hands the focus to its nearest neighbour, so that a keyboard keeps its place. */
export function keepFocusNearby(event: MouseEvent): void {
  const button = (event.target as Element).closest("button");
  if (!button || button !== document.activeElement) return;
  const ancestors = event.composedPath().filter((node) => node instanceof HTMLElement);
  requestAnimationFrame(() => {
    const isLost =
      (!button.isConnected && document.activeElement === document.body) ||
      (button.disabled && document.activeElement === button);
    const neighbour = ancestors
      .find((node) => node.isConnected && node.querySelector(FOCUSABLE))
      ?.querySelector<HTMLElement>(FOCUSABLE);
    if (isLost) neighbour?.focus({ preventScroll: true });
  });
}

// The helper's entry point: its two views, and the link that may have opened it.

import { render, type VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { wordsOf } from "../../game/lexicon.ts";
import { markStarted } from "../trouble.ts";
import { useRows } from "./grid.tsx";
import { Help } from "./help.tsx";
import { Games, questionOf, remember } from "./history.tsx";
import { linkedGame, type SharedGame } from "./link.ts";
import { ReviewForm } from "./review-form.tsx";
import { ReviewReport } from "./review-report.tsx";
import { rulesOf } from "./settings.tsx";
import type { Preferences, SavedGame } from "./storage.ts";
import { keepPlaying, keyOf, readSaved, useSaved, useTabState } from "./storage.ts";
import { onEveryClick } from "./taps.ts";
import type { TypedRow } from "./words.ts";
import { typedTiles } from "./words.ts";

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

/** Where the player is. It is kept in the browser's history, so Back and a reload lead where they should. */
interface Route {
  view: View | "link";
  /** The game whose review is open. It has no date if it is someone else's. */
  game?: SharedGame;
}

const currentRoute = (): Route => history.state ?? { view: linkedGame() ? "link" : "help" };

function useRoute(): [Route, (route: Route, keepsLink?: boolean) => void] {
  const [route, setRoute] = useState(currentRoute);
  useLayoutEffect(() => addEventListener("popstate", () => setRoute(currentRoute())), []);
  const go = (next: Route, keepsLink = true): void => {
    if (JSON.stringify(next) === JSON.stringify(route)) return;
    history.pushState(next, "", keepsLink ? location.href : location.href.split("#")[0]);
    setRoute(next);
  };
  return [route, go];
}

/** Whether the words on the board are a kept game with a slip mended, and not the next puzzle. */
function mends(guesses: string[], kept: SavedGame): boolean {
  const [now, before] = [guesses, kept.guesses].map((words) => words.flatMap(typedTiles));
  const isTypo = now.length === before.length && now.filter((tile, i) => tile !== before[i]).length <= 2;
  return isTypo || guesses.at(-1) === kept.answer;
}

function Page(): VNode {
  const saved = useSaved();
  const [route, go] = useRoute();
  const [typed, setTyped] = useTabState<TypedRow[]>("entered", []);
  const [answer, setAnswer] = useTabState<string | undefined>("answer", undefined);
  // The key of the kept game whose words are in the form. A review from there mends it.
  const [inForm, setInForm] = useTabState<string | undefined>("mending", undefined);
  // The settings under which that game was played. They hold for it alone.
  const [itsRules, setItsRules] = useTabState<Partial<Preferences>>("mended-rules", {});
  const playing = useRows(
    saved.playing.rows,
    (rows) => keepPlaying({ rows, reviewedAs: rows.length > 0 ? readSaved().playing.reviewedAs : undefined }),
    () => keepPlaying(saved.playing),
  );
  const entered = useRows(
    typed,
    (rows) => {
      setTyped(rows);
      if (rows.length === 0) setInForm(undefined);
    },
    () => {
      setAnswer(answer);
      setInForm(inForm);
      setItsRules(itsRules);
    },
  );
  const keptAs = (key?: string): SavedGame | undefined => saved.games.find((game) => keyOf(game) === key);
  const link = linkedGame();
  useLayoutEffect(() => void scrollTo(0, 0), [route]);

  const mendInForm = (game?: SavedGame): void => {
    setInForm(game && keyOf(game));
    setItsRules(game ? { isHard: game.mode !== "normal", offersAll: !game.familiar } : {});
  };
  const fillForm = (guesses: string[], hidden: string | undefined, game?: SavedGame): void => {
    entered.set(
      guesses.map((word) => ({ word })),
      true,
    );
    setAnswer(hidden === guesses.at(-1) ? undefined : hidden);
    mendInForm(game);
  };
  const open = (game: SavedGame): void => go({ view: "review", game: questionOf(game) });
  const openForm = (): void => {
    const { guesses } = keptAs(inForm) ?? {};
    if (inForm && (!guesses || guesses.join() === wordsOf(typed).join())) fillForm([], undefined);
    go({ view: "review" });
  };
  const reviewEntered = (game: SharedGame): void => {
    const kept = remember(game, keptAs(inForm));
    mendInForm(kept);
    // The helper's board may hold this same game, which a review from there must then replace.
    const isOnBoard = inForm && inForm === saved.playing.reviewedAs;
    if (isOnBoard || (!inForm && `${wordsOf(playing.rows)}` === `${wordsOf(typed)}`))
      keepPlaying({ rows: playing.rows, reviewedAs: keyOf(kept) });
    open(kept);
  };
  const reviewPlayed = (guesses: string[], isWon: boolean): void => {
    const earlier = keptAs(saved.playing.reviewedAs);
    const mended = earlier && mends(guesses, earlier) ? earlier : undefined;
    if (!isWon) {
      fillForm(guesses, "", mended);
      go({ view: "review" });
      return;
    }
    const kept = remember({ guesses, answer: guesses[guesses.length - 1], ...rulesOf(saved) }, mended);
    keepPlaying({ rows: playing.rows, reviewedAs: keyOf(kept) });
    open(kept);
  };

  const content = (): VNode => {
    const { view, game } = route;
    if (view === "link" && link)
      return (
        <LinkNotice
          problem={link.problem}
          onShow={() => go({ view: "review", game: link.game }, false)}
          onLeave={() => go({ view: "help" }, !link.problem)}
        />
      );
    if (view !== "review") return <Help game={playing} saved={saved} onReview={reviewPlayed} />;
    const games = <Games saved={saved} onOpen={open} />;
    if (!game)
      return (
        <ReviewForm
          game={entered}
          answer={answer}
          setAnswer={setAnswer}
          saved={keptAs(inForm) ? { ...saved, ...itsRules } : saved}
          onRule={keptAs(inForm) && ((name, isOn) => setItsRules({ ...itsRules, [name]: isOn }))}
          mended={keptAs(inForm)}
          onReview={reviewEntered}
        >
          {games}
        </ReviewForm>
      );
    // Back may lead to the review of a game that has been mended or deleted since.
    const kept = saved.games.find(
      ({ date, guesses, answer }) =>
        `${date} ${guesses} ${answer}` === `${game.date} ${game.guesses} ${game.answer}`,
    );
    const edit = (): void => {
      fillForm(game.guesses, game.answer, kept);
      go({ view: "review" });
    };
    return (
      <ReviewReport game={game} onEdit={kept && edit} onClose={openForm}>
        {games}
      </ReviewReport>
    );
  };
  return (
    <>
      <header>
        <h1>Guesswork</h1>
        <nav aria-label="Views">
          {(Object.keys(VIEWS) as View[]).map((view) => (
            <button
              key={view}
              class="view"
              type="button"
              aria-current={view === route.view ? "page" : undefined}
              onClick={view === "review" ? openForm : () => go({ view })}
            >
              {VIEWS[view]}
            </button>
          ))}
        </nav>
      </header>
      <main>
        {route.view !== "link" && !route.game && <h2 class="unseen">{VIEWS[route.view]}</h2>}
        {content()}
        {link?.game && route.view !== "link" && (
          <p class="actions">
            <button type="button" onClick={() => go({ view: "link" })}>
              Go back to the game in your link
            </button>
          </p>
        )}
      </main>
    </>
  );
}

document.addEventListener("click", onEveryClick, { capture: true });
render(<Page />, document.getElementById("app") as HTMLElement);
markStarted();

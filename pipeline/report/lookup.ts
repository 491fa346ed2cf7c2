// The box in which to look up a word's ranks: the page's only script.
import { tileKey } from "../rules/tiles.ts";
import { tilingIn } from "../warehouse/build-info.ts";
import { LISTED_MEASURES } from "../warehouse/measures.ts";
import { type ReportData, withoutUnit } from "./data.ts";
import { html, Markup } from "./html.ts";

interface LookupData {
  locale?: string;
  measures: string[];
  /** A line per word: the word, then its ranks in base 36, which keeps the page small. */
  lines: string;
  /** The words that their tiles do not spell, by those tiles. */
  spellings: [string, string][];
}

/** Runs in the browser, so it can use nothing from outside itself. */
function lookUp({ locale, measures, lines, spellings }: LookupData): void {
  const ranks = new Map(
    lines
      .split("\n")
      .map((line) => line.split(" "))
      .map(([word, ...rest]) => [word, rest]),
  );
  const box = document.querySelector<HTMLInputElement>("#lookup");
  const result = document.querySelector("#lookup-result");
  box?.addEventListener("input", () => {
    const typed = box.value
      .trim()
      .normalize("NFC")
      .toLocaleLowerCase(locale ?? "en")
      .normalize("NFC");
    const word = spellings.find(([tiles]) => tiles === typed)?.[1] ?? typed;
    const places = ranks
      .get(word)
      ?.map((rank, i) => `${measures[i]}: no. ${Number.parseInt(rank, 36).toLocaleString("en")}`);
    const found = places && `“${word}”, among ${ranks.size.toLocaleString("en")} words\n${places.join("\n")}`;
    if (result) result.textContent = found ?? (word && `“${word}” is not in the dictionary.`);
  });
}

export function lookupBox({ words, facts }: ReportData): Markup {
  const tiling = tilingIn(facts);
  const data: LookupData = {
    locale: tiling.locale,
    spellings: words
      .map(({ word }): [string, string] => [tileKey(word, tiling), word])
      .filter(([key, word]) => key !== word),
    measures: LISTED_MEASURES.map(({ title }) => withoutUnit(title)),
    lines: words
      .map(({ word, ranks }) => [word, ...ranks.map((rank) => rank.toString(36))].join(" "))
      .join("\n"),
  };
  // A word must not be able to close the script.
  const script = `(${lookUp})(${JSON.stringify(data).replaceAll("<", "\\u003c")});`;
  return html`<div class="lookup">
<label for="lookup">Look up any word's ranks</label>
<input id="lookup" type="search" autocomplete="off" autocapitalize="none" spellcheck="false">
<output id="lookup-result" for="lookup" aria-live="polite"></output>
</div>
<script>${new Markup(script)}</script>`;
}

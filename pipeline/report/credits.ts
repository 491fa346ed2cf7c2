// The credits and the notices that the default data asks of every page that carries it.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { scowlFolder } from "../sources/defaults.ts";
import { html, htmlText, Markup } from "../support/text.ts";
import type { Facts } from "../warehouse/facts.ts";
import { usedSourcesIn } from "../warehouse/facts.ts";
import type { Content } from "./blocks.ts";
import { link, onlyOnPage, smallPrint, stacked } from "./blocks.ts";

const COUNTS_LICENCE = "https://creativecommons.org/licenses/by-sa/4.0/";

export function credits(facts: Facts): Content {
  const sources = usedSourcesIn(facts).filter(({ credit }) => credit);
  const has = (role: string): boolean => sources.some((source) => source.role === role);
  // The default dictionary has some of SCOWL's words, even where its levels are not used.
  const notice =
    (has("levels") || has("dictionary")) && readFileSync(join(scowlFolder(), "Copyright"), "utf8");
  return stacked([
    sources.length > 0 && smallPrint`${sources.map(({ credit }) => credit).join(" ")}`,
    has("frequencies") && smallPrint`The counts' licence is ${link("CC BY-SA 4.0", COUNTS_LICENCE)}.`,
    notice &&
      smallPrint`SCOWL is ${/Copyright [^\n]*?Atkinson/.exec(notice)?.[0]} and others, and is used under its permissive notice.`,
    notice &&
      onlyOnPage(
        html`<details><summary>SCOWL's whole copyright notice</summary><pre>${new Markup(
          notice
            .split(/\r?\n/)
            .map((line) => htmlText(line.replaceAll("\t", "  ")))
            .join("\n"),
        )}</pre></details>\n`,
      ),
  ]);
}

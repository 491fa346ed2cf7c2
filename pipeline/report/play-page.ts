// The helper as one HTML file: its script, its worker, its style and the warehouse's words.
import { readFileSync } from "node:fs";
import type { Lexicon } from "../rules/lexicon.ts";
import { packed } from "../rules/packed.ts";
import { hashText } from "../system/hash.ts";
import { packageFile } from "../system/paths.ts";
import { creditsIn, type Facts } from "../warehouse/build-info.ts";
import { html, Markup } from "./html.ts";
import { briefCredit } from "./wording.ts";

/** The browser itself then refuses any request, so nothing can be sent anywhere. */
const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval' blob:; worker-src blob:; style-src 'unsafe-inline'; img-src data:; form-action 'none'";

const bundled = (name: string): Markup =>
  new Markup(readFileSync(packageFile(`dist/web/play/${name}`), "utf8"));

export function playPage(lexicon: Lexicon, facts: Facts): string {
  const data = {
    lexicon: packed(lexicon),
    listId: hashText(lexicon.words.join(" ")).slice(0, 12),
    credits: creditsIn(facts).map(briefCredit),
  };
  return html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<link rel="icon" href="data:,">
<title>Guesswork: a helper for Wordle</title>
<style>${bundled("style.css")}</style>
</head>
<body>
<noscript>This helper works everything out in your browser, so it needs JavaScript.</noscript>
<div id="app"></div>
<script type="application/json" id="data">${new Markup(JSON.stringify(data).replaceAll("<", "\\u003c"))}</script>
<script type="text/plain" id="worker">${bundled("worker.js")}</script>
<script>${bundled("page.js")}</script>
</body>
</html>
`.text;
}

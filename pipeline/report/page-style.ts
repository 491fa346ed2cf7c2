import { LIGHT } from "./svg.ts";

const LIGHT_COLOURS = `--paper: ${LIGHT.paper}; --ink: ${LIGHT.ink}; --blue: ${LIGHT.blue}; --orange: ${LIGHT.orange};
  --soft: #57606a; --card: #f3f5f7; --line: #d5dae0;`;

export const PAGE_STYLE = `
:root { color-scheme: light dark; ${LIGHT_COLOURS} }
@media screen and (prefers-color-scheme: dark) {
  :root { --paper: #14171b; --ink: #e8ebee; --blue: #56b4e9; --orange: #e69f00; --soft: #a5adb7; --card: #1f242a; --line: #39414a; }
}
* { box-sizing: border-box; }
body { margin: 0 auto; padding: 1.5rem 1rem 4rem; max-width: 60rem; background: var(--paper); color: var(--ink);
  font: 1rem/1.5 system-ui, sans-serif; overflow-wrap: anywhere; }
h1 { font-size: 2.2rem; line-height: 1.15; margin: 0.5rem 0 1.25rem; }
h2 { font-size: 1.35rem; margin: 3rem 0 0.5rem; }
header h2 { margin-top: 1.75rem; }
h3 { font-size: 0.95rem; margin: 0; }
p { max-width: 46rem; }
a { color: var(--blue); }
.soft, figcaption, .card p { color: var(--soft); font-size: 0.9rem; }
.cards { display: grid; gap: 0.75rem; grid-template-columns: repeat(auto-fit, minmax(15rem, 1fr)); }
.card, .lookup { background: var(--card); border-radius: 0.5rem; padding: 0.9rem 1rem; }
.card strong { display: block; font-size: 2.1rem; line-height: 1.3; color: var(--blue); }
.card p { margin: 0; }
.figures { display: flex; flex-wrap: wrap; gap: 1.5rem; }
figure { margin: 0.5rem 0; width: min-content; max-width: 100%; }
svg { display: block; max-width: calc(100vw - 2rem); height: auto; }
.narrow { display: none; }
@media (max-width: 42rem) { .wide { display: none; } .narrow { display: block; } }
table { border-collapse: collapse; font-variant-numeric: tabular-nums; font-size: 0.9rem; }
th, td { text-align: left; vertical-align: top; padding: 0.15rem 0.75rem 0.15rem 0; border-top: 1px solid var(--line); }
th { overflow-wrap: normal; white-space: nowrap; }
caption { text-align: left; font-weight: 600; font-size: 0.8rem; white-space: nowrap; padding-bottom: 0.2rem; }
.leaders { display: grid; gap: 1.25rem; grid-template-columns: repeat(auto-fill, minmax(8.5rem, 1fr)); align-items: start; }
.leaders td:last-child { text-align: right; padding-right: 0; color: var(--soft); overflow-wrap: normal; }
.lookup { margin-top: 1.5rem; }
.lookup label { display: block; font-weight: 600; }
.lookup input { font: inherit; margin-top: 0.3rem; padding: 0.4rem 0.6rem; width: 100%; max-width: 18rem; }
.lookup output { display: block; white-space: pre-line; margin-top: 0.5rem; }
.sheet { columns: 13rem; padding: 0; list-style: none; font-size: 0.9rem; }
.sheet li { break-inside: avoid; padding: 0.1rem 0; }
.sheet i { display: inline-block; width: 1.35em; margin-right: 1px; font: 600 0.8em/1.5 ui-monospace, monospace; text-align: center;
  print-color-adjust: exact; }
.sheet b { margin: 0 0.3rem; }
.G { background: #1a6b3c; color: #fff; }
.Y { background: #f5d547; color: #000; border-radius: 50%; }
.B { background: var(--card); color: var(--soft); }
.claim { border-top: 1px solid var(--line); padding: 0.75rem 0; break-inside: avoid; }
.claim p { margin: 0.25rem 0 0; }
.verdict { border: 1px solid; border-radius: 1rem; padding: 0 0.55rem; margin-left: 0.3rem; white-space: nowrap; color: var(--soft); }
.holds { color: var(--blue); }
.fails { color: var(--orange); }
code { font-size: 0.8rem; }
@media print {
  .lookup, .data { display: none; }
  figure { break-inside: avoid; }
  #secondGuesses { break-before: page; break-after: page; }
  .sheet { columns: 9.5rem; column-gap: 0.5rem; font-size: 8pt; line-height: 1.3; }
  .sheet li { padding: 0.5pt 0; }
  .sheet span { font-size: inherit; }
}
`;

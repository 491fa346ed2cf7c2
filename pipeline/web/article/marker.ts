// Shows the reader's word on the chart of all scored words.
import { fixed, html } from "../../support/text.ts";

/** The chart leaves this much room above its dots. */
const TOP = 22;

export function markOnCharts(word: { name: string; mean: number } | undefined): void {
  for (const chart of document.querySelectorAll<SVGSVGElement>("#first-words svg")) {
    chart.querySelector(".marker")?.remove();
    if (!word) continue;
    const [least, most, left, right] = (chart.dataset.xScale ?? "").split(" ").map(Number);
    const share = (word.mean - least) / (most - least);
    const x = left + Math.min(Math.max(share, 0), 1) * (right - left);
    const label = `${word.name} ${fixed(word.mean)}${share > 1 ? ", off the chart →" : ""}`;
    const [anchor, dx] = share < 0.5 ? ["start", -4] : ["end", 4];
    const foot = Math.max(...Array.from(chart.querySelectorAll("circle"), ({ cy }) => cy.baseVal.value)) + 5;
    const marker = html`<g class="marker"><line x1="${x}" x2="${x}" y1="${TOP}" y2="${foot}"/>
<text x="${x + dx}" y="${TOP - 7}" text-anchor="${anchor}">${label}</text></g>`;
    // It goes first, so that the dots are drawn over it.
    chart.insertAdjacentHTML("afterbegin", marker.text);
  }
}

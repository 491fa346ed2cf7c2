// Draws charts without a browser.

import * as Plot from "@observablehq/plot";
import { parseHTML } from "linkedom";
import { manifest } from "../support/node/paths.ts";
import { htmlText, wrapped } from "../support/text.ts";

/** The page sets these for light and dark. The two hues are Okabe and Ito's, safe for colour-blind readers. */
export const BLUE = "var(--blue)";
export const ORANGE = "var(--orange)";
export const PAPER = "var(--paper)";
const LIGHT = { blue: "#0072b2", orange: "#c85400", paper: "#ffffff", ink: "#1b1f24" };

export function drawSvg(options: Plot.PlotOptions, pixels: number, description: string): string {
  const { document } = parseHTML("<!doctype html><html></html>");
  const svg = Plot.plot({
    width: pixels,
    marginTop: 28,
    marginBottom: 38,
    marginLeft: 44,
    ...options,
    document,
  });
  // Plot labels its marks with its own names for them, which mean nothing to a listener.
  for (const mark of svg.querySelectorAll("[aria-label]")) mark.removeAttribute("aria-label");
  svg.querySelector("style")?.remove();
  svg.setAttribute("xmlns", "http://www.w3.org/2000/svg");
  svg.setAttribute("role", "img");
  svg.setAttribute("font-size", "12");
  // With this, the page's script can place the reader's word.
  const { type, domain = [], range = [] } = svg.scale("x") ?? {};
  if (type === "linear") svg.setAttribute("data-x-scale", [...domain, ...range].join(" "));
  // Positions need no more than two decimals. Only attributes are rounded, never text.
  const rounded = svg.outerHTML.replace(/<[^>]+>/g, (tag) => tag.replace(/(\.\d\d)\d+/g, "$1"));
  return `<svg aria-label="${htmlText(description)}"${rounded.slice("<svg".length)}`;
}

/** A chart for use outside the page, with its own colours and background. */
function standaloneSvg(svg: string): string {
  const colours: Record<string, string> = LIGHT;
  const background = `<rect width="100%" height="100%" fill="${LIGHT.paper}"/>`;
  return `${svg
    .replace(/="var\(--(\w+)\)"/g, (_, name) => `="${colours[name]}"`)
    .replace(/^<svg([^>]*)>/, (_, attributes) => `<svg color="${LIGHT.ink}"${attributes}>${background}`)}\n`;
}

export interface Captions {
  /** States the finding. */
  title: string;
  subtitle: string;
  notes: string[];
  sources: string[];
}

const PADDING = 20;
/** Of the font's size. There is no browser to measure text, so this errs on the wide side. */
const LETTER_WIDTH = { regular: 0.54, bold: 0.62 };

/** A chart that explains itself, with its title above it, and its notes and sources below. */
export function titledSvg(chart: string, { title, subtitle, notes, sources }: Captions): string {
  const [width, height] = ["width", "height"].map((side) =>
    Number(new RegExp(` ${side}="([\\d.]+)"`).exec(chart)?.[1]),
  );
  let y = PADDING;
  const paragraph = (text: string, size: number, style: "regular" | "bold" = "regular"): string => {
    const room = Math.floor(width / (size * LETTER_WIDTH[style]));
    const lines = wrapped(text, room);
    const look = style === "bold" ? 'font-weight="700"' : 'fill-opacity="0.78"';
    const placed = lines.map(
      (line, i) =>
        `<text x="${PADDING}" y="${Math.round(y + size * (1 + 1.35 * i))}" font-size="${size}" ${look}>${htmlText(line)}</text>`,
    );
    y += Math.round(size * (1.35 * lines.length + 0.4));
    return placed.join("");
  };
  const above = paragraph(title, 19, "bold") + paragraph(subtitle, 13);
  const figure = `<g transform="translate(${PADDING},${y})">${chart}</g>`;
  y += height + 10;
  const below = [notes.join(" "), [`Source: Guesswork ${manifest().version}.`, ...sources].join(" ")].map(
    (text) => text && paragraph(text, 11),
  );
  const [across, down] = [width + 2 * PADDING, y + PADDING / 2];
  return standaloneSvg(
    `<svg xmlns="http://www.w3.org/2000/svg" width="${across}" height="${down}" viewBox="0 0 ${across} ${down}" role="img" ` +
      `fill="currentColor" font-family="system-ui, sans-serif"><title>${htmlText(title)}</title>${above}${figure}${below.join("")}</svg>`,
  );
}

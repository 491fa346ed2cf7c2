// Draws charts without a browser.
import * as Plot from "@observablehq/plot";
import { parseHTML } from "linkedom";

/** The page sets these for light and dark. The two hues are Okabe and Ito's, safe for colour-blind readers. */
export const BLUE = "var(--blue)";
export const ORANGE = "var(--orange)";
export const PAPER = "var(--paper)";
export const LIGHT = { blue: "#0072b2", orange: "#c85400", paper: "#ffffff", ink: "#1b1f24" };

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
  svg.setAttribute("xmlns", "http://www.w3.org/2000/svg");
  svg.setAttribute("role", "img");
  svg.setAttribute("font-size", "12");
  svg.querySelector("style")?.remove();
  const title = document.createElementNS("http://www.w3.org/2000/svg", "desc");
  title.textContent = description;
  svg.prepend(title);
  // Positions need no more than two decimals. Only attributes are rounded, never text.
  return svg.outerHTML.replace(/<[^>]+>/g, (tag) => tag.replace(/(\.\d\d)\d+/g, "$1"));
}

/** A chart for use outside the page, with its own colours and background. */
export function standaloneSvg(svg: string): string {
  const colours: Record<string, string> = LIGHT;
  const background = `<rect width="100%" height="100%" fill="${LIGHT.paper}"/>`;
  return `${svg
    .replace(/var\(--(\w+)\)/g, (_, name) => colours[name])
    .replace(/^<svg([^>]*)>/, (_, attributes) => `<svg color="${LIGHT.ink}"${attributes}>${background}`)}\n`;
}

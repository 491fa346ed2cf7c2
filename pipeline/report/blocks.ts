// What the article is built from. Each piece is written for the page and for Markdown at once, and escapes its text for both.
import { html, type Markup, markdownText } from "../support/text.ts";

/** A phrase, or a block such as a paragraph. A block that only the page has is empty in Markdown. */
export interface Content {
  html: Markup;
  markdown: string;
  /** The pictures that its Markdown shows, by file name. */
  files?: Record<string, string>;
}

/** False and undefined stand for a part that these lists give no cause for. */
export type Part = Content | string | number | false | undefined;

export interface Section {
  /** Its anchor on the page. */
  id: string;
  /** Its name in the navigation. */
  label: string;
  title: string;
  blocks: Part[];
}

function contentOf(part: Part): Content {
  if (typeof part === "object") return part;
  const text = part === false || part === undefined ? "" : String(part);
  // A browser would break an equation, or any other word with a hyphen, over two lines.
  const pieces = text
    .split(/(\S+-\S+)/)
    .map((piece, i) => (i % 2 ? html`<span class="whole">${piece}</span>` : piece));
  return { html: html`${pieces}`, markdown: markdownText(text) };
}

function joined(parts: Part[], markdownGap: string): Content {
  const all = parts.map(contentOf);
  return {
    html: html`${all.map((part) => part.html)}`,
    markdown: all.flatMap(({ markdown }) => markdown || []).join(markdownGap),
    files: Object.assign({}, ...all.map(({ files }) => files)),
  };
}

export const stacked = (blocks: Part[]): Content => joined(blocks, "\n\n");

/** A template for running text. Its own line breaks count as spaces. */
export function phrase(strings: TemplateStringsArray, ...parts: Part[]): Content {
  const { html: markup, markdown } = joined(
    strings.flatMap((string, i) => [string.replace(/\s+/g, " "), parts[i]]),
    "",
  );
  return { html: markup, markdown: markdown.replace(/ +/g, " ") };
}

export function bold(part: Part): Content {
  const { html: markup, markdown } = contentOf(part);
  return { html: html`<b>${markup}</b>`, markdown: `**${markdown}**` };
}

/** For the project's own commands, which hold no backtick. */
export const code = (text: string): Content => ({
  html: html`<code>${text}</code>`,
  markdown: `\`${text}\``,
});

export function link(text: string, address: string): Content {
  return { html: html`<a href="${address}">${text}</a>`, markdown: `[${markdownText(text)}](${address})` };
}

const paragraphWith =
  (wrap: (inner: Markup) => Markup) =>
  (strings: TemplateStringsArray, ...parts: Part[]): Content => {
    const { html: inner, markdown } = phrase(strings, ...parts);
    return { html: wrap(inner), markdown: markdown.trim() };
  };

export const paragraph = paragraphWith((inner) => html`<p>${inner}</p>\n`);
export const smallPrint = paragraphWith((inner) => html`<p class="soft">${inner}</p>\n`);
export const callout = paragraphWith((inner) => html`<p class="callout">${inner}</p>\n`);

export const onlyOnPage = (markup: Markup): Content => ({ html: markup, markdown: "" });

/** A page's script takes this away, so it is seen only where that does not run. */
export const trouble = (what: string): Markup =>
  html`<p id="trouble" class="soft">${what} If this message stays, JavaScript is turned off, or the site that hosts this page forbids its script. Turn it on, or save the page and open that file.</p>`;

export function heading(text: string): Content {
  return { html: html`<h3>${text}</h3>\n`, markdown: `### ${markdownText(text)}` };
}

/** With `hasFigures`, the columns from the third on are set flush right. */
export function table(title: string, header: string[], rows: Part[][], hasFigures = false): Content {
  const cells = rows.map((row) => row.map(contentOf));
  const lines = [
    header.map(markdownText),
    header.map((_, i) => (hasFigures && i >= 2 ? "---:" : "---")),
    ...cells.map((row) => row.map(({ markdown }) => markdown.trim())),
  ];
  return {
    html: html`<table class="${hasFigures && "figures"}"><caption>${title}</caption>
<tr>${header.map((name) => html`<th scope="col">${name}</th>`)}</tr>
${cells.map((row) => html`<tr>${row.map((cell) => html`<td>${cell.html}</td>`)}</tr>\n`)}</table>\n`,
    markdown: `**${markdownText(title)}**\n\n${lines.map((line) => `| ${line.join(" | ")} |`).join("\n")}`,
  };
}

/** Folded away on the page, and under a heading in Markdown. */
export function fold(id: string, title: string, blocks: Part[]): Content {
  const inner = stacked(blocks);
  return {
    ...stacked([heading(title), inner]),
    html: html`<details id="${id}"><summary>${title}</summary>\n${inner.html}</details>\n`,
  };
}

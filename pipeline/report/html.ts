import { htmlText } from "../text.ts";

/** Text that is markup already. */
export class Markup {
  constructor(readonly text: string) {}
}

type Part = Markup | string | number | Part[];

function render(part: Part): string {
  if (Array.isArray(part)) return part.map(render).join("");
  return part instanceof Markup ? part.text : htmlText(String(part));
}

/** A template that escapes whatever is put into it, unless that is markup. */
export function html(strings: TemplateStringsArray, ...parts: Part[]): Markup {
  return new Markup(strings.reduce((text, string, i) => text + render(parts[i - 1]) + string));
}

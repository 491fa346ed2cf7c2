// The article's script. The article reads without it, apart from the reader's own word.
import { markStarted } from "../trouble.ts";
import { startTooltips } from "./tooltips.ts";
import { startWordBox } from "./your-word.ts";

/** A link into a folded note unfolds it. */
function unfoldTarget({ target }: Event): void {
  const address = (target as Element).closest("a[href^='#']:not(#your-link)")?.getAttribute("href");
  if (address) document.querySelector(address)?.closest("details")?.setAttribute("open", "");
}

startTooltips();
for (const form of document.forms) startWordBox(form, form.word);
document.addEventListener("click", unfoldTarget);
markStarted();

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "./cli.ts";

/** The code of a manual page's examples in one language. */
export function blocksOf(page, language) {
  const text = readFileSync(join(root, `docs/${page}.md`), "utf8");
  return Array.from(text.matchAll(new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, "gs")), ([, code]) => code);
}

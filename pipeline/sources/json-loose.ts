// JSON as Python prints it, or as it is copied from a web page or from a game's source.
// Both functions keep the line ends, so that messages name the right line.

const OPENING =
  /^(?:\s*(?:\/\/|#|```).*[\r\n])*\s*(?:(?:(?:export|const|let|var) )*[\w.]+ ?= ?|export default )?(?=[[{])/;
const LOOSE_PARTS =
  /"[^"\\\n]*(?:\\.[^"\\\n]*){0,999}"?|'([^'"\\\n]*)'|\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|,(?=\s*(?:\/\/.{0,200}[\r\n]\s{0,200})?[\]}])|\b(?:NaN|None)\b|-?\bInfinity\b/g;

/** The text without a code fence, an assignment or comments around it. Undefined if no JSON follows. */
export function withoutSurroundings(text: string): string | undefined {
  const opening = OPENING.exec(text.slice(0, 2000))?.[0];
  if (opening === undefined) return undefined;
  if (opening.trim() === "") return text;
  const body = text.slice(opening.length).trimEnd();
  return opening.replace(/[^\r\n]/g, "") + body.replace(/(?:;|```)$/, "");
}

/** The text without comments, trailing commas, single quotes and NaN. */
export function tightened(text: string): string {
  return text.replace(LOOSE_PARTS, (part, singleQuoted: string | undefined) => {
    if (part.startsWith('"')) return part;
    if (singleQuoted !== undefined) return `"${singleQuoted}"`;
    if (part.endsWith("Infinity") && !part.startsWith("/")) return `"${part}"`;
    return part.startsWith("N") ? "null" : part.replace(/[^\r\n]/g, "");
  });
}

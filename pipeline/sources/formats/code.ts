// Source files in languages other than JavaScript. Nearly all write a list alike: quoted words between brackets.
import { UserError } from "../../support/errors.ts";
import { checkLimit } from "../limits.ts";
import { valueTable } from "./json-object.ts";
import { chosenList, type NamedList, pathsWith } from "./lists.ts";
import { type InputFile, quote, type Table } from "./table.ts";

export const OTHER_LANGUAGE =
  /^(?:c|cc|cpp|cs|dart|elm|exs?|fs|gd|go|groovy|h|hpp|hs|java|jl|kts?|lua|m|php|pl|ps1|py|r|rb|rs|scala|swift|toml|vb|zig)$/;

const TEXT = /"""[\s\S]*?"""|'{3}[\s\S]*?'{3}|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/;
const COMMENT = /\/\*[\s\S]*?\*\/|(?:\/\/|#|--\s).*/;
const TEXT_OR_COMMENT = new RegExp(`${TEXT.source}|${COMMENT.source}`, "g");
/** Brackets with no others inside, once each text stands as its number in quotes. */
const BRACKETS = /[[({]([^[\](){}]*)[\])}]/g;
/** A text, with any prefix such as Rust's `*b`. */
const ITEM = /^\s*[*&@]?\w{0,2}"(\d+)"\s*$/;
/** What stands before a round bracket that opens a list, and not some other call. */
const MAKES_LIST = /(?:[=@]|\bc|(?:array|list|seq|set|of)(?:<\w+>)?)\s*$/i;
const ASSIGNMENT = /(\w+)(?:\[\w*\])*[ \t]*(?::[^=\n]+|\[\w*\]\w+[ \t]*)?(?::?=|<-)(?!=)/g;
const LONGEST_DECLARATION = 200;

function listsIn(code: string, texts: string[]): NamedList[] {
  const lists: NamedList[] = [];
  for (const { 0: whole, 1: inside, index } of code.matchAll(BRACKETS)) {
    const before = code.slice(Math.max(index - LONGEST_DECLARATION, 0), index);
    const items = inside.replace(/,\s*$/, "").split(",");
    const value = items.map((item) => texts[Number(ITEM.exec(item)?.[1])]);
    const isList = whole[0] === "(" ? MAKES_LIST.test(before) : items.length > 1 || /=\s*$/.test(before);
    if (!isList || !value.every((text) => text !== undefined)) continue;
    const name = [...before.matchAll(ASSIGNMENT)].at(-1)?.[1] ?? "default";
    lists.push({ name: lists.some((list) => list.name === name) ? name + lists.length : name, value });
  }
  return lists;
}

/** The one list in a source file, or the one that #NAME names. */
export function codeTable(file: InputFile, source: string): Table {
  checkLimit(file.path, "characters of code or loose JSON", source.length);
  const texts: string[] = [];
  const code = source.replace(TEXT_OR_COMMENT, (found) =>
    /^["']/.test(found) ? `"${texts.push(found.slice(1, -1)) - 1}"` : "",
  );
  const lists = listsIn(code, texts);
  if (lists.length === 0) {
    throw new UserError(
      `${file.path} is source code, and has no plain list of quoted words between brackets. Save one word a line.`,
    );
  }
  const isNamed = file.listNames.length > 0 || file.options.wordColumn !== undefined;
  const { name, value } = chosenList(file, lists);
  // The real list may be written in a way that this rule does not know.
  const words = texts.flatMap((text) => text.split(/\s+/)).filter((text) => file.spelling.isWord(text));
  if (!isNamed && words.length > 2 * (value as string[]).length) {
    throw new UserError(
      `${file.path} has more words outside its list ${quote(name)} than in it. If that is the list, write ` +
        `${pathsWith(file, [name])}. Otherwise, save one word a line.`,
    );
  }
  return valueTable(file, value);
}

// JavaScript, TypeScript, and JSON as people and Python write it. They are parsed and never run.
import { createRequire } from "node:module";
import type { Node } from "@babel/types";
import { UserError } from "../../support/errors.ts";
import { checkLimit } from "../limits.ts";
import { IS_CODE, itemsOf, Members, Unreadable } from "./json-items.ts";
import { valueTable } from "./json-object.ts";
import { chosenList, type NamedList } from "./lists.ts";
import { type InputFile, quote, SEPARATORS, shorten, type Table } from "./table.ts";

const CONSTANTS: Record<string, unknown> = { None: null, NaN: null, True: true, False: false, Infinity };

export const JAVASCRIPT = /^[cm]?[jt]sx?$/;

/** Text that is no JavaScript with a list. It may be code in another language. */
export class Unparsed extends UserError {}

/** One value, with an outermost object as `Members`. */
export const parseLoose = (path: string, text: string): unknown =>
  dataOf(syntaxTree(path, text, "JSON"), text, true);

/** The one list in a source file, or the one that #NAME names. */
export function scriptTable(file: InputFile, text: string): Table {
  const lists: NamedList[] = [];
  let hasOtherText = false;
  const visit = (node: Node, name: string): void => {
    const value = listIn(node, text);
    if (value)
      lists.push({ name: lists.some((list) => list.name === name) ? name + lists.length : name, value });
    if (value || node.type === "ImportDeclaration") return;
    hasOtherText ||= node.type === "StringLiteral" && /\p{L}/u.test(node.value);
    const label = "id" in node ? node.id : "left" in node ? node.left : undefined;
    const inner = label ? (/[\w$]+(?=:|$)/.exec(textOf(label, text))?.[0] ?? name) : name;
    for (const child of Object.values(node).flat()) if (child?.type) visit(child, inner);
  };
  visit(syntaxTree(file.path, text, file.extension === "ts" ? "TypeScript" : "JavaScript"), "default");
  if (lists.length === 0) throw new Unparsed(`${file.path} has no array of words. Save one word a line.`);
  const isNamed = file.listNames.length > 0 || lists.length > 1;
  const { name, value } = chosenList(file, lists);
  if (!isNamed && hasOtherText) file.notes.push(`${file.path}: read ${quote(name)}, and no text outside it.`);
  return valueTable(file, value);
}

/** An array or object with data in it, or the words of a string that the code would split. */
function listIn(node: Node, code: string): unknown {
  const isSplit = node.type === "MemberExpression" && textOf(node.property, code) === "split";
  const value = dataOf(isSplit ? node.object : node, code, true);
  if (typeof value === "string" && (isSplit || value.includes("\n"))) return value.split(SEPARATORS);
  return itemsOf(value).some((item) => !(item instanceof Unreadable)) && value;
}

const textOf = (node: Node, code: string): string => code.slice(node.start ?? 0, node.end ?? 0);

function dataOf(node: Node | null, code: string, isOutermost = false): unknown {
  if (!node || node.type === "NullLiteral") return null;
  if (/^(?:String|Numeric|Boolean)Literal$/.test(node.type) && "value" in node) return node.value;
  if (node.type === "TemplateLiteral" && node.quasis.length === 1) return node.quasis[0].value.cooked;
  if (node.type === "Identifier" && Object.hasOwn(CONSTANTS, node.name)) return CONSTANTS[node.name];
  if (node.type === "UnaryExpression" && node.operator === "-") return -Number(dataOf(node.argument, code));
  if (node.type === "TSAsExpression") return dataOf(node.expression, code, isOutermost);
  if (node.type === "ArrayExpression") return node.elements.map((element) => dataOf(element, code));
  // A tuple of Python's.
  if (
    node.type === "SequenceExpression" &&
    node.expressions.every(({ type }) => /^(?:String|Numeric)Literal$/.test(type))
  )
    return node.expressions.map((item) => dataOf(item, code));
  if (node.type !== "ObjectExpression") return new Unreadable(textOf(node, code), IS_CODE);
  const keys = node.properties.map((member) => ("key" in member ? member.key : member));
  const members = new Members(
    keys.map((key) => ("value" in key ? String(key.value) : textOf(key, code))),
    node.properties.map((member) => dataOf("value" in member ? member.value : member, code)),
  );
  return isOutermost ? members : members.toRecord();
}

function syntaxTree(path: string, text: string, language: "JSON" | "JavaScript" | "TypeScript"): Node {
  checkLimit(path, "characters of code or loose JSON", text.length);
  const babel: typeof import("@babel/parser") = createRequire(import.meta.url)("@babel/parser");
  // Python's comments and Markdown's fences become spaces, so that every position holds.
  const code = text.replace(/^(?:[ \t]*# |#|```).*/gm, (aside) => " ".repeat(aside.length));
  try {
    if (language === "JSON") return babel.parseExpression(code.trimEnd().replace(/;$/, ""));
    const jsx = language === "JavaScript" ? (["jsx"] as const) : [];
    return babel.parse(code, { sourceType: "unambiguous", plugins: ["typescript", ...jsx] });
  } catch (error) {
    const { message, loc } = error as import("@babel/parser").ParseError;
    const start = `${path}${loc ? `, line ${loc.line}` : ""}: not valid ${language}`;
    const cause = shorten(message.replace(/\.? \(\d+:\d+\)$/, ""), 80);
    throw new Unparsed(`${start} (${cause}). Mend it, or save one word a line.`);
  }
}

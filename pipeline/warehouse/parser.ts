// Asks DuckDB's parser what a query reads, without running any of it.

import type { Database } from "./database.ts";
import { WAREHOUSE } from "./model-builder.ts";

export interface Reference {
  kind: "table" | "function" | "table function";
  name: string;
  /** Its place in the query's text. */
  at: number;
  /** For a table function: the texts of its first argument, where that is a text or a list of them. */
  texts?: { text: string; at: number }[];
}

/** Something wrong at a place in a query's text. */
export class QueryFault extends Error {
  constructor(
    readonly at: number,
    message: string,
  ) {
    super(message);
  }
}

/** The parts of the parser's tree that matter here. */
interface Node {
  type?: string;
  query_location: number;
  catalog_name?: string;
  schema_name?: string;
  table_name: string;
  function_name: string;
  function: Node;
  children?: Node[];
  value?: { value?: unknown };
  cte_name?: string;
  cte_map?: { map?: { key: string; value: Node }[] };
}

interface Parsed {
  statements?: Node[];
  error_type?: string;
  error_message?: string;
  position?: string;
}

async function parse(db: Database, sql: string): Promise<Parsed> {
  const [{ tree }] = await db.rows<{ tree: string }>(
    "select json_serialize_sql(?::varchar, skip_empty := true) as tree",
    [sql],
  );
  return JSON.parse(tree);
}

/** Where the first statement from `start` on begins. */
export const startOfStatement = (sql: string, start = 0): number =>
  start + (/^(?:[\s;]|--.*|\/\*[\s\S]*?\*\/)*/.exec(sql.slice(start))?.[0].length ?? 0);

async function onlySelect(db: Database, sql: string): Promise<Node> {
  const { statements, error_type, error_message, position } = await parse(db, sql);
  const [keyword] = /^(?:summarize|describe|show)\b/i.exec(sql.slice(startOfStatement(sql))) ?? [];
  if (keyword)
    throw new QueryFault(startOfStatement(sql), `This is not a SELECT. Write it as: from (${keyword} …)`);
  if (statements?.length === 1) return statements[0];
  if (error_type === "parser") {
    const at =
      position === undefined ? sql.trimEnd().length : [...sql].slice(0, Number(position)).join("").length;
    throw new QueryFault(
      Math.min(at, sql.trimEnd().length),
      `There is a ${error_message}.`.replace(/^There is a (?!syntax)/, ""),
    );
  }
  // The parser tells no places of statements, so find a semicolon with a whole one before it.
  for (const { index } of sql.matchAll(/;/g)) {
    const [first, next] = [await parse(db, sql.slice(0, index)), startOfStatement(sql, index)];
    if (
      first.statements?.length === 1 &&
      next < sql.length &&
      (await parse(db, `${sql.slice(0, index + 1)} select 1`)).statements?.length === 2
    )
      throw new QueryFault(
        next,
        "This is a second statement, and a model is one SELECT. Give each its own file.",
      );
  }
  throw new QueryFault(
    startOfStatement(sql),
    error_type
      ? "This is not a SELECT. Write only the query, without CREATE, INSERT or the like. A PIVOT must list its values, with IN."
      : "There is no query. Write one SELECT, or delete the file.",
  );
}

/** All that one SELECT names, apart from its own `with` clauses. Names are in lower case, unless they may be files. */
export async function referencesIn(db: Database, sql: string): Promise<Reference[]> {
  const [references, bytes]: [Reference[], Buffer] = [[], Buffer.from(sql)];
  const placeOf = ({ query_location: byte }: Node): number =>
    byte < bytes.length ? bytes.toString("utf8", 0, byte).length : startOfStatement(sql);
  const textsOf = (argument?: Node): Reference["texts"] => {
    const items = argument?.function_name === "list_value" ? (argument.children ?? []) : [argument];
    const texts = items.flatMap((item) =>
      typeof item?.value?.value === "string" ? { text: item.value.value, at: placeOf(item) } : [],
    );
    return texts.length === items.length ? texts : undefined;
  };

  const visit = (node: Node | null, outer: string[]): void => {
    if (typeof node !== "object" || node === null) return;
    const { cte_map, ...parts } = node;
    const own = [...outer];
    // A clause sees those before it, and itself only if it is recursive.
    for (const { key, value } of cte_map?.map ?? []) {
      visit(value, own);
      own.push(key.toLowerCase());
    }
    if (node.cte_name) own.push(node.cte_name.toLowerCase());
    if (node.type === "BASE_TABLE") {
      const qualifiers = [node.catalog_name, node.schema_name].flatMap((part) => part || []);
      const foreign = qualifiers.filter((part) => !WAREHOUSE.split(".").includes(part.toLowerCase()));
      const name = [...foreign, node.table_name].join(".");
      if (qualifiers.length > 0 || !own.includes(name.toLowerCase()))
        references.push({
          kind: "table",
          name: name.includes(".") ? name : name.toLowerCase(),
          at: placeOf(node),
        });
    } else if (node.type === "TABLE_FUNCTION") {
      const { function_name: name, children } = node.function;
      references.push({
        kind: "table function",
        name: name.toLowerCase(),
        at: placeOf(node),
        texts: textsOf(children?.[0]),
      });
    } else if (node.type === "FUNCTION")
      references.push({ kind: "function", name: node.function_name.toLowerCase(), at: placeOf(node) });
    for (const part of Object.values(parts)) visit(part as Node, own);
  };
  visit(await onlySelect(db, sql), []);
  return references;
}

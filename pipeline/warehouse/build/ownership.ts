// Tells the relations that the pipeline made from the user's own, which it must never drop.

import { hashText } from "../../support/node/hash.ts";
import type { Database } from "../database.ts";
import type { Facts } from "../facts.ts";
import { type RelationKind, WAREHOUSE } from "../model-builder.ts";

export interface Relation {
  /** In lower case, since DuckDB takes `Games` and `games` for one name. */
  name: string;
  kind: RelationKind;
  /** Its columns' names. The pipeline comments each one, and a table that the user has replaced has lost that. */
  outline: string;
  isCommented: boolean;
  /** The pipeline makes no index and no constraint, so any is the user's. */
  isIndexed: boolean;
}

export const recordKey = (relation: string): `relation.${string}` => `relation.${relation}`;
export const recordOf = ({ outline }: Pick<Relation, "outline">): string => hashText(outline).slice(0, 16);

export function readRelations(db: Database): Promise<Relation[]> {
  return db.rows<Relation>(`
    with relations as (
      select table_oid, 'table' as kind, comment, index_count + check_constraint_count > 0 as isIndexed from duckdb_tables()
      union all
      select view_oid, 'view', comment, false from duckdb_views()
    )
    select
      lower(table_name) as name,
      kind,
      isIndexed,
      string_agg(column_name, ' ' order by column_index) as outline,
      bool_and(relations.comment is not null and columns.comment is not null) as isCommented
    from relations
    join duckdb_columns() as columns using (table_oid)
    where database_name || '.' || schema_name = '${WAREHOUSE}' and not internal
    group by table_name, kind, isIndexed`);
}

/** A macro has no columns, so only its comment tells whose it is. */
export function readMacros(db: Database): Promise<Relation[]> {
  return db.rows<Relation>(`
    select distinct
      lower(function_name) as name,
      if(function_type = 'macro', 'macro', 'macro table') as kind,
      '' as outline,
      false as isIndexed,
      comment is not null as isCommented
    from duckdb_functions()
    where database_name || '.' || schema_name = '${WAREHOUSE}' and not internal`);
}

/** The relations that are as the pipeline made them. */
export function madeByPipeline(relations: readonly Relation[], facts: Facts): Relation[] {
  return relations.filter((one) => one.isCommented && facts[recordKey(one.name)] === recordOf(one));
}

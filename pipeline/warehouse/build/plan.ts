// Decides whether a stage must run, and why.

import { hashText } from "../../support/node/hash.ts";
import { listed } from "../../support/text.ts";
import type { Facts } from "../facts.ts";

/** Everything that a stage's output depends on, by a name that a person would know it by. */
export type Ingredients = Record<string, string>;

export interface StagePlan {
  /** Why the stored output does not serve; undefined when it is fresh. */
  stale?: string;
  /** What `build_info` records once the stage has run. */
  facts: Partial<Facts>;
}

export const fingerprintKey = (stage: string): `stage.${string}` => `stage.${stage}.fingerprint`;
const ingredientsKey = (stage: string): `stage.${string}` => `stage.${stage}.ingredients`;

function whatChanged(before: Ingredients, now: Ingredients): string {
  const names = Object.keys({ ...before, ...now }).filter((name) => before[name] !== now[name]);
  return `${listed(names)} changed`;
}

export function plan(stage: string, ingredients: Ingredients, stored: Facts): StagePlan {
  const text = JSON.stringify(ingredients);
  const facts = { [fingerprintKey(stage)]: hashText(text), [ingredientsKey(stage)]: text };
  const before = stored[ingredientsKey(stage)];
  if (before === text) return { facts };
  return { facts, stale: before ? whatChanged(JSON.parse(before), ingredients) : "not built yet" };
}

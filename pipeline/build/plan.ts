// Decides which stages must run, and why.

import { hashText } from "../system/hash.ts";
import { listed } from "../text.ts";
import type { Facts } from "../warehouse/build-info.ts";

/** Everything that a stage's output depends on, by a name that a person would know it by. */
export type Ingredients = Record<string, string>;

export interface Recipe {
  name: string;
  needs: readonly string[];
  ingredients: Ingredients;
}

export interface StagePlan {
  name: string;
  /** Why the stored output does not serve; undefined when it is fresh. */
  stale?: string;
  /** What `build_info` records once the stage has run. */
  facts: Facts;
}

export const fingerprintKey = (stage: string): string => `stage.${stage}.fingerprint`;
const ingredientsKey = (stage: string): string => `stage.${stage}.ingredients`;

function whatChanged(before: Ingredients, now: Ingredients): string {
  const names = Object.keys({ ...before, ...now }).filter((name) => before[name] !== now[name]);
  return `${listed(names)} changed`;
}

/** Recipes come parents first. A fingerprint includes the parents', so a change flows downstream. */
export function plan(recipes: readonly Recipe[], stored: Facts): StagePlan[] {
  const fingerprints: Record<string, string> = {};
  return recipes.map(({ name, needs, ingredients: own }) => {
    const parents = Object.fromEntries(needs.map((parent) => [`the ${parent} stage`, fingerprints[parent]]));
    const ingredients = { ...own, ...parents };
    const text = JSON.stringify(ingredients);
    fingerprints[name] = hashText(text);
    const facts = { [fingerprintKey(name)]: fingerprints[name], [ingredientsKey(name)]: text };

    const before = stored[ingredientsKey(name)];
    if (before === text) return { name, facts };
    return { name, facts, stale: before ? whatChanged(JSON.parse(before), ingredients) : "not built yet" };
  });
}

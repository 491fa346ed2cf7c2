// What each answer counts for in a total. Weights are whole numbers, so that every sum is exact.
import { Slice } from "./memory";
import { Answer, AnswerSet } from "./shape";

export type Weight = i64;

/** Unless this is set, every answer weighs one. */
export let isWeighted = false;
let weights: Slice<f64> = changetype<Slice<f64>>(0);

export function setWeights(ofAnswers: Slice<f64>, areUnequal: bool): void {
  weights = ofAnswers;
  isWeighted = areUnequal;
}

export function weightOf(answer: Answer): Weight {
  return isWeighted ? <Weight>weights[answer] : 1;
}

export function weightOfSet(set: AnswerSet, size: i32): Weight {
  return isWeighted ? <Weight>beliefInSet(set, size) : size;
}

/** The strategies have weights that need not be whole, and these two keep their fractions. */
export function beliefIn(answer: Answer): f64 {
  return weights[answer];
}

export function beliefInSet(set: AnswerSet, size: i32): f64 {
  let sum: f64 = 0;
  for (let i = 0; i < size; i++) sum += weights[set[i]];
  return sum;
}

// Scores fixed pairs by entropy or by words left, on a guess-major matrix. Lower is better, and a pair that
// tells all answers apart has zero. Each group of the first word adds to that, so a pair is dropped early.
import { ENTROPY, Group, scoreOf } from "./measures";
import { Bytes, mark, release, Slice, takeObject, takeSlice } from "./memory";
import { AnswerSet, columnCount, Guess, matrixRow, patternCount, tally } from "./shape";
import { Cells, LANES, splat, takeCells, VECTOR } from "./simd";

/** How many answers of a large group are counted between two looks at the limit. */
const STRETCH = 32;

/** A word's groups of two or more, largest first, as those add the most. */
@unmanaged
class Opener {
  /** One group after another. */
  answers: AnswerSet;
  /** Ends with a zero. */
  sizes: Slice<i32>;
}

/** Reads an opener from its sizes, a zero, and its answers. */
function openerAt(sizes: Slice<i32>): Opener {
  const opener = takeObject<Opener>();
  let count = 0;
  while (sizes[count] > 0) count++;
  opener.sizes = sizes;
  opener.answers = sizes.from(count + 1);
  return opener;
}

/** Per count of answers in a group, what one more adds to the score, where all weigh the same. */
function increments(measure: i32): Slice<f64> {
  const added = takeSlice<f64>(columnCount);
  added[0] = 0;
  for (let count = 1; count < columnCount; count++) {
    const bits = (count + 1) * Math.log2(count + 1) - count * Math.log2(count);
    added[count] = (measure === ENTROPY ? bits : 2 * count) / columnCount;
  }
  return added;
}

function scoreEvenly(opener: Opener, partner: Cells, added: Slice<f64>, limit: f64): f64 {
  const counts = changetype<Slice<u16>>(tally);
  let score: f64 = 0;
  let answers = opener.answers;
  for (let sizes = opener.sizes; sizes[0] > 0 && score <= limit; sizes = sizes.from(1)) {
    const size = sizes[0];
    let counted = 0;
    while (counted < size && score <= limit) {
      for (const end = min(counted + STRETCH, size); counted < end; counted++) {
        const pattern = partner[answers[counted]];
        const count = counts[pattern];
        counts[pattern] = count + 1;
        score += added[count];
      }
    }
    if (counted * LANES < patternCount * 2) for (let i = 0; i < counted; i++) counts[partner[answers[i]]] = 0;
    else for (let at: Bytes = 0; at < <Bytes>patternCount * 2; at += VECTOR) tally.setVector(at, splat(0));
    answers = answers.from(size);
  }
  return score;
}

/** `alone` has what each answer would add if it were told apart from all others. */
function scoreByShares(
  opener: Opener,
  partner: Cells,
  shares: Slice<f64>,
  alone: Slice<f64>,
  measure: i32,
  limit: f64,
): f64 {
  const start = mark();
  const patterns = takeCells(<Bytes>opener.sizes[0] * VECTOR);
  const own = takeSlice<f64>(opener.sizes[0]);
  const groups = takeSlice<Group>(opener.sizes[0] + 1);
  let score: f64 = 0;
  let answers = opener.answers;
  for (let sizes = opener.sizes; sizes[0] > 0 && score <= limit; sizes = sizes.from(1)) {
    for (let i = 0; i < sizes[0]; i++) {
      patterns[i * LANES] = partner[answers[i]];
      own[i] = shares[answers[i]];
      score -= alone[answers[i]];
    }
    score += scoreOf(patterns, own, sizes[0], measure, groups);
    answers = answers.from(sizes[0]);
  }
  release(start);
  return score;
}

/**
 * Writes a row of scores for each of `count` openers, with a place for each partner; one above `limit` may be
 * too low, but stays above it. An opener is tried with as many of the partners as `reaches` says. `shares` is
 * null where all answers weigh the same.
 */
export function scorePairs(
  layouts: Slice<Slice<i32>>,
  reaches: Slice<i32>,
  count: i32,
  partners: Slice<Guess>,
  partnerCount: i32,
  shares: Slice<f64> | null,
  measure: i32,
  limit: f64,
  scores: Slice<f64>,
): void {
  const openers = takeSlice<Opener>(count);
  for (let i = 0; i < count; i++) openers[i] = openerAt(layouts[i]);
  const added = increments(measure);
  const alone = takeSlice<f64>(columnCount);
  for (let answer = 0; shares && answer < columnCount; answer++)
    alone[answer] = shares[answer] * (measure === ENTROPY ? Math.log2(shares[answer]) : 1);
  // A partner's row is fetched once for all the openers.
  for (let place = 0; place < partnerCount; place++) {
    const partner = matrixRow(partners[place]);
    for (let i = 0; i < count; i++) {
      if (place >= reaches[i]) continue;
      scores[i * partnerCount + place] = shares
        ? scoreByShares(openers[i], partner, shares, alone, measure, limit)
        : scoreEvenly(openers[i], partner, added, limit);
    }
  }
}

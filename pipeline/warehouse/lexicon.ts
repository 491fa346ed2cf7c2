import { type Entry, type Lexicon, lexiconOf } from "../game/lexicon.ts";
import type { Database } from "./database.ts";
import { type Facts, guessLimitIn, tilingIn } from "./facts.ts";

/** The tables that `readLexicon` reads. */
export const LEXICON_TABLES = ["words", "word_traits", "excluded_words"];

export async function readLexicon(db: Database, facts: Facts): Promise<Lexicon> {
  // One JSON value crosses into JavaScript several times as fast as a value per cell.
  const [{ entries }] = await db.rows<{ entries: string }>(`
    select to_json(list({word: word, prior: prior, frequency: frequency, isAnswer: is_answer} order by word_id))
      as entries
    from words`);
  const excluded = await db.rows<{ word: string; was_answer: boolean }>("from excluded_words");
  const [{ traits }] = await db.rows<{ traits: string }>(`
    select to_json({
      slurs: coalesce(list(word order by word) filter (is_slur), []),
      familiar: coalesce(list(word order by word) filter (is_familiar), [])
    }) as traits
    from word_traits`);
  const words: Omit<Entry, "tiles">[] = JSON.parse(entries);
  return lexiconOf(words, {
    tiling: tilingIn(facts),
    ...JSON.parse(traits),
    openings: facts.openings,
    rule: facts["option.rule"],
    maxGuesses: guessLimitIn(facts),
    greenWeight: Number(facts["option.green-weight"]),
    seed: Number(facts["option.seed"]),
    weighsAnswers: facts["option.answer-weights"] === "prior",
    hasOwnAnswers: facts.answers_from === "file",
    excluded: new Map(excluded.map(({ word, was_answer }) => [word, was_answer])),
  });
}

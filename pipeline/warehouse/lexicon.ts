import type { AnswerHistory, PastAnswer } from "../game/history.ts";
import { lexiconKnowing } from "../game/history.ts";
import { type Entry, type Lexicon, lexiconOf, wordsOf } from "../game/lexicon.ts";
import type { Database } from "./database.ts";
import { type Facts, guessLimitIn, tilingIn } from "./facts.ts";

/** The tables that `readLexicon` reads. */
export const LEXICON_TABLES = ["words", "word_traits", "excluded_words", "history"];

async function storedHistory(db: Database, facts: Facts): Promise<AnswerHistory | undefined> {
  if (!facts.as_of) return undefined;
  const givenRate = facts["option.repeat-rate"] ? Number(facts["option.repeat-rate"]) : undefined;
  const days = await db.rows<PastAnswer>("select date::varchar as date, answer from history order by date");
  const added = await db.rows<{ word: string }>(
    "select word from word_traits where base_role is null order by word",
  );
  return { asOf: facts.as_of, days, givenRate, added: wordsOf(added) };
}

export async function readLexicon(db: Database, facts: Facts): Promise<Lexicon> {
  const history = await storedHistory(db, facts);
  const listed = history
    ? "(select word_id, word, frequency, base_prior as prior, base_role is not distinct from 'answer' as is_answer from words join word_traits using (word))"
    : "words";
  // One JSON value crosses into JavaScript several times as fast as a value per cell.
  const [{ entries }] = await db.rows<{ entries: string }>(`
    select to_json(list({word: word, prior: prior, frequency: frequency, isAnswer: is_answer} order by word_id))
      as entries
    from ${listed}`);
  const excluded = await db.rows<{ word: string; was_answer: boolean }>("from excluded_words");
  const [{ traits }] = await db.rows<{ traits: string }>(`
    select to_json({
      slurs: coalesce(list(word order by word) filter (is_slur), []),
      familiar: coalesce(list(word order by word) filter (is_familiar), [])
    }) as traits
    from word_traits`);
  const words: Omit<Entry, "tiles">[] = JSON.parse(entries);
  const lexicon = lexiconOf(words, {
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
  return lexiconKnowing(lexicon, history);
}
